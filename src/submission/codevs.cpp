#include <cstdio>
#include <cstdlib>
#include <iostream>
#include "../hanoi.hpp"

// Reads n. Prints the count, then lines such as "1 from A to C".
int main() {
  int n = 0;
  if (!(std::cin >> n)) std::exit(1);
  // The flush keeps the count first if you change the cout for the moves to printf.
  std::cout << hanoi::move_count(n) << '\n' << std::flush;
  hanoi::solve(n, 'A', 'B', 'C', [](int disk, char from, char to) {
    std::cout << disk << " from " << from << " to " << to << '\n';
  });
  // Exits on a write error. An earlier write may be flagged only by ferror.
  if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) std::exit(1);
  return 0;
}
