// The startup of every script in the repository.
#include <filesystem>
#include <map>

#include "catch.hpp"
#include "cli_assertions.hpp"
#include "files.hpp"
#include "shell.hpp"
#include "text_diff.hpp"

namespace {

namespace fs = std::filesystem;

// Returns the content of each file below `directory`, by path.
std::map<fs::path, std::string> read_directory_tree(const fs::path& directory) {
  std::map<fs::path, std::string> contents;
  for (const auto& entry : fs::recursive_directory_iterator(directory)) {
    contents[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
  }
  return contents;
}

// Returns the scripts' paths relative to `project`, after copying their directories there.
Args copy_scripts(const fs::path& project) {
  fs::create_directory(project);
  for (const char* directory : {".ci", "tests"}) {
    const fs::path source = fs::path(HANOI_SOURCE_DIR) / directory;
    if (!fs::exists(source)) continue;
    fs::copy(source, project / directory,
             fs::copy_options::recursive | fs::copy_options::skip_symlinks);
  }
  Args scripts;
  for (const auto& [path, content] : read_directory_tree(project)) {
    const bool is_editor_backup = path.filename().string().find_first_of("#~") != std::string::npos;
    if (content.rfind("#!", 0) == 0 && !is_editor_backup) {
      scripts.push_back(path.lexically_relative(project));
    }
  }
  return scripts;
}

}  // namespace

TEST_CASE("every script handles its arguments without side effects and ignores CDPATH",
          "[scripts]") {
  if (run_shell("command -v bash").exit_status != 0) {
    WARN("Skipped: bash not found, so the scripts are not tested.");
    return;
  }
  const fs::path project = get_temp_path("project");
  const Args scripts = copy_scripts(project);
  REQUIRE(scripts.size() >= 5);
  copy_scripts(get_temp_path("other_clone"));
  // With only these programs on PATH, a faulty script cannot install packages or start a build.
  require_success(link_programs_into_bin(project, "bash cat dirname readlink tr"));
  const auto contents_before = read_directory_tree(project);

  for (const std::string& script : scripts) {
    CAPTURE(script);
    const std::string command = "PATH=$PWD/bin " + quote_shell_argument(script) + ' ';
    const std::string help = require_success(run_in_directory(project, command + "--help"));
    REQUIRE(help.rfind("Usage: " + script + ' ', 0) == 0);
    REQUIRE(require_success(run_in_directory(project, command + "-h")) == help);

    for (const char* argument : {"--bogus", "", "%s\033[2J\n\\c"}) {
      CAPTURE(argument);
      const ProcessResult result =
          run_in_directory(project, command + quote_shell_argument(argument));
      REQUIRE(result.exit_status == 2);
      REQUIRE(result.stdout_text == "");
      REQUIRE(result.stderr_text.size() > 1);
      REQUIRE(result.stderr_text.find_first_of("\033\n") == result.stderr_text.size() - 1);
    }
    REQUIRE((read_directory_tree(project) == contents_before));

    // cd prints a directory that it finds through CDPATH, and -x reveals that even inside $(...).
    const std::string traced_command =
        "PATH=$PWD/bin CDPATH=../other_clone bash -x " + quote_shell_argument(script) + " 2>&1";
    const std::string trace = run_in_directory(project, traced_command).stdout_text;
    REQUIRE(contains(trace, "+ "));
    REQUIRE_FALSE(contains(trace, "other_clone"));
  }
}
