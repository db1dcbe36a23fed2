// Validates output by simulating the moves. Shares no code with the solver.
#ifndef HANOI_TESTS_SOLUTION_VALIDATOR_HPP
#define HANOI_TESTS_SOLUTION_VALIDATOR_HPP

#include <string>

enum class Validation {
  accepted,
  missing_final_newline,
  wrong_count_line,
  malformed_move_line,
  invalid_peg,
  disk_not_on_top,
  disk_on_smaller_disk,
  tower_not_on_goal,
  too_many_moves,
};

// Returns `accepted` for an optimal solution in the codevs format, or else the first violation.
Validation validate_solution(int n, const std::string& text);

#endif
