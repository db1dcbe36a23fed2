#include "move_printer.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "support/catch.hpp"
#include "support/reference_formatter.hpp"
#include "support/temp_file_writer.hpp"
#include "support/text_diff.hpp"

namespace {

using hanoi::goal, hanoi::spare, hanoi::start;
using Strings = std::vector<std::string>;

struct PrintResult {
  std::string text;
  int sink_call_count = 0;
};

PrintResult run_printer(const hanoi::FormatSpec& spec, int n, bool iterative) {
  const hanoi::Format format = hanoi::parse_format(spec);
  const int merged_disk_count = hanoi::choose_merged_disk_count(format, n);
  TempFileWriter file;
  hanoi::MovePrinter printer(format, merged_disk_count, iterative, file.writer);
  int sink_call_count = 0;
  hanoi::solve(n - merged_disk_count, start, spare, goal, [&](int disk, auto from, auto to) {
    ++sink_call_count;
    printer(disk, from, to);
  });
  return {file.close_and_read(), sink_call_count};
}

void require_matches_reference(int n, const Strings& tokens,
                               const Strings& names = {"A", "B", "C"}) {
  const std::string text = std::accumulate(tokens.begin(), tokens.end(), std::string());
  std::string pegs = names[0] + names[1] + names[2];
  if (pegs.size() > 3) pegs = names[0] + ',' + names[1] + ',' + names[2];
  const std::string expected = format_reference_solution(n, tokens, names);
  for (const bool iterative : {false, true}) {
    CAPTURE(n, text, pegs, iterative);
    REQUIRE(describe_first_mismatch(
                expected, run_printer({text.c_str(), pegs.c_str(), false}, n, iterative).text) ==
            "");
  }
}

}  // namespace

TEST_CASE("random templates match the reference formatter", "[solver][printer]") {
  const Strings fields{"{step}", "{disk}", "{from}", "{to}"};
  const Strings literals{" ", "{ 1}", "{{}}", "{}", "%s", "\\", "\n", ", to ", "9", "\xe2\x86\x92"};
  const Strings names{"{to}", "a b", "1", "\xe7\x94\xb2", "%s", std::string(32, 'x')};
  std::mt19937 random(2165);
  for (int iteration = 0; iteration < 300; ++iteration) {
    Strings tokens{fields[random() % fields.size()]};
    for (auto remaining = random() % 8; remaining > 0; --remaining) {
      const Strings& source = random() % 2 == 0 ? fields : literals;
      tokens.push_back(source[random() % source.size()]);
      if (random() % 8 == 0) tokens.emplace_back(random() % 70, '.');
    }
    std::rotate(tokens.begin(), tokens.begin() + static_cast<int>(random() % tokens.size()),
                tokens.end());
    if (random() % 4 == 0) {
      tokens.insert(tokens.begin(), "{");
      tokens.emplace_back("}");
    }
    Strings pegs;
    const bool use_long_names = random() % 2 == 0;
    while (pegs.size() < 3) {
      const std::string peg = use_long_names ? names[random() % names.size()]
                                             : std::string{static_cast<char>(' ' + random() % 95)};
      if (peg != "," && std::count(pegs.begin(), pegs.end(), peg) == 0) pegs.push_back(peg);
    }
    // n up to 16 covers merged disks, two widths of {disk} and five widths of {step}.
    require_matches_reference(iteration % 17, tokens, pegs);
  }
}

TEST_CASE("step numbers carry past a million", "[solver][printer]") {
  require_matches_reference(20, {"{step}", " ", "{disk}"});
}

TEST_CASE("the shortest and longest templates match the reference formatter", "[solver][printer]") {
  require_matches_reference(22, {"{to}"});
  require_matches_reference(12, {std::string(1018, '.'), "{disk}"});
  require_matches_reference(12, {"{step}", std::string(1018, '.')});
  require_matches_reference(14, Strings(170, "{step}"));
  require_matches_reference(12, Strings(256, "{to}"));
  require_matches_reference(11, Strings(256, "{to}"),
                            {std::string(32, 'x'), std::string(32, 'y'), "z"});
}

TEST_CASE("disks are merged for n above 10 until a subtower's text approaches 8 KiB",
          "[solver][printer]") {
  std::vector<hanoi::FormatSpec> specs{
      {"{from} {to}", "the peg on the far left,middle,right", false}};
  for (const auto& named_format : hanoi::named_formats) specs.push_back(named_format.spec);
  for (const hanoi::FormatSpec& spec : specs) {
    for (const bool iterative : {false, true}) {
      CAPTURE(spec.move_template, spec.peg_spec, iterative);
      REQUIRE(run_printer(spec, 10, iterative).sink_call_count == 1023);
      REQUIRE(run_printer(spec, 11, iterative).sink_call_count == 1023);
      // Every second sink call prints a subtower, starting with the first.
      const PrintResult large_result = run_printer(spec, 21, iterative);
      const std::size_t subtower_bytes =
          2 * large_result.text.size() / (large_result.sink_call_count + 1);
      REQUIRE(subtower_bytes > 3500);
      REQUIRE(subtower_bytes < 9000);
    }
  }
}

TEST_CASE("the largest disk number is not truncated for n = 64", "[solver][printer]") {
  const hanoi::Format format = hanoi::parse_format(hanoi::resolve_format("codevs"));
  for (const int merged_disk_count : {0, hanoi::choose_merged_disk_count(format, 64)}) {
    CAPTURE(merged_disk_count);
    TempFileWriter file;
    hanoi::MovePrinter printer(format, merged_disk_count, false, file.writer);
    printer(32 - merged_disk_count, start, goal);
    printer(64 - merged_disk_count, start, goal);
    REQUIRE(file.close_and_read() == "32 from A to C\n64 from A to C\n");
  }
}

TEST_CASE("a move or a subtower is formatted only once", "[solver][printer]") {
  hanoi::Format format = hanoi::parse_format({"{step}{to}", "ABC", false});
  TempFileWriter file;
  hanoi::MovePrinter printer(format, 1, false, file.writer);
  printer(1, start, goal);
  printer(2, start, goal);
  // Only lines formatted after this assignment contain the new name.
  format.peg_names[goal] = "new";
  printer(1, start, goal);
  printer(2, start, goal);
  printer(3, start, goal);
  REQUIRE(file.close_and_read() == "1B\n2C\n3C\n4C\n5B\n6C\n7C\n8C\n9new\n");
}
