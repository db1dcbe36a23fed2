// The submission files after the edits that contestants make.
#include <fstream>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"
#include "support/submission_assertions.hpp"
#include "support/text_diff.hpp"

namespace {

std::string get_expected_output(const std::string& format, const std::string& n) {
  return get_hanoi_stdout({"--format", format, n});
}

void require_multi_case_output(const std::string& name, const std::string& format,
                               const Args& args = {}) {
  CAPTURE(name, args);
  const std::string expected = get_expected_output(format, "2") +
                               get_expected_output(format, "12") + get_expected_output(format, "2");
  REQUIRE(describe_first_mismatch(
              expected, require_success(run_submission(name, "3\n2\n12\n2\n", args))) == "");
}

}  // namespace

#ifndef _WIN32
TEST_CASE("a short file runs with all contest edits combined", "[submission][edits]") {
  for (const std::string& format : get_format_names()) {
    for (const char* n : {"2", "12"}) {
      CAPTURE(format, n);
      std::ofstream(get_temp_path("hanoi.in")) << n;
      const std::string program = make_submission_command(format + "_all_edits");
      REQUIRE(require_success(run_in_directory(get_temp_path(""), program)) == "");
      REQUIRE(describe_first_mismatch(get_expected_output(format, n),
                                      read_file(get_temp_path("hanoi.out"))) == "");
    }
  }
}
#endif

TEST_CASE("a short file's main body can be called for multiple test cases", "[submission][edits]") {
  for (const Args& args : {Args{}, Args{"unsynced"}}) {
    for (const std::string& format : get_format_names()) {
      require_multi_case_output(format + "_cases", format, args);
    }
    require_multi_case_output("codevs_printf_cases", "codevs", args);
  }
}

#ifdef __linux__
TEST_CASE("a short file that uses printf exits with status 1 on a write error",
          "[submission][edits]") {
  for (const std::string& format : get_format_names()) {
    require_output_matches_cli(format + "_printf", {"--format", format});
    require_failure_on_full_disk(format + "_printf", "3");
  }
}
#endif

TEST_CASE("editing HANOI_FORMAT in fast.cpp changes the format", "[submission][edits]") {
  require_output_matches_cli("fast_named", {"--format=move {disk}: {from}->{to}",
                                            "--pegs=left,middle,right", "--no-count"});
}

TEST_CASE("fast.cpp exits with status 0 if a macro renames main", "[submission][edits]") {
  require_output_matches_cli("fast_renamed_main", {});
}
