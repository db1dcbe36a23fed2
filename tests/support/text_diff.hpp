// Compares text.
#ifndef HANOI_TESTS_TEXT_DIFF_HPP
#define HANOI_TESTS_TEXT_DIFF_HPP

#include <string>

// Returns the first differing line of both texts, or "" if they are equal.
std::string describe_first_mismatch(const std::string& expected, const std::string& actual);

inline bool contains(const std::string& text, const std::string& substring) {
  return text.find(substring) != std::string::npos;
}

#endif
