// The sink that prints moves. It formats each distinct move once and caches the text.
//
// The smallest disks always move as one subtower, so for speed they are merged into disk 1.
// With merged_disk_count = 2, sink(1, A, B) prints the 7 moves of disks 1 to 3 from A to B,
// and sink(2, A, C) prints one move of disk 4.
#ifndef HANOI_MOVE_PRINTER_HPP
#define HANOI_MOVE_PRINTER_HPP

#include <algorithm>
#include <cstdint>
#include <string>

#include "buffered_writer.hpp"
#include "format.hpp"
#include "hanoi.hpp"
#include "line_block.hpp"
#include "pegs.hpp"

namespace hanoi {

// `disk` is the original disk number, before merging.
inline void append_move_line(LineBlock& lines, const Format& format, int disk, PegIndex from,
                             PegIndex to) {
  for (const Token& token : format.tokens) {
    if (token.kind == Token::literal) lines.append_text(token.text);
    if (token.kind == Token::step) lines.append_step_number();
    if (token.kind == Token::disk) lines.append_text(std::to_string(disk));
    if (token.kind == Token::from) lines.append_text(format.peg_names[from]);
    if (token.kind == Token::to) lines.append_text(format.peg_names[to]);
  }
  lines.end_line();
}

// Returns the mean length of three sample lines, one for each peg name. They have the last three
// step numbers for n disks, so that {step} has its maximum width.
inline std::size_t estimate_line_bytes(const Format& format, int n) {
  LineBlock sample(move_count(n) - 2);
  for (const PegIndex peg : {start, spare, goal}) append_move_line(sample, format, 1, peg, peg);
  return sample.get_text().size() / sample.get_line_count();
}

inline int choose_merged_disk_count(const Format& format, int n) {
  // Merging leaves at least 10 disks, because their 1023 sink calls take negligible time.
  const int min_solver_disk_count = 10;
  const std::size_t max_subtower_bytes = 8192;  // A larger block is slower into a pipe.
  if (n <= min_solver_disk_count) return 0;
  const std::size_t max_subtower_lines = max_subtower_bytes / estimate_line_bytes(format, n);
  int subtower_disk_count = 1;
  while (move_count(subtower_disk_count + 1) <= max_subtower_lines) ++subtower_disk_count;
  return std::min(subtower_disk_count - 1, n - min_solver_disk_count);
}

// Prints the moves of n disks when called with the moves of n - merged_disk_count disks.
class MovePrinter {
 public:
  // `format` and `writer` must outlive the printer.
  MovePrinter(const Format& format, int merged_disk_count, bool iterative, BufferedWriter& writer)
      : format_(format),
        merged_disk_count_(merged_disk_count),
        iterative_(iterative),
        writer_(writer) {}

  void operator()(int disk, PegIndex from, PegIndex to) {
    LineBlock& lines = cache_[disk][from][to];
    if (lines.get_line_count() == 0 || !lines.try_renumber(next_step_)) {
      lines = format_lines(disk, from, to);
    }
    writer_.write(lines.get_text());
    next_step_ += lines.get_line_count();
  }

 private:
  // Expands one sink call: a subtower for disk 1, and a single line for any other disk.
  LineBlock format_lines(int disk, PegIndex from, PegIndex to) const {
    LineBlock lines(next_step_);
    const auto append_move = [&](int original_disk, PegIndex source, PegIndex target) {
      append_move_line(lines, format_, original_disk, source, target);
    };
    if (disk > 1) {
      append_move(disk + merged_disk_count_, from, to);
    } else if (iterative_) {  // --iterative must not recurse, even for the subtower.
      solve_iterative(1 + merged_disk_count_, from, get_third_peg(from, to), to, append_move);
    } else {
      solve(1 + merged_disk_count_, from, get_third_peg(from, to), to, append_move);
    }
    return lines;
  }

  const Format& format_;
  int merged_disk_count_;
  bool iterative_;
  BufferedWriter& writer_;
  std::uint64_t next_step_ = 1;
  LineBlock cache_[max_disks + 1][3][3];  // Indexed by disk, from and to; filled lazily.
};

}  // namespace hanoi

#endif
