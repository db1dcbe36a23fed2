#include "line_block.hpp"

#include <random>

#include "support/catch.hpp"
#include "support/text_diff.hpp"

namespace {

std::string make_expected_line(const std::string& step) { return step + " 7" + step + '\n'; }

hanoi::LineBlock make_line_block(std::uint64_t first_step, std::size_t line_count) {
  hanoi::LineBlock lines(first_step);
  while (lines.get_line_count() < line_count) {
    lines.append_step_number();
    lines.append_text(" 7");
    lines.append_step_number();
    lines.end_line();
  }
  return lines;
}

}  // namespace

TEST_CASE("renumbered lines have correct step numbers at every width", "[solver][line_block]") {
  std::mt19937_64 random(6261);
  std::uint64_t min_step = 1;
  for (int width = 1; width <= 20; ++width, min_step *= 10) {
    const std::uint64_t max_step = width < 20 ? min_step * 10 - 1 : UINT64_MAX;
    for (int iteration = 0; iteration < 20; ++iteration) {
      const std::size_t line_count = 1 + random() % std::min<std::uint64_t>(min_step, 300);
      const std::uint64_t max_first_step = max_step - line_count + 1;
      std::uint64_t first_step = min_step;
      hanoi::LineBlock lines = make_line_block(first_step, line_count);
      for (int renumber_index = 0; renumber_index < 20; ++renumber_index) {
        // Deltas of every magnitude. The last iteration uses the largest steps of this width.
        const std::uint64_t step_delta = random() % (max_first_step - first_step + 1);
        first_step =
            renumber_index < 19 ? first_step + (step_delta >> random() % 64) : max_first_step;
        CAPTURE(first_step, line_count);
        std::string expected;
        for (std::size_t index = 0; index < line_count; ++index) {
          expected += make_expected_line(std::to_string(first_step + index));
        }
        REQUIRE(lines.try_renumber(first_step));
        REQUIRE(describe_first_mismatch(expected, lines.get_text()) == "");
      }
    }
  }
}

TEST_CASE("try_renumber fails if a step field would become wider", "[solver][line_block]") {
  REQUIRE(make_line_block(10, 3).try_renumber(97));
  REQUIRE_FALSE(make_line_block(10, 3).try_renumber(98));
  REQUIRE_FALSE(make_line_block(1, 1).try_renumber(UINT64_MAX));

  hanoi::LineBlock mixed_width_lines = make_line_block(9, 2);
  REQUIRE(mixed_width_lines.get_text() == "9 79\n10 710\n");
  REQUIRE_FALSE(mixed_width_lines.try_renumber(11));
}

TEST_CASE("lines without a step field are reusable for any step", "[solver][line_block]") {
  hanoi::LineBlock lines(1);
  lines.append_text("1 2");
  lines.end_line();
  REQUIRE(lines.try_renumber(UINT64_MAX));
  REQUIRE(lines.get_text() == "1 2\n");
}
