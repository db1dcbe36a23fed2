// Runs the hanoi executable and asserts on its output and exit status.
#ifndef HANOI_TESTS_CLI_ASSERTIONS_HPP
#define HANOI_TESTS_CLI_ASSERTIONS_HPP

#include <string>

#include "shell.hpp"

// `shell_suffix` is unquoted shell code, such as arguments or redirections.
std::string make_hanoi_command(const std::string& shell_suffix = "");

ProcessResult run_hanoi(const Args& args, const std::string& input = "");

// Requires exit status 0 and an empty stderr. Returns stdout.
std::string require_success(const ProcessResult& result);

// Requires exit status 2, an empty stdout, and one line of printable ASCII on stderr that contains
// all of `expected_substrings`.
void require_usage_error(const ProcessResult& result, const Args& expected_substrings);

// These two run hanoi with `args` and apply the assertions above.
inline std::string get_hanoi_stdout(const Args& args) { return require_success(run_hanoi(args)); }
inline void require_arguments_rejected(const Args& args, const Args& expected_substrings) {
  require_usage_error(run_hanoi(args, "1\n"), expected_substrings);
}

#endif
