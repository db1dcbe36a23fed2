// The test helpers must detect incorrect output.
#include "catch.hpp"
#include "files.hpp"
#include "solution_validator.hpp"
#include "text_diff.hpp"

TEST_CASE("describe_first_mismatch reports the first differing line", "[support]") {
  REQUIRE(describe_first_mismatch("a\nx\ny\n", "a\nb\nc\n") ==
          R"(line 2, byte 1: expected "x\n", got "b\n")");
  REQUIRE(describe_first_mismatch("a\n", "a") == R"(line 1, byte 2: expected "a\n", got "a")");
  REQUIRE(describe_first_mismatch("a\n", "a\nb\n") == R"(line 2, byte 1: expected "", got "b\n")");
}

TEST_CASE("describe_first_mismatch escapes non-printable bytes", "[support]") {
  REQUIRE(describe_first_mismatch("7\r\n", "7\n") ==
          R"(line 1, byte 2: expected "7\r\n", got "7\n")");
  REQUIRE(describe_first_mismatch("\357\273\2777\n", "7\n") ==
          R"(line 1, byte 1: expected "\xef\xbb\xbf7\n", got "7\n")");
}

TEST_CASE("describe_first_mismatch limits the context in a long line", "[support]") {
  const std::string dots(9000, '.');
  const std::string report = describe_first_mismatch(dots + 'b' + dots, dots + 'a' + dots);
  REQUIRE(contains(report, "byte 9001"));
  REQUIRE(contains(report, ".a."));
  REQUIRE(contains(report, ".b."));
  REQUIRE(report.size() < 200);
}

TEST_CASE("reading a missing golden file throws", "[support]") {
  REQUIRE_THROWS_WITH(read_file("none.txt"), "cannot open none.txt");
}

TEST_CASE("the validator rejects wrong answers", "[support]") {
  REQUIRE(validate_solution(2, "3\n1 from A to B\n2 from A to C\n1 from B to C\n") ==
          Validation::accepted);
  REQUIRE(validate_solution(2, "3\n1 from A to B\n2 from A to C\n1 from B to C") ==
          Validation::missing_final_newline);
  REQUIRE(validate_solution(2, "4\n1 from A to B\n2 from A to C\n1 from B to C\n") ==
          Validation::wrong_count_line);
  REQUIRE(validate_solution(2, "3\n1 from A to C\n2 from A to B\n1 from C to B\n") ==
          Validation::tower_not_on_goal);
  REQUIRE(validate_solution(2, "3\n1 from A to B\n2 from A to C\n") ==
          Validation::tower_not_on_goal);
  REQUIRE(validate_solution(2, "3\n1 from A to C\n2 from A to C\n") ==
          Validation::disk_on_smaller_disk);
  REQUIRE(validate_solution(2, "3\n2 from A to C\n") == Validation::disk_not_on_top);
  REQUIRE(validate_solution(1, "1\n1 from B to C\n") == Validation::disk_not_on_top);
  REQUIRE(validate_solution(1, "1\n1 from A to B\n1 from B to C\n") == Validation::too_many_moves);
  REQUIRE(validate_solution(1, "1\n1 from A to D\n") == Validation::invalid_peg);
  REQUIRE(validate_solution(1, "1\n1 from A to A\n") == Validation::invalid_peg);
  REQUIRE(validate_solution(1, "1\n1 from A to C\r\n") == Validation::malformed_move_line);
  REQUIRE(validate_solution(1, "1\n1 from A to C\n\n") == Validation::malformed_move_line);
  REQUIRE(validate_solution(0, "") == Validation::missing_final_newline);
}
