#include <cctype>
#include <filesystem>
#include <regex>
#include <set>
#include <sstream>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

namespace fs = std::filesystem;

// "## Input and exit status" has the anchor "input-and-exit-status".
std::set<std::string> read_anchors(const fs::path& page) {
  std::set<std::string> anchors;
  std::istringstream lines(read_file(page.string()));
  for (std::string line; std::getline(lines, line);) {
    if (line.rfind("## ", 0) != 0) continue;
    std::string anchor;
    for (const unsigned char byte : line.substr(3)) {
      if (byte == ' ' || byte == '-') anchor += '-';
      if (std::isalnum(byte) != 0) anchor += static_cast<char>(std::tolower(byte));
    }
    anchors.insert(anchor);
  }
  return anchors;
}

}  // namespace

TEST_CASE("every link and anchor in the manual resolves", "[manual]") {
  // Excludes "&" from the link text, so that a lambda such as [&](int disk) does not match.
  const std::regex link_regex(R"(\[[^\]&]+\]\(([^#)]*)#?([^)]*)\))");
  for (const char* page :
       {"README.md", "src/submission/README.md", "tests/README.md", "tests/judging/README.md"}) {
    const fs::path page_path = fs::path(HANOI_SOURCE_DIR) / page;
    const std::string text = read_file(page_path.string());
    std::sregex_iterator link(text.begin(), text.end(), link_regex);
    REQUIRE(std::distance(link, {}) > 0);
    for (; link != std::sregex_iterator(); ++link) {
      const std::string path = link->str(1);
      const std::string anchor = link->str(2);
      CAPTURE(page, path, anchor);
      const fs::path target = path.empty() ? page_path : page_path.parent_path() / path;
      REQUIRE(fs::exists(target));
      if (!anchor.empty()) REQUIRE(read_anchors(target).count(anchor) == 1);
    }
  }
}
