#include "text_diff.hpp"

#include <algorithm>
#include <sstream>

namespace {

// Returns up to 60 bytes of the line from offset `start`, with non-printable bytes escaped.
std::string escape_line(const std::string& text, std::size_t start) {
  std::ostringstream escaped;
  for (const unsigned char byte : text.substr(start, 60)) {
    if (byte == '\n') {
      escaped << "\\n";
      break;
    }
    if (byte == '\r') {
      escaped << "\\r";
    } else if (byte < 0x20 || byte >= 0x7f) {
      escaped << "\\x" << std::hex << byte / 16 << byte % 16;
    } else {
      escaped << byte;
    }
  }
  return '"' + escaped.str() + '"';
}

}  // namespace

std::string describe_first_mismatch(const std::string& expected, const std::string& actual) {
  if (actual == expected) return "";
  const auto mismatch =
      std::mismatch(actual.begin(), actual.end(), expected.begin(), expected.end());
  const std::string common_prefix(actual.begin(), mismatch.first);
  const std::size_t column = common_prefix.size() - (common_prefix.rfind('\n') + 1);
  const std::size_t start = common_prefix.size() - std::min<std::size_t>(column, 40);
  return "line " +
         std::to_string(std::count(common_prefix.begin(), common_prefix.end(), '\n') + 1) +
         ", byte " + std::to_string(column + 1) + ": expected " + escape_line(expected, start) +
         ", got " + escape_line(actual, start);
}
