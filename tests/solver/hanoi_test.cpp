#include "hanoi.hpp"

#include <climits>
#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/text_diff.hpp"

namespace {

struct MoveLimitReached {};

// Records moves as "1xy" lines. Throws after 5000 moves, so that any n can be tested.
struct MoveRecorder {
  std::string text;
  int move_count = 0;
  void operator()(int disk, char from, char to) {
    if (++move_count > 5000) throw MoveLimitReached();
    text += std::to_string(disk) + from + to + '\n';
  }
};

// Copy-constructible, but not default-constructible, assignable or comparable.
struct CopyOnlyPeg {
  const int id;
};

template <class Peg, class PegFormatter>
void require_moves_for_peg_type(const Peg& from, const Peg& via, const Peg& to,
                                PegFormatter format_peg, const char* expected_moves) {
  std::string text;
  const auto sink = [&](int, const Peg& source, const Peg& target) {
    text += format_peg(source) + '>' + format_peg(target) + ' ';
  };
  hanoi::solve(2, from, via, to, sink);
  REQUIRE(std::exchange(text, "") == expected_moves);
  hanoi::solve_iterative(2, from, via, to, sink);
  REQUIRE(text == expected_moves);
}

}  // namespace

TEST_CASE("the move count is exact", "[solver][header]") {
  std::uint64_t expected = 0;
  for (int n = 0; n <= 64; ++n, expected = 2 * expected + 1) {
    REQUIRE(hanoi::move_count(n) == expected);
  }
}

TEST_CASE("a mutable move-only lambda is a valid sink", "[solver][header]") {
  std::string text;
  const auto make_sink = [&] {
    return [&text, move_only_member = std::unique_ptr<int>(), step = 0](int disk, char from,
                                                                        char to) mutable {
      text += std::to_string(++step) + ':' + std::to_string(disk) + from + to + ' ';
    };
  };
  hanoi::solve(2, 'x', 'y', 'z', make_sink());
  hanoi::solve_iterative(2, 'z', 'x', 'y', make_sink());
  REQUIRE(text == "1:1xy 2:2xz 3:1yz 1:1zx 2:2zy 3:1xy ");
}

TEST_CASE("pegs may be of any one copyable type", "[solver][header]") {
  enum class Side { left, middle, right };
  const auto format_integer = [](auto peg) { return std::to_string(static_cast<int>(peg)); };
  const auto format_string = [](const std::string& peg) { return peg; };
  const auto format_id = [](CopyOnlyPeg peg) { return std::to_string(peg.id); };
  require_moves_for_peg_type(100, 200, 300, format_integer, "100>200 100>300 200>300 ");
  require_moves_for_peg_type(Side::left, Side::middle, Side::right, format_integer, "0>1 0>2 1>2 ");
  require_moves_for_peg_type<const char*>("a", "bb", "ccc", format_string, "a>bb a>ccc bb>ccc ");
  require_moves_for_peg_type<std::string>("a", "bb", "ccc", format_string, "a>bb a>ccc bb>ccc ");
  require_moves_for_peg_type<CopyOnlyPeg>({1}, {2}, {3}, format_id, "1>2 1>3 2>3 ");
}

TEST_CASE("string literals of different lengths are pegs of one type", "[solver][header]") {
  std::string text;
  const auto sink = [&](int, const char* from, const char* to) { text.append(from).append(to); };
  hanoi::solve(1, "a", "bb", "ccc", sink);
  hanoi::solve_iterative(1, "ccc", "a", "bb", sink);
  REQUIRE(text == "accccccbb");
}

TEST_CASE("a sink cannot modify the pegs", "[solver][header]") {
  int const_peg_count = 0;
  const auto sink = [&](int, auto& from, auto& to) {
    const_peg_count += std::is_const_v<std::remove_reference_t<decltype(from)>>;
    const_peg_count += std::is_const_v<std::remove_reference_t<decltype(to)>>;
  };
  std::vector<int> a{2, 1};
  std::vector<int> b;
  std::vector<int> c;
  hanoi::solve(2, a, b, c, sink);
  REQUIRE(std::exchange(const_peg_count, 0) == 6);
  hanoi::solve_iterative(2, a, b, c, sink);
  REQUIRE(const_peg_count == 6);
}

TEST_CASE("a sink cannot modify the disk number", "[solver][header]") {
  int const_disk_count = 0;
  const auto sink = [&](auto&& disk, char, char) {
    const_disk_count += std::is_const_v<std::remove_reference_t<decltype(disk)>>;
  };
  hanoi::solve(4, 'A', 'B', 'C', sink);
  REQUIRE(std::exchange(const_disk_count, 0) == 15);
  hanoi::solve_iterative(4, 'A', 'B', 'C', sink);
  REQUIRE(const_disk_count == 15);
}

TEST_CASE("an n out of range throws before any move", "[solver][header]") {
  for (const int n : {INT_MIN, -1, 65, INT_MAX}) {
    CAPTURE(n);
    MoveRecorder recorder;
    REQUIRE_THROWS_AS(hanoi::move_count(n), std::out_of_range);
    REQUIRE_THROWS_AS(hanoi::solve(n, 'x', 'y', 'z', recorder), std::out_of_range);
    REQUIRE_THROWS_AS(hanoi::solve_iterative(n, 'x', 'y', 'z', recorder), std::out_of_range);
    REQUIRE(recorder.move_count == 0);
    REQUIRE_THROWS_WITH(hanoi::solve(n, 'x', 'y', 'z', recorder),
                        "n = " + std::to_string(n) + " is not in [0, 64]");
  }
}

TEST_CASE("solve and solve_iterative agree on the first 5000 moves for every n",
          "[solver][header]") {
  for (int n = 0; n <= 64; ++n) {
    CAPTURE(n);
    MoveRecorder recursive;
    MoveRecorder iterative;
    if (n <= 12) {
      hanoi::solve(n, 'x', 'y', 'z', recursive);
      hanoi::solve_iterative(n, 'x', 'y', 'z', iterative);
      REQUIRE(recursive.move_count == (1 << n) - 1);
    } else {
      REQUIRE_THROWS_AS(hanoi::solve(n, 'x', 'y', 'z', recursive), MoveLimitReached);
      REQUIRE_THROWS_AS(hanoi::solve_iterative(n, 'x', 'y', 'z', iterative), MoveLimitReached);
    }
    REQUIRE(describe_first_mismatch(recursive.text, iterative.text) == "");
  }
}
