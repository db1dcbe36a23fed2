// Formats a pair of differing lines for the user's locale.
#ifndef HANOI_JUDGING_MISMATCH_REPORT_HPP
#define HANOI_JUDGING_MISMATCH_REPORT_HPP

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <cwctype>
#include <iterator>
#include <string>
#include <vector>

#include "text.hpp"

namespace judging {

struct Character {
  std::string bytes;
  bool is_visible;
};

// Unicode 14's Default_Ignorable_Code_Point: characters that have no glyph, such as U+200B.
// The C libraries disagree on their width, and iswprint accepts most of them.
inline bool is_default_ignorable(char32_t code_point) {
  struct Range {
    char32_t first, last;
  };
  static constexpr Range ranges[] = {
      {0x00AD, 0x00AD},   {0x034F, 0x034F}, {0x061C, 0x061C},   {0x115F, 0x1160},
      {0x17B4, 0x17B5},   {0x180B, 0x180F}, {0x200B, 0x200F},   {0x202A, 0x202E},
      {0x2060, 0x206F},   {0x3164, 0x3164}, {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},
      {0xFFA0, 0xFFA0},   {0xFFF0, 0xFFF8}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A},
      {0xE0000, 0xE0FFF},
  };
  return std::any_of(std::begin(ranges), std::end(ranges), [&](const Range& range) {
    return range.first <= code_point && code_point <= range.last;
  });
}

inline bool is_visible_character(wchar_t character) {
  const std::wint_t code = std::char_traits<wchar_t>::to_int_type(character);
  return std::iswprint(code) != 0 && !is_default_ignorable(static_cast<char32_t>(code));
}

// Decodes `line` in the user's LC_CTYPE. Each byte of an invalid sequence is one Character.
inline std::vector<Character> decode_characters(const std::string& line) {
  // Setting the locale globally would slow down each fork and affect option validation: in
  // Latin-1, iscntrl is true for some bytes of UTF-8 peg names.
  std::setlocale(LC_CTYPE, "");
  std::vector<Character> characters;
  for (std::size_t index = 0; index < line.size(); index += characters.back().bytes.size()) {
    const std::size_t remaining_bytes = line.size() - index;
    std::mbstate_t state = {};
    wchar_t wide_character = 0;
    const std::size_t size = std::mbrtowc(&wide_character, &line[index], remaining_bytes, &state);
    if (size == 0 || size > remaining_bytes) {  // NUL, or an invalid or incomplete sequence.
      characters.push_back({line.substr(index, 1), false});
    } else {
      characters.push_back({line.substr(index, size), is_visible_character(wide_character)});
    }
  }
  std::setlocale(LC_CTYPE, "C");
  return characters;
}

// Returns the characters around line[mismatch_index] in quotes, each escaped unless is_visible.
inline std::string format_excerpt(const std::vector<Character>& line, std::size_t mismatch_index) {
  if (line.empty()) return "end of output";
  constexpr std::size_t max_excerpt_characters = 32;
  const std::size_t start =
      mismatch_index < max_excerpt_characters ? 0 : mismatch_index - max_excerpt_characters / 2;
  const std::size_t end = std::min(start + max_excerpt_characters, line.size());
  std::string excerpt = start > 0 ? "...\"" : "\"";
  for (std::size_t index = start; index < end; ++index) {
    excerpt += line[index].is_visible ? line[index].bytes : hanoi::escape_bytes(line[index].bytes);
  }
  return excerpt + (end < line.size() ? "\"..." : "\"");
}

// Returns the escaped bytes of line[index], in quotes.
inline std::string format_character(const std::vector<Character>& line, std::size_t index) {
  if (line.empty()) return "end of output";
  return index < line.size() ? hanoi::quote_excerpt(line[index].bytes) : "end of line";
}

inline bool needs_escaping(const std::vector<Character>& line, std::size_t index) {
  return index < line.size() && !hanoi::is_printable_ascii(line[index].bytes);
}

// Returns the report of two or three lines. An empty line argument means end of output.
inline std::string format_mismatch(long long line_number, const std::string& expected_line,
                                   const std::string& actual_line) {
  const std::vector<Character> expected = decode_characters(expected_line);
  const std::vector<Character> actual = decode_characters(actual_line);
  const std::size_t min_length = std::min(expected.size(), actual.size());
  std::size_t mismatch_index = 0;
  while (mismatch_index < min_length &&
         expected[mismatch_index].bytes == actual[mismatch_index].bytes) {
    ++mismatch_index;
  }

  const std::string line_prefix = "line " + std::to_string(line_number) + ": ";
  std::string report = line_prefix + "expected " + format_excerpt(expected, mismatch_index) + '\n';
  report += line_prefix + "     got " + format_excerpt(actual, mismatch_index) + '\n';
  // The bytes distinguish homoglyphs, such as Latin A and Cyrillic U+0410.
  if (needs_escaping(expected, mismatch_index) || needs_escaping(actual, mismatch_index)) {
    report += "first difference: expected " + format_character(expected, mismatch_index) +
              ", got " + format_character(actual, mismatch_index) + '\n';
  }
  return report;
}

}  // namespace judging

#endif
