#include "options.hpp"

#include <regex>
#include <sstream>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/text_diff.hpp"

constexpr const char* usage = "[--format FORMAT] [--pegs PEGS] [--no-count] [--iterative]";

TEST_CASE("the options for pegs and count override the format in any order and syntax",
          "[solver][options]") {
  const std::string expected = "a b\na c\nb c\n";
  REQUIRE(get_hanoi_stdout({"--format", "cses", "--pegs", "abc", "--no-count", "2"}) == expected);
  REQUIRE(get_hanoi_stdout({"2", "--no-count", "--pegs=abc", "--format=cses"}) == expected);
  REQUIRE(get_hanoi_stdout({"--format=numbered", "--format={from}={to}", "--pegs== -", "1"}) ==
          "1\n==-\n");
  REQUIRE(get_hanoi_stdout({"--pegs", "CBA", "1"}) == "1\n1 from C to A\n");
}

TEST_CASE("an invalid command line is rejected with a usage hint", "[solver][options]") {
  for (const std::string arg : {"--bogus", "-x", "-", "---", "--iterative=1", "--formats=cses"}) {
    require_arguments_rejected({arg}, {"unrecognized option \"" + arg + '"', usage});
  }
  require_arguments_rejected({"--\033[2J"}, {R"("--\x1b[2J")"});
  require_arguments_rejected({"0", "2"}, {"extra operand \"2\"", usage});
  require_arguments_rejected({"cses", "2"}, {"invalid n \"cses\""});
  require_arguments_rejected({"--format"}, {"option --format requires an argument", "codevs, ",
                                            "cses, ", "numbered, ", "or a template"});
  require_arguments_rejected({"--pegs"},
                             {"option --pegs requires an argument", "XYZ", "left,middle,right"});
}

TEST_CASE("invalid options are rejected before reading stdin", "[solver][options]") {
  // If stdin were read first, the error would be about n.
  require_usage_error(run_hanoi({"--pegs=AA"}, "three\n"), {"invalid --pegs \"AA\""});
  require_usage_error(run_hanoi({"--format={form}"}, "three\n"), {"unknown field"});
}

TEST_CASE("parse_options records the choice of algorithm", "[solver][options]") {
  const char* const iterative_argv[] = {"hanoi", "--iterative", "3", nullptr};
  const char* const recursive_argv[] = {"hanoi", "3", nullptr};
  REQUIRE(hanoi::parse_options(3, iterative_argv).iterative);
  REQUIRE_FALSE(hanoi::parse_options(2, recursive_argv).iterative);
}

TEST_CASE("a double dash terminates the options", "[solver][options]") {
  REQUIRE(get_hanoi_stdout({"--no-count", "--", "1"}) == "1 from A to C\n");
  REQUIRE(require_success(run_hanoi({"--"}, "0\n")) == "0\n");
  require_arguments_rejected({"--", "--help"}, {"invalid n \"--help\""});
  require_arguments_rejected({"--", "--"}, {"invalid n \"--\""});
  require_arguments_rejected({"1", "--", "--no-count"}, {"extra operand \"--no-count\""});
}

TEST_CASE("help and version take precedence over invalid values in any order",
          "[solver][options]") {
  REQUIRE(
      std::regex_match(get_hanoi_stdout({"--version"}), std::regex("hanoi \\d+\\.\\d+\\.\\d+\n")));
  REQUIRE(get_hanoi_stdout({"-h"}) == get_hanoi_stdout({"--help"}));
  for (const std::string info_option : {"-h", "--help", "--version"}) {
    for (const std::string invalid_argument :
         {"--format=bogus", "--format={form}", "--pegs=AA", "65"}) {
      CAPTURE(info_option, invalid_argument);
      REQUIRE(get_hanoi_stdout({invalid_argument, info_option}) == get_hanoi_stdout({info_option}));
      REQUIRE(get_hanoi_stdout({info_option, invalid_argument}) == get_hanoi_stdout({info_option}));
    }
  }
}

TEST_CASE("the help is complete and fits one screen", "[solver][options]") {
  const std::string help = get_hanoi_stdout({"--help"});
  for (const char* substring :
       {usage, "0 to 64", "Example: ", "{step}, {disk},", "{from} and {to}",
        "cses: {from} {to} (pegs 123, count line)", "(pegs ABC, no count line)",
        "0 success, 1 write error, 2 invalid input"}) {
    CAPTURE(substring);
    REQUIRE(contains(help, substring));
  }
  std::istringstream lines(help);
  int line_count = 0;
  for (std::string line; std::getline(lines, line); ++line_count) {
    CAPTURE(line);
    REQUIRE(line.size() <= 80);
  }
  REQUIRE(line_count < 24);
}
