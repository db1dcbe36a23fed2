// The manual's shell examples for submission files and golden files, verbatim.
#include <filesystem>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/manual.hpp"
#include "support/shell.hpp"
#include "support/submission_assertions.hpp"
#include "support/text_diff.hpp"

namespace {

namespace fs = std::filesystem;

// A temporary repository root with src/ and build/hanoi.
struct ProjectFixture {
  fs::path root = get_temp_path("my project");

  ProjectFixture() {
    fs::remove_all(root);
    fs::create_directories(root / "build");
    fs::create_directory_symlink(HANOI_SOURCE_DIR "src", root / "src");
    fs::create_symlink(HANOI_PROGRAM, root / "build/hanoi");
  }

  void apply_recipe(const std::string& substring) const {
    require_success(
        run_in_directory(root, extract_code_block("src/submission/README.md", substring)));
  }

  // The other tests compile and run the source `name`.
  void require_submission_equals(const std::string& name) const {
    const std::string expected = read_file(HANOI_PATCHED_SOURCE_DIR + name + ".cpp");
    REQUIRE(describe_first_mismatch(expected, read_file(root / "submit.cpp")) == "");
  }

  // The status is printed by a following command, which proves that the shell did not exit.
  ProcessResult run_golden_example(const std::string& solver) const {
    write_script(root / "mine", solver);
    return run_in_directory(
        root, extract_code_block("README.md", "mkdir -p golden") + "echo \"status $?\"");
  }
};

}  // namespace

TEST_CASE("the documented command inlines the full header", "[submission][manual]") {
  const ProjectFixture project;
  project.apply_recipe("/r src/hanoi.hpp");
  project.require_submission_equals("codevs_full_header");
}

TEST_CASE("the documented commands switch to solve_iterative and rename the namespace",
          "[submission][manual]") {
  for (const std::string& format_name : get_format_names()) {
    CAPTURE(format_name);
    const ProjectFixture project;
    fs::copy_file(HANOI_PATCHED_SOURCE_DIR + format_name + "_before_sed.cpp",
                  project.root / "submit.cpp");
    // The second iteration checks that both commands are idempotent.
    for (int iteration = 0; iteration < 2; ++iteration) {
      project.apply_recipe("/solve_iterative(/");
      project.apply_recipe("/namespace towers/");
      project.require_submission_equals(format_name + "_iterative_function");
    }
  }
}

TEST_CASE("the golden file example saves 10 outputs and accepts a correct solver",
          "[submission][manual]") {
  const ProjectFixture project;
  for (const char* solver : {"build/hanoi", "build/hanoi $(cat)"}) {
    REQUIRE(require_success(project.run_golden_example(solver)) == "status 0\n");
  }
  for (int n = 1; n <= 10; ++n) {
    const std::string file_name = std::to_string(n) + ".txt";
    REQUIRE(describe_first_mismatch(read_file(HANOI_GOLDEN_DIR + file_name),
                                    read_file(project.root / "golden" / file_name)) == "");
  }
}

TEST_CASE("the golden file example fails if any n differs and does not exit the shell",
          "[submission][manual]") {
  for (const char* fault : {"true", "build/hanoi $n --pegs ACB", "build/hanoi $n; echo",
                            "build/hanoi $n; exit 3", "yes"}) {
    for (const std::string n : {"1", "5", "10"}) {
      const std::string solver = "read n; [ $n = " + n + " ] || exec build/hanoi $n; " + fault;
      const ProcessResult result = ProjectFixture().run_golden_example(solver);
      CAPTURE(solver, result.stdout_text);
      REQUIRE(contains(result.stdout_text, "status 1\n"));
    }
  }
}
