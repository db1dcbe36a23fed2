#include "submission_assertions.hpp"

#include "catch.hpp"
#include "cli_assertions.hpp"
#include "format.hpp"
#include "text_diff.hpp"

namespace {

// Returns one command prefix for each buffering mode of stdout.
Args get_stdbuf_prefixes() {
  if (run_shell("command -v stdbuf").exit_status != 0) {
    WARN(
        "Skipped: stdbuf not found, so write errors are tested only with a fully buffered stdout.");
    return {""};
  }
  // stdbuf preloads a library, which GCC's AddressSanitizer rejects by default.
  const std::string stdbuf = "ASAN_OPTIONS=verify_asan_link_order=0 stdbuf ";
  return {"", stdbuf + "-oL ", stdbuf + "-o0 "};
}

}  // namespace

Args get_format_names() {
  Args names;
  for (const auto& named_format : hanoi::named_formats) names.emplace_back(named_format.name);
  return names;
}

std::string make_submission_command(const std::string& name) {
  return quote_shell_argument(HANOI_SUBMISSION_BINARY_DIR + name);
}

ProcessResult run_submission(const std::string& name, const std::string& input, const Args& args) {
  return run_program(HANOI_SUBMISSION_BINARY_DIR + name, args, input);
}

void require_output_matches_cli(const std::string& name, const Args& args) {
  for (const int n : {0, 1, 2, 10, 16}) {
    CAPTURE(name, n);
    const std::string input = std::to_string(n) + '\n';
    const std::string expected = require_success(run_hanoi(args, input));
    REQUIRE(describe_first_mismatch(expected, require_success(run_submission(name, input))) == "");
  }
}

void require_failure_on_full_disk(const std::string& name, const std::string& input) {
  static const Args stdbuf_prefixes = get_stdbuf_prefixes();
  const std::string program = make_submission_command(name) + " >/dev/full";
  for (const std::string& stdbuf_prefix : stdbuf_prefixes) {
    CAPTURE(name, stdbuf_prefix, input);
    const ProcessResult result = run_shell(stdbuf_prefix + program, input);
    REQUIRE(result.exit_status == 1);
    REQUIRE(result.stderr_text == "");
  }
}
