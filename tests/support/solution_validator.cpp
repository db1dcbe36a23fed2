#include "solution_validator.hpp"

#include <cstdlib>
#include <map>
#include <sstream>
#include <vector>

Validation validate_solution(int n, const std::string& text) {
  std::map<char, std::vector<int>> pegs{{'A', {}}, {'B', {}}, {'C', {}}};
  long expected_move_count = 0;
  for (int disk = n; disk > 0; --disk) {
    pegs['A'].push_back(disk);
    expected_move_count = 2 * expected_move_count + 1;
  }

  if (text.empty() || text.back() != '\n') return Validation::missing_final_newline;
  std::istringstream lines(text);
  std::string line;
  std::getline(lines, line);
  if (line != std::to_string(expected_move_count)) return Validation::wrong_count_line;

  long move_count = 0;
  for (; std::getline(lines, line); ++move_count) {
    if (line.size() < 13) return Validation::malformed_move_line;
    const int disk = std::atoi(line.c_str());
    const char from = line[line.size() - 6];
    const char to = line.back();
    if (line != std::to_string(disk) + " from " + from + " to " + to) {
      return Validation::malformed_move_line;
    }
    if (pegs.count(from) == 0 || pegs.count(to) == 0 || from == to) return Validation::invalid_peg;
    if (pegs[from].empty() || pegs[from].back() != disk) return Validation::disk_not_on_top;
    if (!pegs[to].empty() && pegs[to].back() < disk) return Validation::disk_on_smaller_disk;
    pegs[from].pop_back();
    pegs[to].push_back(disk);
  }
  if (!pegs['A'].empty() || !pegs['B'].empty()) return Validation::tower_not_on_goal;
  return move_count == expected_move_count ? Validation::accepted : Validation::too_many_moves;
}
