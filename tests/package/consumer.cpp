#include <iostream>

#include "hanoi.hpp"

int main() {
  std::cout << hanoi::move_count(3) << '\n';
  hanoi::solve(3, 'A', 'B', 'C', [](int disk, char from, char to) {
    std::cout << disk << " from " << from << " to " << to << '\n';
  });
}
