// The manual's shell examples for submission files, verbatim.
#include <filesystem>
#include <fstream>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/manual.hpp"
#include "support/shell.hpp"
#include "support/submission_assertions.hpp"
#include "support/text_diff.hpp"

namespace {

namespace fs = std::filesystem;

// A temporary repository root with src/.
struct ProjectFixture {
  fs::path root = create_project_root("my project");

  ProjectFixture() { fs::create_directory_symlink(HANOI_SOURCE_DIR "src", root / "src"); }

  void apply_recipe(const std::string& substring) const {
    require_success(
        run_in_directory(root, extract_code_block("src/submission/README.md", substring)));
  }

  // Compares with a source from documented_examples.cmake. Other tests run its codevs variant.
  void require_submission_equals(const std::string& name) const {
    const std::string expected = read_file(HANOI_PATCHED_SOURCE_DIR + name + ".cpp");
    REQUIRE(describe_first_mismatch(expected, read_file(root / "submit.cpp")) == "");
  }
};

}  // namespace

TEST_CASE("the documented command inlines the full header", "[submission][manual]") {
  const ProjectFixture project;
  project.apply_recipe("/r src/hanoi.hpp");
  project.require_submission_equals("codevs_full_header");
}

TEST_CASE("the documented commands create submit.cpp but do not overwrite it",
          "[submission][manual]") {
  for (const char* substring : {"codevs.cpp submit", "fast.cpp submit", "/r src/hanoi.hpp"}) {
    CAPTURE(substring);
    const ProjectFixture project;
    fs::create_directory_symlink(HANOI_SUBMISSION_DIR, project.root / "build/submission");
    // The function replaces cmake, because the files are already generated.
    const std::string command =
        "cmake() { :; }\n" + extract_code_block("src/submission/README.md", substring);
    require_success(run_in_directory(project.root, command));
    REQUIRE(contains(read_file(project.root / "submit.cpp"), "int main"));

    std::ofstream(project.root / "submit.cpp") << "edited";
    REQUIRE(contains(run_in_directory(project.root, command).stderr_text, "submit.cpp"));
    REQUIRE(read_file(project.root / "submit.cpp") == "edited");
  }
}

TEST_CASE("the documented commands switch to solve_iterative and rename the namespace",
          "[submission][manual]") {
  for (const std::string& format_name : get_format_names()) {
    CAPTURE(format_name);
    const ProjectFixture project;
    fs::copy_file(HANOI_PATCHED_SOURCE_DIR + format_name + "_before_sed.cpp",
                  project.root / "submit.cpp");
    std::ofstream(project.root / "submit.cpp.bak") << "earlier";
    // The second iteration checks that both commands are idempotent.
    for (int iteration = 0; iteration < 2; ++iteration) {
      project.apply_recipe("/solve_iterative(/");
      project.apply_recipe("/namespace towers/");
      project.require_submission_equals(format_name + "_iterative_function");
    }
    REQUIRE(read_file(project.root / "submit.cpp.bak") == "earlier");
  }
}
