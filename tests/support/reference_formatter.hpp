// Reference implementation for MovePrinter, without caching.
#ifndef HANOI_TESTS_REFERENCE_FORMATTER_HPP
#define HANOI_TESTS_REFERENCE_FORMATTER_HPP

#include <string>
#include <vector>

// `tokens` is a template split into fields and literals.
inline std::string format_reference_solution(int n, const std::vector<std::string>& tokens,
                                             const std::vector<std::string>& pegs) {
  const unsigned long move_count = (1UL << n) - 1;
  std::string text;
  // The binary representation of `step` determines the move, independently of both solvers.
  const auto peg_cycle = n % 2 == 1 ? pegs : std::vector{pegs[0], pegs[2], pegs[1]};
  for (unsigned long step = 1; step <= move_count; ++step) {
    int disk = 1;
    for (unsigned long bits = step; bits % 2 == 0; bits /= 2) ++disk;
    for (const std::string& token : tokens) {
      if (token == "{step}") {
        text += std::to_string(step);
      } else if (token == "{disk}") {
        text += std::to_string(disk);
      } else if (token == "{from}") {
        text += peg_cycle[(step & (step - 1)) % 3];
      } else if (token == "{to}") {
        text += peg_cycle[((step | (step - 1)) + 1) % 3];
      } else {
        text += token;
      }
    }
    text += '\n';
  }
  return text;
}

#endif
