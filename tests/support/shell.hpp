// Runs commands through the shell and captures their output.
#ifndef HANOI_TESTS_SHELL_HPP
#define HANOI_TESTS_SHELL_HPP

#include <string>
#include <vector>

using Args = std::vector<std::string>;

// On Windows only, CRLF in the captured text is converted to LF.
struct ProcessResult {
  std::string stdout_text;
  std::string stderr_text;
  int exit_status;  // From run_shell, 128 + N if signal N terminated the command.
};

// Limits the file size and CPU time of a faulty solver, and disables core dumps.
constexpr const char* ulimit_prefix = "ulimit -f 400000; ulimit -t 60; ulimit -c 0; ";

std::string quote_shell_argument(const std::string& text);

ProcessResult run_shell(const std::string& command, const std::string& input = "");
ProcessResult run_in_directory(const std::string& directory, const std::string& command);
ProcessResult run_program(const std::string& path, const Args& args, const std::string& input);
ProcessResult link_programs_into_bin(const std::string& directory, const std::string& names);

#endif
