#include "stopwatch.hpp"

#include "support/catch.hpp"

TEST_CASE("the stopwatch sums sample intervals and clamps each to 250 ms", "[judge][stopwatch]") {
  using namespace std::chrono_literals;
  const judging::Clock::time_point start(5h);
  judging::Stopwatch stopwatch(start);
  REQUIRE(stopwatch.update_elapsed(start) == 0ms);
  REQUIRE(stopwatch.update_elapsed(start + 1us) == 1us);
  REQUIRE(stopwatch.update_elapsed(start + 50ms) == 50ms);
  REQUIRE(stopwatch.update_elapsed(start + 300ms) == 300ms);
  REQUIRE(stopwatch.update_elapsed(start + 11s) == 550ms);
  REQUIRE(stopwatch.update_elapsed(start + 11s + 50ms) == 600ms);
  REQUIRE(stopwatch.update_elapsed(start + 24h) == 850ms);
}
