#include <cstdio>
#include <iostream>

#include "../hanoi.hpp"

// Reads n. Prints lines such as "1: Move Disk 1 from A to C".
int main() {
  int n = 0;
  if (!(std::cin >> n)) return 1;
  unsigned long long step = 0;
  hanoi::solve(n, 'A', 'B', 'C', [&](int disk, char from, char to) {
    std::printf("%llu: Move Disk %d from %c to %c\n", ++step, disk, from, to);
  });
  if (std::ferror(stdout) != 0 || std::fclose(stdout) != 0) return 1;  // A write failed.
}
