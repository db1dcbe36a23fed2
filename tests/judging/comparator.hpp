// Finds the first line in which two outputs differ.
#ifndef HANOI_JUDGING_COMPARATOR_HPP
#define HANOI_JUDGING_COMPARATOR_HPP

#include <string>

#include "line_reader.hpp"
#include "mismatch_report.hpp"

namespace judging {

// Advances both readers to the first line that differs, or else to EOF.
inline void find_first_mismatch(LineReader& expected, LineReader& actual) {
  do {
    expected.skip_common_lines(actual);
    expected.read_nonblank_line();
    actual.read_nonblank_line();
    // Collapsing whitespace is slow, so it is done only while the lines differ.
    if (actual.get_line() != expected.get_line()) actual.collapse_whitespace();
    if (actual.get_line() != expected.get_line()) expected.collapse_whitespace();
  } while (actual.get_line() == expected.get_line() && !actual.get_line().empty());
}

// Returns the report for the current lines, or "" if they match. If `is_truncated` (by the time
// limit), a prefix of the expected line counts as a match.
inline std::string describe_mismatch(const LineReader& expected, const LineReader& actual,
                                     bool is_truncated) {
  const std::string& expected_line = expected.get_line();
  const std::string& actual_line = actual.get_line();
  const bool is_expected_prefix = expected_line.compare(0, actual_line.size(), actual_line) == 0;
  if (actual_line == expected_line || (is_truncated && is_expected_prefix)) return "";
  return format_mismatch(actual.get_line_number(), expected_line, actual_line);
}

}  // namespace judging

#endif
