// Output to pipes, and write errors.
#include <csignal>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/shell.hpp"
#include "support/text_diff.hpp"

namespace {

void require_write_error(const std::string& command, const std::string& reason) {
  CAPTURE(command);
  const ProcessResult result = run_shell(command);
  REQUIRE(result.exit_status == 1);
  REQUIRE(result.stderr_text == "hanoi: write error: " + reason + '\n');
}

}  // namespace

TEST_CASE("output to a pipe equals output to a file", "[solver][output]") {
  for (const std::string args :
       {"18", "--iterative 15", "--format cses 17", "--format numbered 17"}) {
    CAPTURE(args);
    REQUIRE(describe_first_mismatch(
                require_success(run_shell(make_hanoi_command(args))),
                require_success(run_shell(make_hanoi_command(args + " | cat")))) == "");
  }
}

TEST_CASE("output for large n is streamed and terminates silently on SIGPIPE", "[solver][output]") {
  std::signal(SIGPIPE, SIG_DFL);  // SIG_IGN may be inherited from the parent.
  const auto get_first_two_lines = [](const std::string& args) {
    return require_success(run_shell(make_hanoi_command(args + " | head -n 2")));
  };
  REQUIRE(get_first_two_lines("20") == "1048575\n1 from A to B\n");
  REQUIRE(get_first_two_lines("32") == "4294967295\n1 from A to B\n");
  REQUIRE(get_first_two_lines("63") == "9223372036854775807\n1 from A to C\n");
  REQUIRE(get_first_two_lines("64") == "18446744073709551615\n1 from A to B\n");
  REQUIRE(get_first_two_lines("64 --iterative") == "18446744073709551615\n1 from A to B\n");
}

TEST_CASE("the first write error terminates the program with its errno message",
          "[solver][output]") {
  // With n = 64, a program that ignored the error would not terminate.
  for (const std::string args : {"0", "3", "64", "64 --iterative", "--help", "--version"}) {
    require_write_error(make_hanoi_command(args + " >&-"), "Bad file descriptor");
#ifdef __linux__
    require_write_error(make_hanoi_command(args + " >/dev/full"), "No space left on device");
#endif
  }
}

TEST_CASE("a close error is a write error", "[solver][output]") {
  // There is nothing to write, so only the close can fail.
  require_write_error(make_hanoi_command("--no-count 0 >&-"), "Bad file descriptor");
}

TEST_CASE("a partial write is a write error", "[solver][output]") {
  require_write_error("trap '' XFSZ; ulimit -f 1; " + make_hanoi_command("10"), "File too large");
}

TEST_CASE("a closed pipe is a write error if SIGPIPE is ignored", "[solver][output]") {
  const ProcessResult result = run_shell("trap '' PIPE; { " + make_hanoi_command("64") +
                                         "; echo status $? >&2; } | head -n 1");
  REQUIRE(result.stdout_text == "18446744073709551615\n");
  REQUIRE(result.stderr_text == "hanoi: write error: Broken pipe\nstatus 1\n");
}
