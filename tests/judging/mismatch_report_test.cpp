// The mismatch report in the C, UTF-8 and Latin-1 locales.
#include "mismatch_report.hpp"

#include <clocale>
#include <cstdlib>
#include <fstream>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/judge_fixture.hpp"
#include "support/shell.hpp"

namespace {

JudgeFixture make_judge_with_locale(const std::string& locale) {
  JudgeFixture judge;
  judge.command_prefix = "exec env LC_ALL=" + locale;
  return judge;
}

// Not every system has C.UTF-8.
JudgeFixture make_utf8_judge() {
  const bool has_c_utf8 = std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr;
  std::setlocale(LC_CTYPE, "C");
  return make_judge_with_locale(has_c_utf8 ? "C.UTF-8" : "en_US.UTF-8");
}

// Creates the locale "latin1" in `directory`. Returns false if the C library cannot load it:
// musl, for example, treats every locale except C as UTF-8.
bool create_latin1_locale(const std::string& directory) {
  run_shell("localedef -i en_US -f ISO-8859-1 " + quote_shell_argument(directory + "/latin1"));
  setenv("LOCPATH", directory.c_str(), 1);
  const bool is_single_byte = std::setlocale(LC_CTYPE, "latin1") != nullptr && MB_CUR_MAX == 1;
  std::setlocale(LC_CTYPE, "C");
  unsetenv("LOCPATH");
  return is_single_byte;
}

// hanoi prints `format` for the move from A to C, and the solver prints `line`.
void require_mismatch_report(const JudgeFixture& judge, const std::string& format,
                             const std::string& line, const std::string& expected,
                             const std::string& actual, const std::string& first_difference = "") {
  std::ofstream(judge.root / "user/line") << line << '\n';
  judge.require_rejected({"cat line", "1", "--no-count", "--format", format}, 1,
                         format_expected_mismatch(1, expected, actual) + first_difference);
}

std::string repeat_string(const std::string& text, int count) {
  std::string repeated;
  while (count-- > 0) repeated += text;
  return repeated;
}

}  // namespace

TEST_CASE("a UTF-8 locale prints a line or a prompt verbatim", "[judge][report]") {
  const JudgeFixture judge = make_utf8_judge();
  require_mismatch_report(judge, "{disk}号盘从{from}移到{to}", "1号盘从A移到B",
                          R"("1号盘从A移到C")", R"("1号盘从A移到B")");
  judge.require_rejected({"printf 'Введите n: '; ./mine", "1"}, 1,
                         format_expected_mismatch(1, R"("1")", R"("Введите n: 1")") +
                             format_first_difference(R"("1")", R"("\xd0\x92")"));
  require_mismatch_report(judge, "{to}", "Número 😀", R"("C")", R"("Número 😀")");
}

TEST_CASE("the report collapses whitespace and shows a CR unless it is trailing",
          "[judge][report]") {
  const JudgeFixture judge;
  require_mismatch_report(judge, "{from}\t to {to}", "A \t to   B \r", R"("A to C")",
                          R"("A to B")");
  require_mismatch_report(judge, "{from} {to}", "A\r C\r", R"("A C")", R"("A\x0d C")",
                          format_first_difference(R"(" ")", R"("\x0d")"));
}

TEST_CASE("the C locale escapes all non-ASCII bytes", "[judge][report]") {
  require_mismatch_report(make_judge_with_locale("C"), "到{to}", "到B", R"("\xe5\x88\xb0C")",
                          R"("\xe5\x88\xb0B")");
}

TEST_CASE("a UTF-8 locale prints combining marks verbatim", "[judge][report]") {
  const JudgeFixture judge = make_utf8_judge();
  require_mismatch_report(judge, "डिस्क {from} से {to}", "डिस्क A से B", R"("डिस्क A से C")",
                          R"("डिस्क A से B")");
  require_mismatch_report(judge, "ที่ {to}", "ที่ B", R"("ที่ C")", R"("ที่ B")");
  require_mismatch_report(judge, "{to}\u00e9", "Ce\u0301", "\"C\u00e9\"", "\"Ce\u0301\"",
                          format_first_difference(R"("\xc3\xa9")", R"("e")"));
}

TEST_CASE("a UTF-8 locale escapes control and default ignorable characters and invalid bytes",
          "[judge][report]") {
  const JudgeFixture judge = make_utf8_judge();
  const struct {
    std::string bytes;
    std::string escaped;
    std::string first_character;
  } cases[] = {
      {"\ufeff", R"(\xef\xbb\xbf)", R"(\xef\xbb\xbf)"},                    // Byte order mark.
      {"\u200b", R"(\xe2\x80\x8b)", R"(\xe2\x80\x8b)"},                    // Zero-width space.
      {"\u202e\u202c", R"(\xe2\x80\xae\xe2\x80\xac)", R"(\xe2\x80\xae)"},  // Bidi override.
      {"\u00ad", R"(\xc2\xad)", R"(\xc2\xad)"},                            // Soft hyphen.
      {"\u034f", R"(\xcd\x8f)", R"(\xcd\x8f)"},                      // Combining grapheme joiner.
      {"\u115f", R"(\xe1\x85\x9f)", R"(\xe1\x85\x9f)"},              // Hangul choseong filler.
      {"\u3164", R"(\xe3\x85\xa4)", R"(\xe3\x85\xa4)"},              // Hangul filler.
      {"\ufe0f", R"(\xef\xb8\x8f)", R"(\xef\xb8\x8f)"},              // Variation selector 16.
      {"\U000e0100", R"(\xf3\xa0\x84\x80)", R"(\xf3\xa0\x84\x80)"},  // Variation selector 17.
      {"\033[2J", R"(\x1b[2J)", R"(\x1b)"},
      {"\xc2\x9b", R"(\xc2\x9b)", R"(\xc2\x9b)"},  // Control sequence introducer.
      {std::string(1, '\0'), R"(\x00)", R"(\x00)"},
      {"\xff", R"(\xff)", R"(\xff)"},
      {"\xe5\xb7", R"(\xe5\xb7)", R"(\xe5)"},          // Truncated sequence.
      {"\xc0\x9b", R"(\xc0\x9b)", R"(\xc0)"},          // Overlong encoding of ESC.
      {"\xed\xa0\x80", R"(\xed\xa0\x80)", R"(\xed)"},  // Surrogate.
  };
  const auto make_line = [](const std::string& text) { return text + "左" + text + "右" + text; };
  for (const auto& [bytes, escaped, first_character] : cases) {
    require_mismatch_report(judge, "{to}", make_line(bytes), R"("C")",
                            '"' + make_line(escaped) + '"',
                            format_first_difference(R"("C")", '"' + first_character + '"'));
  }
}

TEST_CASE("the number of default ignorable code points equals Unicode's total", "[judge][report]") {
  int ignorable_count = 0;
  for (char32_t code_point = 0; code_point <= 0x10FFFF; ++code_point) {
    if (judging::is_default_ignorable(code_point)) ++ignorable_count;
  }
  REQUIRE(ignorable_count == 4174);  // From DerivedCoreProperties.txt.
}

TEST_CASE("a differing non-ASCII character is printed verbatim and then as bytes",
          "[judge][report]") {
  const JudgeFixture judge = make_utf8_judge();
  require_mismatch_report(judge, "从{from}到{to}", "从A至C", R"("从A到C")", R"("从A至C")",
                          R"(first difference: expected "\xe5\x88\xb0", got "\xe8\x87\xb3")"
                          "\n");
  require_mismatch_report(judge, "从{from}到", "从\u0410到", R"("从A到")", "\"从\u0410到\"",
                          format_first_difference(R"("A")", R"("\xd0\x90")"));
  require_mismatch_report(judge, "从 {from}", "从\u00a0A", R"("从 A")", "\"从\u00a0A\"",
                          format_first_difference(R"(" ")", R"("\xc2\xa0")"));
  // These two characters differ only in their last byte.
  require_mismatch_report(judge, "{to}：到", "C；到", R"("C：到")", R"("C；到")",
                          format_first_difference(R"("\xef\xbc\x9a")", R"("\xef\xbc\x9b")"));
  require_mismatch_report(judge, "{to}号盘", "C", R"("C号盘")", R"("C")",
                          format_first_difference(R"("\xe5\x8f\xb7")", "end of line"));
  require_mismatch_report(judge, "{to}号盘", "C\xe5\x8f", R"("C号盘")", R"("C\xe5\x8f")",
                          format_first_difference(R"("\xe5\x8f\xb7")", R"("\xe5")"));
}

TEST_CASE("a long line is truncated at character boundaries", "[judge][report]") {
  const JudgeFixture judge = make_utf8_judge();
  for (const char* letter : {"é", "盘", "😀"}) {
    const auto make_padded_line = [&](int prefix_length, const char* middle, int suffix_length) {
      return repeat_string(letter, prefix_length) + middle + repeat_string(letter, suffix_length);
    };
    require_mismatch_report(
        judge, make_padded_line(31, "{to}", 0), make_padded_line(31, "B", 1),  //
        '"' + make_padded_line(31, "C", 0) + '"', '"' + make_padded_line(31, "B", 0) + "\"...");
    require_mismatch_report(judge, make_padded_line(32, "{to}", 15), make_padded_line(32, "B", 16),
                            "...\"" + make_padded_line(16, "C", 15) + '"',
                            "...\"" + make_padded_line(16, "B", 15) + "\"...");
  }
}

TEST_CASE("a Latin-1 locale prints its letters verbatim and accepts UTF-8 pegs",
          "[judge][report]") {
  const std::string locale_directory = get_temp_path("");
  if (!create_latin1_locale(locale_directory)) {
    WARN("Skipped: cannot create a Latin-1 locale with localedef, so it is not tested.");
    return;
  }
  const JudgeFixture judge =
      make_judge_with_locale("latin1 LOCPATH=" + quote_shell_argument(locale_directory));
  require_mismatch_report(judge, "\xe0 {to}", "\xe0 B\x9b", "\"\xe0 C\"", "\"\xe0 B\\x9b\"");
  // The last peg name contains the byte 8F, which is a control character in Latin-1.
  judge.require_accepted({"./mine --pegs 左,中,右", "3", "--pegs", "左,中,右"});
}
