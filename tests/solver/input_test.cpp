#include "input.hpp"

#include <array>
#include <cstring>
#include <random>
#include <regex>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/shell.hpp"
#include "support/text_diff.hpp"

using namespace std::string_literals;

namespace {

constexpr const char* two_disk_output = "3\n1 from A to B\n2 from A to C\n1 from B to C\n";
constexpr const char* range_hint = "0 to 64";
constexpr const char* encoding_hint = "n must be the digits 0-9, encoded as ASCII or UTF-8";

}  // namespace

TEST_CASE("n may have whitespace or CRLF or a BOM or a plus sign or leading zeros",
          "[solver][input]") {
  for (const char* input : {"2\n", "2", "2\r\n", "2\r", " \t2 \t\n", "\n \r\n\t\n2\n", "+2\n",
                            "02\n", "+0000000000000000000000002\n", "\357\273\2772\r\n",
                            "\357\273\277\r\n 2", "2\n3\n", "2\nanything \xff"}) {
    CAPTURE(input);
    REQUIRE(require_success(run_hanoi({}, input)) == two_disk_output);
  }
  REQUIRE(require_success(run_hanoi({}, "0\n")) == "0\n");
  REQUIRE(require_success(run_hanoi({"+02"}, "5\n")) == two_disk_output);
}

TEST_CASE("the error for an invalid n contains the range and the input", "[solver][input]") {
  for (const std::string text : {"-1", "-0", "65", "three", "3.5", "3 4", "3x", "0x3", "1e1", "+",
                                 "++3", "+ 3", "%s%n", "4294967299", "18446744073709551619"}) {
    CAPTURE(text);
    const ProcessResult stdin_result = run_hanoi({}, text + '\n');
    require_usage_error(stdin_result, {range_hint, '"' + text + '"'});
    REQUIRE_FALSE(contains(stdin_result.stderr_text, encoding_hint));
    require_usage_error(run_hanoi({text}, "2\n"), {range_hint, '"' + text + '"'});
  }
  require_usage_error(run_hanoi({}, "three\n3\n"), {range_hint, "\"three\""});
  require_usage_error(run_hanoi({}, std::string(999, '9')),
                      {range_hint, '"' + std::string(32, '9') + "\"..."});
}

TEST_CASE("the error for a missing n contains an example", "[solver][input]") {
  const std::vector<std::string> expected_substrings{"missing n", range_hint, "echo 3 | hanoi"};
  for (const char* input : {"", "\n", " \r\n\t", "\357\273\277"}) {
    CAPTURE(input);
    require_usage_error(run_hanoi({}, input), expected_substrings);
  }
  require_arguments_rejected({""}, expected_substrings);
}

TEST_CASE("non-printable input is escaped and gets an encoding hint", "[solver][input]") {
  const auto require_escaped_error = [](const std::string& input, const char* quoted) {
    require_usage_error(run_hanoi({}, input), {range_hint, quoted, encoding_hint});
  };
  require_escaped_error("\377\3763\0\r\0\n\0"s, R"("\xff\xfe3\x00\x0d\x00")");
  require_escaped_error("3\0\n\0"s, R"("3\x00")");
  require_escaped_error("\0003\0\n"s, R"("\x003\x00")");
  require_escaped_error("\033[2J\177\n", R"("\x1b[2J\x7f")");
  require_escaped_error("\xef\xbc\x93\n", R"("\xef\xbc\x93")");
}

TEST_CASE("the line must end within the first 4 KiB", "[solver][input]") {
  for (const char filler : {' ', '\n', '0'}) {
    REQUIRE(require_success(run_hanoi({}, std::string(4094, filler) + "2\n")) == two_disk_output);
    REQUIRE(require_success(run_hanoi({}, std::string(4095, filler) + "2")) == two_disk_output);
    require_usage_error(run_hanoi({}, std::string(4095, filler) + "2\n"), {range_hint, "4 KiB"});
  }
}

TEST_CASE("the parser agrees with a regular expression on random lines", "[solver][input]") {
  const std::regex valid_n_regex("(?:\xEF\xBB\xBF)?[ \t\r]*\\+?0*(6[0-4]|[1-5]?[0-9])[ \t\r]*");
  const std::vector<std::string> tokens{"0",  "0", "1", "4",   "5",    "6",           "9",
                                        "/",  ":", "+", "-",   " ",    " ",           "\t",
                                        "\r", ".", "x", "\0"s, "\xff", "\xEF\xBB\xBF"};
  std::mt19937 random(3145);
  int accepted_count = 0;
  for (int iteration = 0; iteration < 20000; ++iteration) {
    std::string line;
    for (auto remaining = random() % 7; remaining > 0; --remaining) {
      line += tokens[random() % tokens.size()];
    }
    CAPTURE(line);
    if (std::smatch match; std::regex_match(line, match, valid_n_regex)) {
      REQUIRE(hanoi::parse_n(line) == std::stoi(match[1]));
      ++accepted_count;
    } else {
      REQUIRE_THROWS_AS(hanoi::parse_n(line), hanoi::UsageError);
    }
  }
  REQUIRE(accepted_count > 1000);
}

#ifndef _WIN32

TEST_CASE("stdin is not consumed past the line with n", "[solver][input]") {
  const std::string command =
      "{ " + make_hanoi_command() + "&& " + make_hanoi_command() + "&& cat; }";
  REQUIRE(require_success(run_shell(command, "0\n2\nrest")) == "0\n"s + two_disk_output + "rest");
  REQUIRE(require_success(run_shell("cat | " + command, "0\n2\nrest")) ==
          "0\n"s + two_disk_output + "rest");
  REQUIRE(require_success(run_shell(make_hanoi_command("0 && cat"), "2\n")) == "0\n2\n");
}

TEST_CASE("a complete line is sufficient while stdin stays open", "[solver][input]") {
  // On a non-blocking pipe, reading too far fails immediately instead of blocking the test.
  std::array<int, 2> pipe_descriptors{};
  REQUIRE(pipe(pipe_descriptors.data()) == 0);
  REQUIRE(fcntl(pipe_descriptors[0], F_SETFL, O_NONBLOCK) == 0);
  REQUIRE(write(pipe_descriptors[1], "2\n1", 3) == 3);

  // dash supports only descriptors 0 to 9, so descriptor 9 is saved, replaced and restored.
  const int saved_descriptor = dup(9);
  REQUIRE(dup2(pipe_descriptors[0], 9) == 9);
  const ProcessResult complete_line_result = run_shell(make_hanoi_command("<&9"));
  const ProcessResult partial_line_result = run_shell(make_hanoi_command("<&9"));
  saved_descriptor < 0 ? close(9) : dup2(saved_descriptor, 9);
  for (const int descriptor : {pipe_descriptors[0], pipe_descriptors[1], saved_descriptor}) {
    close(descriptor);
  }

  REQUIRE(require_success(complete_line_result) == two_disk_output);
  // The remaining "1" could be the prefix of "12".
  require_usage_error(partial_line_result,
                      {"read error on stdin after \"1\"", std::strerror(EAGAIN)});
}

TEST_CASE("unbounded or unreadable stdin is rejected", "[solver][input]") {
  require_usage_error(run_shell(make_hanoi_command("</dev/zero")),
                      {range_hint, "4 KiB", encoding_hint});
  require_usage_error(run_shell(make_hanoi_command("<&-")),
                      {"hanoi: read error on stdin: Bad file descriptor\n"});
  require_usage_error(run_shell(make_hanoi_command("</")),
                      {"hanoi: read error on stdin: Is a directory\n"});
}

#endif
