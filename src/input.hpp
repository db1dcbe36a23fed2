// Parses and validates n. Throws UsageError.
#ifndef HANOI_INPUT_HPP
#define HANOI_INPUT_HPP

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

#include "hanoi.hpp"
#include "text.hpp"
#include "usage_error.hpp"

namespace hanoi {

inline std::string describe_valid_n() {
  return "an integer from 0 to " + std::to_string(max_disks);
}

inline UsageError make_invalid_n_error(const std::string& text, std::string detail = "") {
  if (text.empty()) return {"missing n" + detail, describe_valid_n() + ", as in: echo 3 | hanoi"};
  if (!is_printable_ascii(text)) detail += "; n must be the digits 0-9, encoded as ASCII or UTF-8";
  return {"invalid n " + quote_excerpt(text) + detail, describe_valid_n()};
}

inline int parse_n(const std::string& line) {
  const std::string text = trim_bom_and_whitespace(line);
  const std::string digits = text.substr(text[0] == '+' ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
    throw make_invalid_n_error(text);
  }
  const long n = std::strtol(digits.c_str(), nullptr, 10);  // LONG_MAX on overflow.
  if (n > max_disks) throw make_invalid_n_error(text);
  return static_cast<int>(n);
}

// Reads n from the first non-blank line of stdin.
inline int read_n() {
  const int max_input_kib = 4;  // Unbounded input must be rejected quickly.
  // Unbuffered, so that later lines remain for the next process. Microsoft's CRT still reads ahead.
  std::setvbuf(stdin, nullptr, _IONBF, 0);
  std::string line;
  int bytes_read = 0;
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
    if (++bytes_read > max_input_kib * 1024) {
      const std::string limit = std::to_string(max_input_kib) + " KiB";
      throw make_invalid_n_error(trim_bom_and_whitespace(line),
                                 "; the line must end within the first " + limit);
    }
    line += static_cast<char>(byte);
    if (byte != '\n') continue;
    if (!trim_bom_and_whitespace(line).empty()) break;
    line.clear();
  }
  // A line truncated by a read error may be the prefix of a different number.
  if (std::ferror(stdin) != 0) {
    const std::string reason = std::generic_category().message(errno);
    const std::string position = line.empty() ? "" : " after " + quote_excerpt(line);
    throw UsageError("read error on stdin" + position + ": " + reason);
  }
  return parse_n(line);
}

}  // namespace hanoi

#endif
