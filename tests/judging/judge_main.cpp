// Entry point of tests/judge. Exit status: 0 right, 1 wrong, 2 no verdict.
// argv[1] is the path of the reference solver, and the user's arguments follow it.
#include <chrono>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "buffered_writer.hpp"
#include "input.hpp"
#include "options.hpp"
#include "text.hpp"
#include "usage_error.hpp"
#include "verdict.hpp"

namespace {

constexpr const char* usage = "tests/judge COMMAND LAST_N [OPTION...]";
constexpr int max_last_n = 25;
constexpr std::chrono::seconds time_limit(10);

int parse_last_n(const std::string& text) {
  try {
    const int n = hanoi::parse_n(text);
    if (1 <= n && n <= max_last_n) return n;
  } catch (const hanoi::UsageError&) {  // Its message has hanoi's range, not that of LAST_N.
  }
  throw hanoi::UsageError(
      "invalid LAST_N " + hanoi::quote_excerpt(text),
      "an integer from 1 to " + std::to_string(max_last_n) + ", and quote a multi-word COMMAND");
}

void validate_reference_options(const std::vector<const char*>& options) {
  // The placeholder n makes parse_options reject a number among `options` as an extra operand.
  std::vector<const char*> argv = {"hanoi", "1"};
  argv.insert(argv.end(), options.begin(), options.end());
  const int argc = static_cast<int>(argv.size());
  argv.push_back(nullptr);
  if (hanoi::parse_options(argc, argv.data(), usage).action != hanoi::Action::print_solution) {
    throw hanoi::UsageError("invalid OPTION: -h, --help and --version print no moves", usage);
  }
}

void print_verdict(const std::string& text) {
  hanoi::BufferedWriter writer(stdout);
  writer.write(text);
  writer.close();
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc < 3 || *argv[2] == '\0') throw hanoi::UsageError("missing operand COMMAND", usage);
    if (argc < 4) throw hanoi::UsageError("missing operand LAST_N", usage);
    judging::JudgeConfig config = {{argv[1]}, argv[2], time_limit};
    const int last_n = parse_last_n(argv[3]);
    const std::vector<const char*> options(argv + 4, argv + argc);
    validate_reference_options(options);
    config.reference_argv.insert(config.reference_argv.end(), options.begin(), options.end());

    for (int n = 1; n <= last_n; ++n) {
      const judging::TestResult result = judging::run_test_case(config, n);
      if (result.verdict == judging::Verdict::accepted) continue;
      print_verdict("wrong for n = " + std::to_string(n) + '\n' + result.report);
      return 1;
    }
    print_verdict("right\n");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "judge: %s\n", error.what());
    return 2;
  }
  return 0;
}
