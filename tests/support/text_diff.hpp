// Reads files and compares text.
#ifndef HANOI_TESTS_TEXT_DIFF_HPP
#define HANOI_TESTS_TEXT_DIFF_HPP

#include <string>

// Throws if the file is missing.
std::string read_file(const std::string& path);

// Returns the first differing line of both texts, or "" if they are equal.
std::string describe_first_mismatch(const std::string& actual, const std::string& expected);

inline bool contains(const std::string& text, const std::string& substring) {
  return text.find(substring) != std::string::npos;
}

#endif
