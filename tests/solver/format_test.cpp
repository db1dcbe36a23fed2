#include "format.hpp"

#include <random>
#include <regex>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/shell.hpp"

TEST_CASE("the output of the named formats is stable", "[solver][format]") {
  REQUIRE(get_hanoi_stdout({"--format", "codevs", "2"}) ==
          "3\n1 from A to B\n2 from A to C\n1 from B to C\n");
  REQUIRE(get_hanoi_stdout({"--format", "cses", "2"}) == "3\n1 2\n1 3\n2 3\n");
  REQUIRE(get_hanoi_stdout({"--format", "numbered", "2"}) ==
          "1: Move Disk 1 from A to B\n2: Move Disk 2 from A to C\n3: Move Disk 1 from B to C\n");
  REQUIRE(get_hanoi_stdout({"--format", "numbered", "0"}) == "");
}

TEST_CASE("a template's literals are printed verbatim", "[solver][format]") {
  const auto format_first_move = [](const std::string& text) {
    return get_hanoi_stdout({"--format", text, "--no-count", "1"});
  };
  REQUIRE(get_hanoi_stdout({"--format", "{from} -> {to}", "--pegs", "abc", "--no-count", "2"}) ==
          "a -> b\na -> c\nb -> c\n");
  REQUIRE(format_first_move(R"({"disk":{disk}})") == "{\"disk\":1}\n");
  REQUIRE(format_first_move(R"({"to":"{to}"})") == "{\"to\":\"C\"}\n");
  REQUIRE(format_first_move("{to: {to}}") == "{to: C}\n");
  REQUIRE(format_first_move("{} { } {1} { 1a} {{to}} {to {}}") == "{} { } {1} { 1a} {C} {to {}}\n");
  REQUIRE(format_first_move("%s \\n {step}{step}") == "%s \\n 11\n");
  REQUIRE(format_first_move(std::string(1020, '.') + "{to}") == std::string(1020, '.') + "C\n");
  REQUIRE(get_hanoi_stdout({"--format", "{from}to{to}", "--pegs", "{-}", "1"}) == "1\n{to}\n");
#ifndef _WIN32  // Windows passes arguments in its own code page.
  REQUIRE(format_first_move("{from}\xe2\x86\x92{to}") ==
          "A\xe2\x86\x92"
          "C\n");
#endif
}

TEST_CASE("an invalid template is rejected with a usage hint", "[solver][format]") {
  const char* const expected_hint =
      "or a template of up to 1 KiB with {step}, {disk}, {from} or {to}";
  require_arguments_rejected(
      {"--format", "{form} {to}"},
      {R"(invalid --format "{form} {to}": unknown field "{form}")", expected_hint});
  for (const std::string field :
       {"{form}", "{from_peg}", "{ to }", "{to }", "{  to}", "{step:5}", "{to2}", "{kind: move}"}) {
    require_arguments_rejected({"--format", field},
                               {"unknown field \"" + field + '"', expected_hint});
    require_arguments_rejected({"--format", "{disk} {" + field + "}"},
                               {"unknown field \"" + field + '"'});
  }
  require_arguments_rejected({"--format", "{to\033[2J}"}, {R"("{to\x1b[2J}")"});
  require_arguments_rejected({"--format", "{step} {Disk}", "0"},
                             {"unknown field \"{Disk}\"", expected_hint});
  require_arguments_rejected(
      {"--format", "CSES"},
      {"invalid --format \"CSES\"", "no field", "codevs, ", "cses, ", "numbered, ", expected_hint});
  require_arguments_rejected({"--format", "{1}"}, {"no field", expected_hint});
  require_arguments_rejected({"--format="}, {"no field", expected_hint});
  require_arguments_rejected({"--format", std::string(1021, '.') + "{to}"},
                             {"1025 bytes exceeds the limit of 1024", expected_hint});
}

TEST_CASE("a template with unbalanced braces is rejected", "[solver][format]") {
  for (const std::string text : {"{from} -> {to", "{from) -> {to}", "from} -> {to}", "{to}}",
                                 "{{to}", "}{to}{", "from} {disk} {to", "{"}) {
    require_arguments_rejected({"--format", text},
                               {"invalid --format \"" + text + "\": unbalanced braces"});
  }
}

TEST_CASE("the template parser agrees with regular expressions on random templates",
          "[solver][format]") {
  const std::regex brace_pair_regex(R"(\{[^{}]*\})");
  const std::regex invalid_field_regex(R"(\{(?!(step|disk|from|to)\}) *[A-Za-z][^{}]*\})");
  const Args tokens{"{", "{", "}", "}", " ", "to", "step", "Z", "1", ":", "\n", "\xe2\x86\x92"};
  std::mt19937 random(3145);
  for (int iteration = 0; iteration < 6000; ++iteration) {
    std::string text = "{disk}";
    for (auto remaining = random() % 10; remaining > 0; --remaining) {
      text += tokens[random() % tokens.size()];
    }
    CAPTURE(text);
    std::string unmatched = text;
    while (std::regex_search(unmatched, brace_pair_regex)) {
      unmatched = std::regex_replace(unmatched, brace_pair_regex, "");
    }
    if (unmatched.find_first_of("{}") != std::string::npos ||
        std::regex_search(text, invalid_field_regex)) {
      REQUIRE_THROWS_AS(hanoi::parse_template(text), hanoi::UsageError);
    } else {
      REQUIRE_NOTHROW(hanoi::parse_template(text));
    }
  }
}

#ifndef _WIN32
TEST_CASE("tr can produce braces that a template cannot contain", "[solver][format]") {
  const std::string command = make_hanoi_command("--format '<kind: move> {to}' 1 | tr '<>' '{}'");
  REQUIRE(require_success(run_shell(command)) == "1\n{kind: move} C\n");
  REQUIRE(require_success(run_shell(make_hanoi_command("--format '< {to}' 1 | tr '<>' '{}'"))) ==
          "1\n{ C\n");
}
#endif
