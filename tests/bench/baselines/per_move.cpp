// Baseline: stores each move's characters directly in a buffer, as the fastest public C++ solutions
// do. The buffer is flushed at a size tuned for a pipe or a file, so memory does not grow with n.
// -DCSES prints the `cses` format.
#include <cstdio>
#include <cstring>

static char buffer[(64 << 10) + 32];
static char* write_position = buffer;
static char* flush_threshold = buffer;

static void flush_buffer() {
  std::fwrite(buffer, 1, static_cast<std::size_t>(write_position - buffer), stdout);
  write_position = buffer;
}

static void print_moves(int n, char from, char via, char to) {
  if (n == 0) return;
  print_moves(n - 1, from, to, via);
  if (write_position >= flush_threshold) flush_buffer();
  char* cursor = write_position;
#ifdef CSES
  const char line[4] = {static_cast<char>(from - 'A' + '1'), ' ', static_cast<char>(to - 'A' + '1'),
                        '\n'};
  std::memcpy(cursor, line, 4);
  write_position = cursor + 4;
#else
  if (n >= 10) *cursor++ = static_cast<char>('0' + n / 10);
  *cursor++ = static_cast<char>('0' + n % 10);
  std::memcpy(cursor, " from A to C\n", 13);  // NOLINT(bugprone-not-null-terminated-result)
  cursor[6] = from;
  cursor[11] = to;
  write_position = cursor + 13;
#endif
  print_moves(n - 1, via, from, to);
}

int main() {
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  const bool is_pipe = std::ftell(stdout) < 0;
  flush_threshold += is_pipe ? 16 << 10 : 64 << 10;
  write_position += std::snprintf(buffer, 32, "%llu\n", (1ULL << n) - 1);
  print_moves(n, 'A', 'B', 'C');
  flush_buffer();
}
