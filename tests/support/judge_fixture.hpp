// Runs tests/judge in a subprocess and asserts on its verdict. Requires POSIX.
#ifndef HANOI_TESTS_JUDGE_FIXTURE_HPP
#define HANOI_TESTS_JUDGE_FIXTURE_HPP

#include <sys/wait.h>

#include <cstdio>
#include <filesystem>
#include <string>

#include "catch.hpp"
#include "cli_assertions.hpp"
#include "files.hpp"
#include "shell.hpp"
#include "text_diff.hpp"

// A temporary project tree, because tests/judge expects build/ and the real build directory may be
// anywhere. The working directory is root/user.
struct JudgeFixture {
  std::filesystem::path root = create_project_root("a b=c");
  std::string command_prefix = "exec";  // Shell code that precedes script_path.
  std::string script_path = "../tests/judge";

  JudgeFixture() {
    namespace fs = std::filesystem;
    for (const char* directory : {"tests", "build/judging", "user"}) {
      fs::create_directories(root / directory);
    }
    fs::copy_file(HANOI_SOURCE_DIR "tests/judge", root / "tests/judge");
    fs::create_symlink(HANOI_JUDGE_PROGRAM, root / "build/judging/hanoi_judge");
    fs::create_symlink(HANOI_PROGRAM, root / "user/mine");
  }

  // exit_status is the negated signal number if a signal terminates the judge.
  // Reads stderr until EOF, so it also captures the stderr of orphaned processes.
  ProcessResult run(const Args& args) const {
    std::string command = ulimit_prefix;
    command += "export LC_ALL=C; ";  // The mismatch report depends on the locale.
    command += "cd " + quote_shell_argument(root / "user") + "; exec 2>&1 >../out; ";
    command += command_prefix + ' ' + quote_shell_argument(script_path);
    for (const std::string& arg : args) command += ' ' + quote_shell_argument(arg);
    std::FILE* const stream = popen(command.c_str(), "r");
    REQUIRE(stream != nullptr);
    std::string stderr_text;
    for (int byte = 0; (byte = std::getc(stream)) != EOF;) stderr_text += static_cast<char>(byte);
    const int status = pclose(stream);
    return {read_file(root / "out"), stderr_text,
            WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)};
  }

  void require_accepted(const Args& args) const {
    CAPTURE(args);
    REQUIRE(require_success(run(args)) == "right\n");
  }

  // Returns stderr.
  std::string require_rejected(const Args& args, int n, const std::string& expected_report) const {
    CAPTURE(args);
    const ProcessResult result = run(args);
    REQUIRE(result.stdout_text == "wrong for n = " + std::to_string(n) + '\n' + expected_report);
    REQUIRE(result.exit_status == 1);
    return result.stderr_text;
  }

  // The judge's message must be one line. A message from the shell may precede it.
  void require_judge_error(const Args& args, const std::string& expected_message) const {
    const ProcessResult result = run(args);
    CAPTURE(args, result.stderr_text);
    REQUIRE(result.exit_status == 2);
    REQUIRE(result.stdout_text == "");
    const std::string message = result.stderr_text.substr(result.stderr_text.find("judge: "));
    REQUIRE(contains(message, expected_message));
    REQUIRE(message.find('\n') == message.size() - 1);
  }
};

inline std::string format_expected_mismatch(int line_number, const std::string& expected,
                                            const std::string& actual) {
  const std::string line_prefix = "line " + std::to_string(line_number) + ": ";
  return line_prefix + "expected " + expected + '\n' + line_prefix + "     got " + actual + '\n';
}

inline std::string format_first_difference(const std::string& expected, const std::string& actual) {
  return "first difference: expected " + expected + ", got " + actual + '\n';
}

#endif
