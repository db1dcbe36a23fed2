#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/solution_validator.hpp"
#include "support/text_diff.hpp"

TEST_CASE("output equals the golden files", "[solver][solution]") {
  for (int n = 1; n <= 10; ++n) {
    CAPTURE(n);
    const std::string number = std::to_string(n);
    const std::string golden = read_file(HANOI_GOLDEN_DIR + number + ".txt");
    REQUIRE(describe_first_mismatch(golden, require_success(run_hanoi({}, number + '\n'))) == "");
    REQUIRE(describe_first_mismatch(golden, require_success(run_hanoi({"--iterative", number}))) ==
            "");
  }
}

TEST_CASE("the validator accepts both algorithms up to 20 disks", "[solver][solution]") {
  for (int n = 0; n <= 20; ++n) {
    CAPTURE(n);
    const std::string input = std::to_string(n) + '\n';
    REQUIRE(validate_solution(n, require_success(run_hanoi({}, input))) == Validation::accepted);
    REQUIRE(validate_solution(n, require_success(run_hanoi({"--iterative"}, input))) ==
            Validation::accepted);
  }
}
