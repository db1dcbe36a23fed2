// Reads output line by line in bounded memory, without the whitespace that the judge ignores.
#ifndef HANOI_JUDGING_LINE_READER_HPP
#define HANOI_JUDGING_LINE_READER_HPP

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "format.hpp"
#include "pegs.hpp"

namespace judging {

// An upper bound on hanoi's line length, so a longer line is a mismatch and may be truncated.
constexpr std::size_t max_line_bytes = hanoi::max_template_bytes * hanoi::max_peg_name_bytes;

class LineReader {
 public:
  // Reads up to `size` bytes into `buffer`. Returns their count, or 0 at EOF.
  using ReadCallback = std::function<std::size_t(char* buffer, std::size_t size)>;

  explicit LineReader(ReadCallback read_callback) : read_callback_(std::move(read_callback)) {}
  // A copy's cursor_ would point into the original's buffer_.
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  // At EOF, get_line() becomes empty.
  void read_nonblank_line() {
    while (read_line() && line_.empty()) continue;
  }

  // Replaces each run of spaces and tabs in the current line with one space.
  void collapse_whitespace() {
    std::replace(line_.begin(), line_.end(), '\t', ' ');
    const auto are_both_spaces = [](char left, char right) { return left == ' ' && right == ' '; };
    line_.erase(std::unique(line_.begin(), line_.end(), are_both_spaces), line_.end());
  }

  const std::string& get_line() const { return line_; }
  long long get_line_number() const { return line_number_; }
  bool is_at_eof() const { return is_at_eof_; }

  // Fast path: skips the complete buffered lines that are byte-identical in both readers.
  void skip_common_lines(LineReader& other) {
    const char* const end = cursor_ + std::min(end_ - cursor_, other.end_ - other.cursor_);
    // std::equal is much faster than std::mismatch.
    const bool all_equal = std::equal(cursor_, end, other.cursor_);
    const char* common_end = all_equal ? end : std::mismatch(cursor_, end, other.cursor_).first;
    while (common_end != cursor_ && common_end[-1] != '\n') --common_end;
    const auto line_count = std::count(cursor_, common_end, '\n');
    line_number_ += line_count;
    other.line_number_ += line_count;
    other.cursor_ += common_end - cursor_;
    cursor_ = common_end;
  }

 private:
  static bool is_whitespace(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

  // Reads one line and strips its trailing whitespace. Returns false at EOF.
  bool read_line() {
    line_.clear();
    ++line_number_;
    if (!fill_buffer()) return false;
    while (!append_until_newline() && shrink_line_to_limit() && fill_buffer()) continue;
    while (!line_.empty() && is_whitespace(line_.back())) line_.pop_back();
    return true;
  }

  // Returns false if the buffer ends before a newline.
  bool append_until_newline() {
    const char* const newline = std::find(cursor_, end_, '\n');
    line_.append(cursor_, static_cast<std::size_t>(newline - cursor_));
    cursor_ = newline == end_ ? end_ : newline + 1;
    return newline != end_;
  }

  // Ignored whitespace does not count towards max_line_bytes. Returns false if line_ is too long.
  bool shrink_line_to_limit() {
    if (line_.size() > max_line_bytes) collapse_whitespace();
    while (line_.size() > max_line_bytes && is_whitespace(line_.back())) line_.pop_back();
    return line_.size() <= max_line_bytes;
  }

  // Reads only if the buffer is exhausted. Returns false at EOF.
  bool fill_buffer() {
    if (cursor_ == end_ && !is_at_eof_) {
      cursor_ = buffer_.data();
      end_ = cursor_ + read_callback_(buffer_.data(), buffer_.size());
      is_at_eof_ = cursor_ == end_;
    }
    return !is_at_eof_;
  }

  ReadCallback read_callback_;
  std::vector<char> buffer_ = std::vector<char>(65536);
  const char* cursor_ = buffer_.data();  // [cursor_, end_) is the unread part of buffer_.
  const char* end_ = cursor_;
  bool is_at_eof_ = false;
  std::string line_;
  long long line_number_ = 0;
};

}  // namespace judging

#endif
