// The comparator, on in-memory input.
#include "comparator.hpp"

#include <random>
#include <regex>
#include <sstream>

#include "support/catch.hpp"
#include "support/text_diff.hpp"

namespace {

// Returns a reader that receives `text` in chunks of `chunk_bytes`.
judging::LineReader make_reader(const std::string& text, std::size_t chunk_bytes) {
  return judging::LineReader([=, index = std::size_t{0}](char* buffer, std::size_t size) mutable {
    const std::size_t count = text.copy(buffer, std::min(size, chunk_bytes), index);
    index += count;
    return count;
  });
}

std::string get_mismatch_report(const std::string& expected_text, const std::string& actual_text,
                                bool is_truncated = false) {
  judging::LineReader expected = make_reader(expected_text, 5000);
  judging::LineReader actual = make_reader(actual_text, 7000);
  judging::find_first_mismatch(expected, actual);
  return judging::describe_mismatch(expected, actual, is_truncated);
}

// Reference implementation of the whitespace rules. Returns (line, line number) pairs, with an
// empty line for EOF.
std::vector<std::pair<std::string, int>> normalize_lines(const std::string& text) {
  static const std::regex whitespace_regex("[ \t]+");
  std::vector<std::pair<std::string, int>> lines;
  std::istringstream stream(text);
  int line_number = 1;
  for (std::string line; std::getline(stream, line); ++line_number) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!line.empty()) {
      lines.emplace_back(std::regex_replace(line, whitespace_regex, " "), line_number);
    }
  }
  lines.emplace_back("", line_number);
  return lines;
}

}  // namespace

TEST_CASE("the comparator matches the reference for any chunk size", "[judge][comparator]") {
  const std::string bytes("ab  \t\r\n\n\n\0", 10);
  std::mt19937 random(2165);
  for (int iteration = 0; iteration < 3000; ++iteration) {
    std::string expected_text;
    for (auto remaining = random() % 30; remaining > 0; --remaining) {
      expected_text += bytes[random() % bytes.size()];
    }
    std::string actual_text = expected_text;
    for (auto edit_count = random() % 3; edit_count > 0; --edit_count) {
      const std::size_t index = random() % (actual_text.size() + 1);
      const std::size_t removed_count = random() % 2;
      actual_text.replace(index, removed_count, 1, bytes[random() % bytes.size()]);
    }
    const auto expected_lines = normalize_lines(expected_text);
    const auto actual_lines = normalize_lines(actual_text);
    std::size_t index = 0;
    while (actual_lines[index].first == expected_lines[index].first &&
           !actual_lines[index].first.empty()) {
      ++index;
    }

    judging::LineReader expected = make_reader(expected_text, 1 + random() % 20);
    judging::LineReader actual = make_reader(actual_text, 1 + random() % 20);
    judging::find_first_mismatch(expected, actual);
    CAPTURE(expected_text, actual_text);
    REQUIRE(expected.get_line() == expected_lines[index].first);
    REQUIRE(actual.get_line() == actual_lines[index].first);
    REQUIRE(actual.get_line_number() == actual_lines[index].second);
  }
}

TEST_CASE("a long whitespace run uses bounded memory and does not mask a mismatch",
          "[judge][comparator]") {
  std::string whitespace;
  while (whitespace.size() < 2000000) whitespace += " \r\t";
  judging::LineReader reader = make_reader("a" + whitespace + "\nb", 65536);
  reader.read_nonblank_line();
  REQUIRE(reader.get_line() == "a");
  REQUIRE(reader.get_line().capacity() < 300000);

  REQUIRE(get_mismatch_report("a b\n", "a" + std::string(200000, ' ') + "b") == "");
  REQUIRE(contains(get_mismatch_report("a\nb\n", "a" + whitespace + "b"),
                   R"(line 1:      got "a \x0d \x0d)"));
}

TEST_CASE("a truncated line is reported only if it is not a prefix of the expected line",
          "[judge][comparator]") {
  const std::string expected_text = "1\n1 from A to 右\n";
  for (std::size_t size = 0; size <= expected_text.size(); ++size) {
    REQUIRE(get_mismatch_report(expected_text, expected_text.substr(0, size), true) == "");
  }
  REQUIRE(contains(get_mismatch_report(expected_text, "1\n1 fr", false), R"(got "1 fr")"));
  REQUIRE(contains(get_mismatch_report(expected_text, "1\n1 to", true), R"(got "1 to")"));
  REQUIRE(contains(get_mismatch_report(expected_text, expected_text + "Press a key", true),
                   R"(got "Press a key")"));
}

TEST_CASE("a long line is truncated around the mismatch", "[judge][comparator]") {
  const std::string dots(100, '.');
  REQUIRE(get_mismatch_report(dots + 'C' + dots, dots + 'B' + dots) ==
          "line 1: expected ...\"................C...............\"...\n"
          "line 1:      got ...\"................B...............\"...\n");
  for (std::size_t index = 0; index < dots.size(); ++index) {
    CAPTURE(index);
    REQUIRE(contains(get_mismatch_report(dots, std::string(dots).replace(index, 1, "#")), "#"));
  }
}
