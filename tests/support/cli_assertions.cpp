#include "cli_assertions.hpp"

#include <algorithm>

#include "catch.hpp"
#include "text_diff.hpp"

std::string make_hanoi_command(const std::string& shell_suffix) {
  return quote_shell_argument(HANOI_PROGRAM) + ' ' + shell_suffix;
}

ProcessResult run_hanoi(const Args& args, const std::string& input) {
  return run_program(HANOI_PROGRAM, args, input);
}

std::string require_success(const ProcessResult& result) {
  REQUIRE(result.exit_status == 0);
  REQUIRE(result.stderr_text == "");
  return result.stdout_text;
}

void require_usage_error(const ProcessResult& result, const Args& expected_substrings) {
  const std::string& message = result.stderr_text;
  CAPTURE(message);
  REQUIRE(result.exit_status == 2);
  REQUIRE(result.stdout_text.size() == 0);
  REQUIRE(message.substr(0, 7) == "hanoi: ");
  REQUIRE(message.size() < 320);
  REQUIRE(message.back() == '\n');
  REQUIRE(std::all_of(message.begin(), message.end() - 1,
                      [](char byte) { return byte >= 0x20 && byte < 0x7f; }));
  for (const std::string& substring : expected_substrings) {
    CAPTURE(substring);
    REQUIRE(contains(message, substring));
  }
}
