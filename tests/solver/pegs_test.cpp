#include "support/catch.hpp"
#include "support/cli_assertions.hpp"

TEST_CASE("pegs may have names of several characters", "[solver][pegs]") {
  const auto format_moves = [](const std::string& peg_spec) {
    return get_hanoi_stdout({"--format={from}|{to}", "--no-count", "--pegs", peg_spec, "2"});
  };
  REQUIRE(format_moves("left,middle,right") == "left|middle\nleft|right\nmiddle|right\n");
  REQUIRE(format_moves(" a a,\tb , c\r") == "a a|b\na a|c\nb|c\n");
  REQUIRE(format_moves("{to},%s,{step}") == "{to}|%s\n{to}|{step}\n%s|{step}\n");
  REQUIRE(get_hanoi_stdout({"--format={to}", "--pegs=a,b,{to}", "1"}) == "1\n{to}\n");
  const std::string longest_name(32, 'x');
  REQUIRE(format_moves("a, " + longest_name + " ,c") ==
          "a|" + longest_name + "\na|c\n" + longest_name + "|c\n");
#ifndef _WIN32
  REQUIRE(format_moves("甲,乙,丙") == "甲|乙\n甲|丙\n乙|丙\n");
  REQUIRE(format_moves("«,»,Ā") == "«|»\n«|Ā\n»|Ā\n");
#endif
}

TEST_CASE("invalid pegs are rejected and the hint lists both syntaxes", "[solver][pegs]") {
  for (const char* peg_spec :
       {"",          "AB",     "ABCD",     "AAB",      "ABA",      "BAA",         "AB\177",
        "A\xc3\xa9", "甲乙丙", "a,,",      "aa,b",     "a,b,c,",   ",a,b,c",      "a,b,c,d",
        "a, ,c",     "a,b, a", "a,b\tb,c", "a,\033,c", "a,b,\177", "a,b,\xc2\x9b"}) {
    CAPTURE(peg_spec);
    require_arguments_rejected({"--pegs", peg_spec},
                               {"invalid --pegs \"", "XYZ", "left,middle,right"});
  }
  require_arguments_rejected({"--pegs", "a,b," + std::string(33, 'x')}, {"1 to 32 bytes"});
}

TEST_CASE("a comma is never a peg", "[solver][pegs]") {
  for (const char* peg_spec : {"A,B", ",AB", "AB,"}) {
    CAPTURE(peg_spec);
    require_arguments_rejected({"--pegs", peg_spec}, {"invalid --pegs \"", "without a comma"});
  }
}
