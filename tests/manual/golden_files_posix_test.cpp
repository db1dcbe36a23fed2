// The README's commands that save and compare golden files, verbatim.
#include <filesystem>
#include <fstream>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/manual.hpp"
#include "support/shell.hpp"
#include "support/text_diff.hpp"

namespace {

namespace fs = std::filesystem;

// A temporary repository root with build/hanoi.
struct GoldenFixture {
  fs::path root = create_project_root("my project");
  std::string command_prefix = "export TMPDIR=\"$PWD\"\n";  // Precedes each documented command.

  // The file `completed` is created after the block, to prove that the shell did not exit.
  ProcessResult run_code_block(const std::string& substring) const {
    fs::remove(root / "completed");
    const std::string block = extract_code_block("README.md", substring);
    ProcessResult result =
        run_in_directory(root, command_prefix + block + "result=$?; : >completed; exit $result");
    REQUIRE(fs::exists(root / "completed"));
    return result;
  }

  ProcessResult save_outputs() const { return run_code_block("dir=golden"); }

  ProcessResult compare_solver(const std::string& solver) const {
    write_script(root / "mine", solver);
    return run_code_block("cmp - golden/");
  }

  void require_saved_outputs() const {
    for (int n = 1; n <= 10; ++n) {
      const std::string file_name = std::to_string(n) + ".txt";
      REQUIRE(describe_first_mismatch(read_file(HANOI_GOLDEN_DIR + file_name),
                                      read_file(root / "golden" / file_name)) == "");
    }
  }
};

}  // namespace

TEST_CASE("the golden-file commands save 10 outputs and accept a correct solver", "[manual]") {
  const GoldenFixture project;
  REQUIRE(require_success(project.save_outputs()) == "");
  for (const char* solver : {"build/hanoi", "build/hanoi $(cat)"}) {
    REQUIRE(require_success(project.compare_solver(solver)) == "");
  }
  project.require_saved_outputs();
}

TEST_CASE("the golden-file commands do not modify saved files", "[manual]") {
  const GoldenFixture project;
  require_success(project.save_outputs());
  std::ofstream(project.root / "golden/1.txt") << "edited";
  REQUIRE(project.save_outputs().exit_status == 1);
  REQUIRE(read_file(project.root / "golden/1.txt") == "edited");
}

TEST_CASE("with mkdir -p, the golden files are refreshed only if hanoi succeeds", "[manual]") {
  GoldenFixture project;
  project.command_prefix += "mkdir() { command mkdir -p \"$@\"; }\n";  // Simulates the edit.
  require_success(project.save_outputs());
  std::ofstream(project.root / "golden/1.txt") << "outdated";
  require_success(project.save_outputs());
  project.require_saved_outputs();

  fs::remove(project.root / "build/hanoi");
  REQUIRE(project.save_outputs().exit_status == 1);
  write_script(project.root / "build/hanoi", make_hanoi_command("--fromat cses $1"));
  REQUIRE(project.save_outputs().exit_status == 1);
  REQUIRE(project.compare_solver("true").exit_status == 1);
  project.require_saved_outputs();
}

TEST_CASE("the golden-file commands fail and save nothing if hanoi is missing or fails",
          "[manual]") {
  const GoldenFixture project;
  const auto require_failure = [&] {
    REQUIRE(project.save_outputs().exit_status == 1);
    REQUIRE_FALSE(fs::exists(project.root / "golden"));
    REQUIRE(project.compare_solver("true").exit_status == 1);
  };
  fs::remove(project.root / "build/hanoi");
  require_failure();
  write_script(project.root / "build/hanoi", "[ $1 != 10 ]");
  require_failure();
}

TEST_CASE("the golden-file comparison fails if any n differs and shows the exit status",
          "[manual]") {
  const GoldenFixture project;
  require_success(project.save_outputs());
  for (const char* fault : {"true", "build/hanoi $n --pegs ACB", "build/hanoi $n; echo",
                            "build/hanoi $n; exit 3", "yes"}) {
    for (const std::string n : {"1", "5", "10"}) {
      const std::string solver = "read n; [ $n = " + n + " ] || exec build/hanoi $n; " + fault;
      CAPTURE(solver);
      REQUIRE(project.compare_solver(solver).exit_status == 1);
    }
  }
  const ProcessResult result = project.compare_solver("build/hanoi; exit 67");
  REQUIRE(contains(result.stderr_text, "exit status 67\n"));
  REQUIRE(result.exit_status == 1);
}

TEST_CASE("the golden-file commands work with a restricted PATH and fail without cmp", "[manual]") {
  GoldenFixture project;
  require_success(link_programs_into_bin(project.root, "cmp cp mkdir mktemp"));
  project.command_prefix += "PATH=$PWD/bin\n";
  require_success(project.save_outputs());
  project.require_saved_outputs();
  require_success(project.compare_solver("build/hanoi"));
  REQUIRE(project.compare_solver("echo nonsense").exit_status == 1);

  fs::remove(project.root / "bin/cmp");
  REQUIRE(project.compare_solver("build/hanoi").exit_status == 1);
}
