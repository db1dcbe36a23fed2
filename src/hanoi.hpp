// Tower of Hanoi solver.
#ifndef HANOI_HANOI_HPP
#define HANOI_HANOI_HPP

#include <cstdint>
#include <stdexcept>
#include <string>

namespace hanoi {

constexpr int max_disks = 64;  // A larger n overflows move_count.

// A separate function, because inlining it slows down solve.
[[noreturn]] inline void throw_invalid_n(int n) {
  const std::string bounds = "[0, " + std::to_string(max_disks) + "]";
  throw std::out_of_range("n = " + std::to_string(n) + " is not in " + bounds);
}

inline void check_disk_count(int n) {
  if (n < 0 || n > max_disks) throw_invalid_n(n);
}

// Returns 2^n - 1.
inline std::uint64_t move_count(int n) {
  check_disk_count(n);
  return n == 0 ? 0 : UINT64_MAX >> (max_disks - n);
}

// Calls sink(disk, from, to) for each optimal move, in O(2^n) time and O(n) space. Disk 1 is the
// smallest. `inline` lets GCC unroll the recursion at -O2.
// `const` stops a sink from corrupting the recursion.
template <class Peg, class Sink>
inline void solve(const int n, const Peg from, const Peg via, const Peg to, Sink&& sink) {
  check_disk_count(n);
  if (n == 0) return;
  hanoi::solve(n - 1, from, to, via, sink);
  sink(n, from, to);
  hanoi::solve(n - 1, via, from, to, sink);
}

// CUT: src/submission/bundle.cmake omits the rest of the namespace from the short submission files.
// The lines above this comment count towards their limit of 60 lines.

// Equivalent to solve, without recursion. Odd moves advance disk 1 to the next peg in peg_cycle;
// even moves are the only legal move between the other two pegs. O(2^n) time, O(1) space.
template <class Peg, class Sink>
void solve_iterative(int n, Peg from, Peg via, Peg to, Sink&& sink) {
  std::uint64_t remaining_moves = move_count(n);
  // The direction depends on the parity of n, so that the tower ends on `to`.
  const Peg peg_cycle[] = {from, n % 2 == 0 ? via : to, n % 2 == 0 ? to : via};

  // Each peg is a linked stack of disks that ends in the sentinel disk n + 1.
  int top_disk[] = {1, n + 1, n + 1};
  int disk_below[max_disks + 1] = {};
  for (int disk = 1; disk <= n; ++disk) disk_below[disk] = disk + 1;
  const auto move_top_disk = [&](int source, int target) {
    const int disk = top_disk[source];
    top_disk[source] = disk_below[disk];
    disk_below[disk] = top_disk[target];
    top_disk[target] = disk;
    sink(disk, peg_cycle[source], peg_cycle[target]);
  };

  for (int current_peg = 0, next_peg = 1; remaining_moves > 0; remaining_moves -= 2) {
    const int third_peg = 3 - current_peg - next_peg;
    move_top_disk(current_peg, next_peg);
    if (remaining_moves == 1) return;
    if (top_disk[current_peg] < top_disk[third_peg]) {
      move_top_disk(current_peg, third_peg);
    } else {
      move_top_disk(third_peg, current_peg);
    }
    current_peg = next_peg;
    next_peg = third_peg;
  }
}

}  // namespace hanoi

#endif
