// Extracts commands from the manual, so that the tests run the text that users paste.
#ifndef HANOI_TESTS_MANUAL_HPP
#define HANOI_TESTS_MANUAL_HPP

#include <string>

#include "catch.hpp"
#include "files.hpp"

// Returns the text between the two `delimiter`s around the first `substring` in `page`.
inline std::string extract_from_page(const std::string& page, const std::string& substring,
                                     const std::string& delimiter) {
  const std::string text = read_file(HANOI_SOURCE_DIR + page);
  const std::size_t match_offset = text.find(substring);
  CAPTURE(page, substring);
  REQUIRE(match_offset != std::string::npos);
  const std::size_t start = text.rfind(delimiter, match_offset) + delimiter.size();
  return text.substr(start, text.find(delimiter, match_offset) - start);
}

inline std::string extract_code_block(const std::string& page, const std::string& substring) {
  const std::string block = extract_from_page(page, substring, "```");
  return block.substr(block.find('\n') + 1);  // Omits the language name.
}

#endif
