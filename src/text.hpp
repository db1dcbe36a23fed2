// Trims and classifies user input, and escapes it for error messages.
#ifndef HANOI_TEXT_HPP
#define HANOI_TEXT_HPP

#include <algorithm>
#include <cctype>
#include <string>

namespace hanoi {

// The BOM is the UTF-8 byte order mark, which some editors prepend.
inline std::string trim_bom_and_whitespace(std::string text) {
  const char* const whitespace = " \t\r\n\v\f";
  if (text.compare(0, 3, "\xEF\xBB\xBF") == 0) text.erase(0, 3);
  text.erase(0, text.find_first_not_of(whitespace));
  return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

inline bool is_printable_byte(char byte) { return ' ' <= byte && byte <= '~'; }

inline bool is_printable_ascii(const std::string& text) {
  return std::all_of(text.begin(), text.end(), is_printable_byte);
}

// Detects ASCII control characters and the C1 controls, which are C2 80 to C2 9F in UTF-8.
inline bool has_control_character(const std::string& text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (std::iscntrl(static_cast<unsigned char>(text[index])) != 0) return true;
    if (text[index] == '\xC2' && (text[index + 1] & 0xE0) == 0x80) return true;
  }
  return false;
}

// Replaces each byte that is not printable ASCII with an escape such as \x1b.
inline std::string escape_bytes(const std::string& text) {
  const char* const hex_digits = "0123456789abcdef";
  std::string escaped;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    const std::string escape{'\\', 'x', hex_digits[code / 16], hex_digits[code % 16]};
    escaped += is_printable_byte(byte) ? std::string{byte} : escape;
  }
  return escaped;
}

// Returns `text` truncated, escaped and in double quotes.
inline std::string quote_excerpt(const std::string& text) {
  const std::size_t max_excerpt_bytes = 32;
  return '"' + escape_bytes(text.substr(0, max_excerpt_bytes)) +
         (text.size() > max_excerpt_bytes ? "\"..." : "\"");
}

}  // namespace hanoi

#endif
