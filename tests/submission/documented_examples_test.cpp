// The manual's C++ examples, as built by documented_examples.cmake.
#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/submission_assertions.hpp"
#include "support/text_diff.hpp"

TEST_CASE("the documented main for OpenJudge 6261 solves its sample", "[submission][manual]") {
  REQUIRE(require_success(run_submission("codevs_openjudge", "2 a b c\n")) ==
          "a->1->c\na->2->b\nc->1->b\n");
}

TEST_CASE("the documented main for multiple test cases solves exactly the given count",
          "[submission][manual]") {
  const std::string expected =
      get_hanoi_stdout({"2"}) + get_hanoi_stdout({"0"}) + get_hanoi_stdout({"12"});
  const auto run_multi_case = [](const char* input) {
    return run_submission("codevs_multi_case", input);
  };
  REQUIRE(describe_first_mismatch(expected, require_success(run_multi_case("3\n2\n0\n12\n"))) ==
          "");
  REQUIRE(describe_first_mismatch(expected, require_success(run_multi_case("3\n2\n0\n12\n0\n"))) ==
          "");
  REQUIRE(require_success(run_multi_case("0\n2\n")) == "");
  for (const char* truncated_input : {"", "1\n", "3\n2\n12\n"}) {
    REQUIRE(run_multi_case(truncated_input).exit_status == 1);
  }
  const ProcessResult until_eof_result = run_submission("codevs_until_eof", "2\n0\n12");
  REQUIRE(describe_first_mismatch(expected, require_success(until_eof_result)) == "");
}

TEST_CASE("the documented function links with a grader's main that uses scanf and printf",
          "[submission][manual]") {
  const std::string expected =
      "Case 2\n1 from A to B\n2 from A to C\n1 from B to C\nCase 0\n" +
      ("Case 12\n" + get_hanoi_stdout({"--no-count", "--pegs=zxy", "12"})) +
      "Case 1\n1 from c to a\n";
  for (const char* program : {"codevs_function", "codevs_iterative_function"}) {
    CAPTURE(program);
    const ProcessResult result = run_submission(program, "2 ABC\n0 ABC\n12 zxy\n1 cba\n");
    REQUIRE(describe_first_mismatch(expected, require_success(result)) == "");
  }
}

#ifdef __linux__
TEST_CASE("the documented examples exit with status 1 on a write error", "[submission][manual]") {
  require_failure_on_full_disk("codevs_openjudge", "3 a b c");
  require_failure_on_full_disk("codevs_multi_case", "2 3 3");
  require_failure_on_full_disk("codevs_until_eof", "3 3");
  require_failure_on_full_disk("codevs_function", "3 ABC");
}
#endif

TEST_CASE("the documented non-recursive variant matches the CLI", "[submission][manual]") {
  for (const std::string& format_name : get_format_names()) {
    require_output_matches_cli(format_name + "_iterative", {"--format", format_name});
  }
}

TEST_CASE("the documented solve call prints string pegs", "[submission][manual]") {
  const std::string expected = "3\n1 from 甲 to 乙\n2 from 甲 to 丙\n1 from 乙 to 丙\n";
  REQUIRE(require_success(run_submission("codevs_string_pegs", "2\n")) == expected);
  REQUIRE(require_success(run_submission("cses_string_pegs", "2\n")) == expected);
  REQUIRE(require_success(run_submission("numbered_string_pegs", "1\n")) ==
          "1: Move Disk 1 from 甲 to 丙\n");
}

TEST_CASE("a short file with the full header matches the CLI", "[submission][manual]") {
  for (const std::string& format_name : get_format_names()) {
    require_output_matches_cli(format_name + "_full_header", {"--format", format_name});
  }
}

TEST_CASE("the documented HANOI_FORMAT makes fast.cpp print the cses format",
          "[submission][manual]") {
  require_output_matches_cli("fast_cses", {"--format", "cses"});
}

TEST_CASE("the documented stack example moves the values to the goal stack",
          "[submission][manual]") {
  REQUIRE(run_submission("stacks", "").exit_status == 0);
}
