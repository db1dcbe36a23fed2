// Reads n, prints the solution, and maps exceptions to messages and exit statuses.
#include <cstdio>
#include <exception>
#include <string>

#include "buffered_writer.hpp"
#include "hanoi.hpp"
#include "input.hpp"
#include "move_printer.hpp"
#include "options.hpp"
#include "pegs.hpp"
#include "usage_error.hpp"

namespace {

void print_solution(const hanoi::Options& options, hanoi::BufferedWriter& writer) {
  const hanoi::Format& format = options.format;
  const int n = options.n >= 0 ? options.n : hanoi::read_n();
  if (format.has_count_line) writer.write(std::to_string(hanoi::move_count(n)) + '\n');

  // For speed, the smallest disks are merged into disk 1. The printer expands each move of that
  // disk into the moves of the original disks.
  const int merged_disk_count = hanoi::choose_merged_disk_count(format, n);
  hanoi::MovePrinter printer(format, merged_disk_count, options.iterative, writer);
  const auto from = hanoi::start;
  const auto via = hanoi::spare;
  const auto to = hanoi::goal;
  if (options.iterative) {
    hanoi::solve_iterative(n - merged_disk_count, from, via, to, printer);
  } else {
    hanoi::solve(n - merged_disk_count, from, via, to, printer);
  }
}

void print_error(const std::exception& error) { std::fprintf(stderr, "hanoi: %s\n", error.what()); }

}  // namespace

int main(int argc, char** argv) {
  try {
    const hanoi::Options options = hanoi::parse_options(argc, argv);
    hanoi::BufferedWriter writer(stdout);
    if (options.action == hanoi::Action::print_solution) print_solution(options, writer);
    if (options.action == hanoi::Action::print_help) writer.write(hanoi::get_help_text());
    if (options.action == hanoi::Action::print_version) writer.write(hanoi::get_version_text());
    writer.close();
  } catch (const hanoi::UsageError& error) {
    print_error(error);
    return 2;
  } catch (const std::exception& error) {  // Write error or out of memory.
    print_error(error);
    return 1;
  }
  return 0;  // Explicit, because an online judge may rename main with a macro.
}
