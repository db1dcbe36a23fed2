// The manual's shell examples for submission files, verbatim.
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

// A temporary repository root with src/.
struct ProjectFixture {
  fs::path root = get_temp_path("my project");

  ProjectFixture() {
    fs::remove_all(root);
    fs::create_directories(root);
    fs::create_directory_symlink(HANOI_SOURCE_DIR "src", root / "src");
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
