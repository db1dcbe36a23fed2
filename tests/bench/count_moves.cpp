// Counts moves with solve and a lambda or, with -DDIRECT_RECURSION, with a plain recursion.
#include <cstdio>

#include "hanoi.hpp"

struct MoveStats {
  unsigned long long move_count = 0;
  unsigned long long checksum = 0;  // Order-dependent, so that no move is optimized away.
};

static void record_move(MoveStats& stats, int disk, char from, char to) {
  ++stats.move_count;
  stats.checksum = stats.checksum * 31 + disk + from + to;
}

#ifdef DIRECT_RECURSION
static void count_moves(int n, char from, char via, char to, MoveStats& stats) {
  if (n == 0) return;
  count_moves(n - 1, from, to, via, stats);
  record_move(stats, n, from, to);
  count_moves(n - 1, via, from, to, stats);
}
#else
static void count_moves(int n, char from, char via, char to, MoveStats& stats) {
  hanoi::solve(n, from, via, to, [&](int disk, char source, char target) {
    record_move(stats, disk, source, target);
  });
}
#endif

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  MoveStats stats;
  count_moves(n, 'A', 'B', 'C', stats);
  std::printf("%llu %llu\n", stats.move_count, stats.checksum);
}
