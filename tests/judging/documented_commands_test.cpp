// The manual's tests/judge commands, verbatim, on correct and wrong solvers.
#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/judge_fixture.hpp"
#include "support/manual.hpp"
#include "support/shell.hpp"
#include "support/submission_assertions.hpp"

namespace {

std::string extract_command(const std::string& substring) {
  return extract_from_page("tests/judging/README.md", substring, "\n");
}

// Runs `command` in a new project root, with the shell code `solver` as ./mine.
ProcessResult run_with_solver(const std::string& command, const std::string& solver) {
  const JudgeFixture judge;
  write_script(judge.root / "mine", solver);
  return run_in_directory(judge.root, command);
}

void require_solvers_accepted(const std::string& command, const Args& solvers) {
  for (const std::string& solver : solvers) {
    CAPTURE(command, solver);
    REQUIRE(require_success(run_with_solver(command, solver)) == "right\n");
  }
}

void require_solvers_rejected(const std::string& command, int n, const Args& solvers) {
  for (const std::string& solver : solvers) {
    CAPTURE(command, solver);
    const ProcessResult result = run_with_solver(command, solver);
    REQUIRE(result.stdout_text.substr(0, result.stdout_text.find('\n')) ==
            "wrong for n = " + std::to_string(n));
    REQUIRE(result.exit_status == 1);
  }
}

}  // namespace

TEST_CASE("the documented commands for n on stdin give the correct verdict", "[judge][manual]") {
  for (const std::string& command : {extract_command("tests/judge ./mine 20"),
                                     extract_from_page("README.md", "'./mine 2>/dev/null'", "`"),
                                     extract_from_page("README.md", "hanoi_judge build/", "`")}) {
    require_solvers_accepted(
        command, {make_submission_command("codevs"), "build/hanoi $(cat)",
                  "read n && build/hanoi $n", make_submission_command("codevs_until_eof")});
    require_solvers_rejected(command, 1,
                             {"true", "build/hanoi --pegs ACB", "build/hanoi; exit 1",
                              "printf 'Enter n: '; build/hanoi", "build/hanoi >hanoi.out"});
    require_solvers_rejected(command, 20, {"read n; [ $n = 20 ] || build/hanoi $n"});
  }
}

TEST_CASE("the documented command for a path with a space gives the correct verdict",
          "[judge][manual]") {
  // A wrapper around sh replaces python3, which the tests do not depend on.
  const std::string interpreter_path = get_temp_path("python3");
  write_script(interpreter_path, R"(exec sh "$1")");
  const std::string setup =
      "mv mine 'my solver.py' && cp " + quote_shell_argument(interpreter_path) + " . && ";
  const std::string command = setup + "PATH=.:$PATH " + extract_command("my solver.py");
  require_solvers_accepted(command, {"build/hanoi --format cses"});
  require_solvers_rejected(command, 1, {"build/hanoi", "build/hanoi --format cses --no-count"});
}

TEST_CASE("the documented command for OpenJudge gives the correct verdict", "[judge][manual]") {
  const std::string command = extract_command("'{from}->{disk}->{to}'");
  const std::string read_input = "read n start goal spare; ";
  const std::string print_moves =
      "build/hanoi $n --no-count --format '{from}->{disk}->{to}' --pegs ";
  const std::string solver = read_input + print_moves;
  require_solvers_accepted(
      command, {make_submission_command("codevs_openjudge"), solver + "$start$spare$goal"});
  require_solvers_rejected(
      command, 1,
      {"true", solver + "$start$goal$spare", solver + "$start$spare$goal; false", solver + "ABC",
       solver + "ACB", solver + "acb", solver + "XYZ"});
  require_solvers_rejected(command, 20,
                           {read_input + "[ $n = 20 ] || " + print_moves + "$start$spare$goal"});
}

TEST_CASE("the documented command for a case count gives the correct verdict", "[judge][manual]") {
  const std::string command = extract_command("'{ echo 1; cat");
  require_solvers_accepted(command,
                           {make_submission_command("codevs_multi_case"),
                            R"(read count && read n && [ "$count" = 1 ] && build/hanoi $n)",
                            "set -- $(cat); [ $# = 2 ] && build/hanoi $2"});
  require_solvers_rejected(
      command, 1,
      {"true", make_submission_command("codevs_until_eof"), "read count; build/hanoi; exit 1"});
  require_solvers_rejected(command, 2, {make_submission_command("codevs")});
  require_solvers_rejected(command, 20, {"read count; read n; [ $n = 20 ] || build/hanoi $n"});
}
