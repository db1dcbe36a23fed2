#include <algorithm>
#include <csignal>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"
#include "support/submission_assertions.hpp"
#include "support/text_diff.hpp"

namespace {

std::string read_submission_source(const std::string& name) {
  std::string source = read_file(HANOI_SUBMISSION_DIR + name + ".cpp");
  REQUIRE(std::all_of(source.begin(), source.end(), [](unsigned char byte) { return byte < 128; }));
  return source;
}

}  // namespace

TEST_CASE("each named format's submission file matches the CLI", "[submission]") {
  for (const std::string& format_name : get_format_names()) {
    require_output_matches_cli(format_name, {"--format", format_name});
  }
}

TEST_CASE("a short submission file has at most 60 lines and ends with main", "[submission]") {
  for (const std::string& format_name : get_format_names()) {
    CAPTURE(format_name);
    const std::string source = read_submission_source(format_name);
    REQUIRE_FALSE(contains(source, "solve_iterative"));  // The "// CUT:" in hanoi.hpp removes it.
    REQUIRE(std::count(source.begin(), source.end(), '\n') <= 60);
    REQUIRE(source.find("\n}", source.find("int main")) == source.rfind("\n}"));
    REQUIRE_FALSE(contains(source, "NOLINT"));
  }
}

// Therefore a recipe that replaces main gives the same program from any of them.
TEST_CASE("the short submission files have the same code before main", "[submission]") {
  const auto read_code_before_main = [](const std::string& name) {
    const std::string source = read_submission_source(name);
    std::string code = source.substr(0, source.find("\nint main"));
    // Omits only the comment lines directly above main.
    while (code.compare(code.rfind('\n'), 3, "\n//") == 0) code.erase(code.rfind('\n'));
    return code;
  };
  const std::string expected = read_code_before_main("codevs");
  REQUIRE(contains(expected, "}  // namespace hanoi"));
  for (const std::string& format_name : get_format_names()) {
    CAPTURE(format_name);
    REQUIRE(describe_first_mismatch(expected, read_code_before_main(format_name)) == "");
  }
}

TEST_CASE("a short submission file fails if n is missing or out of range", "[submission]") {
  for (const std::string& format_name : get_format_names()) {
    for (const std::string input : {"", "three", "-1", "65", "4294967299"}) {
      CAPTURE(format_name, input);
      const bool is_valid_int = input == "-1" || input == "65";
      const ProcessResult result = run_submission(format_name, input);
      REQUIRE(result.exit_status != 0);
      REQUIRE(result.stdout_text.size() == 0);
      if (!is_valid_int) REQUIRE(result.exit_status == 1);
      if (!is_valid_int) REQUIRE(result.stderr_text == "");  // Sanitizers also exit with 1.
#ifndef _WIN32
      if (is_valid_int) REQUIRE(result.exit_status == 128 + SIGABRT);
#endif
    }
  }
}

#ifdef __linux__
TEST_CASE("a short submission file exits with status 1 on a write error", "[submission]") {
  for (const std::string& format_name : get_format_names()) {
    // Every n, because the output may end exactly at a buffer boundary.
    for (int n = 1; n <= 12; ++n) {
      CAPTURE(format_name, n);
      const std::string program = make_submission_command(format_name);
      const std::string input = std::to_string(n);
      require_failure_on_full_disk(format_name, input);
      // The count line is written, and the moves exceed the file size limit.
      if (n >= 9) {
        REQUIRE(run_shell("trap '' XFSZ; ulimit -f 1; " + program, input).exit_status == 1);
      }
    }
  }
}
#endif

TEST_CASE("fast.cpp matches the CLI", "[submission]") {
  require_output_matches_cli("fast", {});
  REQUIRE(describe_first_mismatch(get_hanoi_stdout({"--help"}),
                                  require_success(run_submission("fast", "", {"--help"}))) == "");
  require_usage_error(run_submission("fast", "3.5"), {"\"3.5\""});
  const std::string source = read_submission_source("fast");
  REQUIRE(source.size() <= 64000);  // HUSTOJ's limit is 64 KB.
  REQUIRE(source.find("\n#define HANOI_FORMAT") == source.find('\n'));
  REQUIRE(source.find("// EDIT") < 200);
}
