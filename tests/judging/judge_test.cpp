// End-to-end tests of tests/judge, on correct and wrong solvers.
#include <pthread.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <type_traits>

#include "support/catch.hpp"
#include "support/cli_assertions.hpp"
#include "support/files.hpp"
#include "support/judge_fixture.hpp"
#include "support/shell.hpp"
#include "support/text_diff.hpp"
#include "verdict.hpp"

namespace {

namespace fs = std::filesystem;

constexpr const char* end_of_output = "end of output";

// Starts a background child before `solver`. The child writes to stderr unless the judge kills it.
std::string add_background_child(const std::string& solver) {
  return "trap '' HUP INT TERM; (sleep 60; echo alive >&2) >/dev/null & " + solver;
}

// The solver sends each signal to `target`. It must terminate the judge and leave no orphan.
void require_termination_by_signals(const std::string& target, const JudgeFixture& judge) {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGKILL}) {
    CAPTURE(signal);
    std::signal(signal, SIG_DFL);  // SIG_IGN may be inherited from the parent.
    const std::string solver = "kill -" + std::to_string(signal) + ' ' + target + "; sleep 60";
    const ProcessResult result = judge.run({add_background_child(solver), "3"});
    REQUIRE(result.exit_status == -signal);
    REQUIRE(result.stdout_text == "");
    REQUIRE(result.stderr_text == "");
  }
}

// Isolates a `condition` that would affect the test process, for example by stopping it.
bool evaluate_in_child_process(const std::function<bool()>& condition) noexcept {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(condition() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

bool is_accepted(const judging::JudgeConfig& config) {
  const judging::TestResult result = judging::run_test_case(config, 1);
  return result.verdict == judging::Verdict::accepted && result.report.empty();
}

void require_timeout_after_one_second(const judging::JudgeConfig& config) {
  const judging::TestResult result = judging::run_test_case(config, 1);
  REQUIRE(result.verdict == judging::Verdict::time_limit_exceeded);
  REQUIRE(result.report == "time limit exceeded (1 s)\n");
}

template <class Type>
constexpr bool is_copyable = std::is_copy_constructible_v<Type> || std::is_copy_assignable_v<Type>;
static_assert(!is_copyable<judging::Pipe>);
static_assert(!is_copyable<judging::LineReader>);

}  // namespace

TEST_CASE("the judge runs each n in the working directory and creates no files", "[judge]") {
  const JudgeFixture judge;
  judge.require_accepted({"tee -a inputs | ./mine", "12"});
  REQUIRE(read_file(judge.root / "user/inputs") == "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n");
  REQUIRE(std::distance(fs::directory_iterator(judge.root / "user"), {}) == 2);
  judge.require_accepted({"./mine --format '{from} * {to}'", "03", "--format", "{from} * {to}"});
}

TEST_CASE("the judge ignores trailing and repeated whitespace", "[judge]") {
  const JudgeFixture judge;
  for (const std::string filter :
       {"sed 'G;G;G'", R"(awk '{ print " \t\r"; print }')", R"(awk '{ print $0 " \r\t\r" }')",
        R"(awk '{ gsub(/ /, " \t "); print }')", R"sh(printf %s "$(cat)")sh"}) {
    judge.require_accepted({"./mine | " + filter, "8"});
  }
  judge.require_accepted({"./mine --format '{from} {to}'", "3", "--format", "{from}\t {to} \r\n"});
  judge.require_accepted({R"(./mine | awk '{ printf "%-200000s\n", $0 }')", "2"});
  judge.require_accepted({"./mine --format '{disk} from {from} to {to}\r' | sed '1s/$/\r/'", "18"});
}

TEST_CASE("the judge reports the first differing line", "[judge]") {
  const JudgeFixture judge;
  const auto require_mismatch = [&](const char* solver, int n, const std::string& expected_report) {
    judge.require_rejected({solver, "25"}, n, expected_report);
  };
  require_mismatch("./mine --pegs ACB", 1,
                   format_expected_mismatch(2, R"("1 from A to C")", R"("1 from A to B")"));
  require_mismatch("./mine | sed 's/^7 from/8 from/; G'", 7,
                   format_expected_mismatch(129, R"("7 from A to C")", R"("8 from A to C")"));
  require_mismatch("./mine | head -n 4", 3,
                   format_expected_mismatch(5, R"("3 from A to C")", end_of_output));
  require_mismatch("true", 1, format_expected_mismatch(1, R"("1")", end_of_output));
  require_mismatch("./mine; echo 0", 1, format_expected_mismatch(3, end_of_output, R"("0")"));
  require_mismatch("./mine | tr -d ' '", 1,
                   format_expected_mismatch(2, R"("1 from A to C")", R"("1fromAtoC")"));
  for (const std::string count : {"1.0", "01", "+1", "1e0", " 1"}) {
    judge.require_rejected({"echo '" + count + "'; ./mine --no-count", "1"}, 1,
                           format_expected_mismatch(1, R"("1")", '"' + count + '"'));
  }
}

TEST_CASE("the judge reports and escapes non-printable bytes", "[judge]") {
  const JudgeFixture judge;
  judge.require_rejected({R"(./mine; printf '\0')", "1"}, 1,
                         format_expected_mismatch(3, end_of_output, R"("\x00")") +
                             format_first_difference(end_of_output, R"("\x00")"));
  judge.require_rejected({R"(printf '1\0\n'; ./mine --no-count)", "1"}, 1,
                         format_expected_mismatch(1, R"("1")", R"("1\x00")") +
                             format_first_difference("end of line", R"("\x00")"));
  judge.require_rejected({R"(printf '\0C\n')", "1", "--no-count", "--format=\001{to}"}, 1,
                         format_expected_mismatch(1, R"("\x01C")", R"("\x00C")") +
                             format_first_difference(R"("\x01")", R"("\x00")"));
  judge.require_rejected({R"(printf '\033[2J\r%%s\177\377\n')", "1"}, 1,
                         format_expected_mismatch(1, R"("1")", R"("\x1b[2J\x0d%s\x7f\xff")") +
                             format_first_difference(R"("1")", R"("\x1b")"));
}

TEST_CASE("the judge accepts the longest line that hanoi can print", "[judge]") {
  std::string format;
  while (format.size() < hanoi::max_template_bytes) format += "{to}";
  const std::string pegs = "a,b," + std::string(hanoi::max_peg_name_bytes, 'c');
  const std::string solver = "./mine --format " + format + " --pegs " + pegs + " | sed G";
  JudgeFixture().require_accepted({solver, "6", "--format", format, "--pegs", pegs});
}

TEST_CASE("the judge reports a nonzero exit status after EOF", "[judge]") {
  const JudgeFixture judge;
  judge.require_rejected({"./mine; exit 24", "3"}, 1, "exit status 24\n");
  judge.require_rejected({"./mine; exec >&-; sleep 1; exit 3", "3"}, 1, "exit status 3\n");
  judge.require_rejected({"read n; ./mine $n; [ $n != 7 ]", "9"}, 7, "exit status 1\n");
  judge.require_rejected(
      {R"(printf '1\n1 fr'; kill -s KILL $$)", "1"}, 1,
      format_expected_mismatch(2, R"("1 from A to C")", R"("1 fr")") + "exit status 137\n");
}

TEST_CASE("the verdict distinguishes a wrong answer from a runtime error", "[judge]") {
  const auto get_verdict = [](const std::string& solver) {
    return judging::run_test_case({{HANOI_PROGRAM}, solver, std::chrono::seconds(10)}, 1).verdict;
  };
  REQUIRE(get_verdict(make_hanoi_command()) == judging::Verdict::accepted);
  REQUIRE(get_verdict("echo 2") == judging::Verdict::wrong_answer);
  REQUIRE(get_verdict("echo 1") == judging::Verdict::wrong_answer);
  REQUIRE(get_verdict(make_hanoi_command("; exit 3")) == judging::Verdict::runtime_error);
}

TEST_CASE("the judge passes all of the solver's stderr through", "[judge]") {
  const ProcessResult result =
      JudgeFixture().run({R"(./mine 16 >&2; printf 'a\033b' >&2; ./mine)", "1"});
  REQUIRE(result.stdout_text == "right\n");
  REQUIRE(describe_first_mismatch(get_hanoi_stdout({"16"}) + "a\033b", result.stderr_text) == "");
}

TEST_CASE("the judge kills the solver at the first differing line", "[judge]") {
  const JudgeFixture judge;
  const auto require_mismatch = [&](const char* solver, const std::string& expected_report) {
    REQUIRE(judge.require_rejected({add_background_child(solver), "20"}, 1, expected_report) == "");
  };
  require_mismatch("echo 2; yes ''", format_expected_mismatch(1, R"("1")", R"("2")"));
  require_mismatch("echo 2; sleep 60", format_expected_mismatch(1, R"("1")", R"("2")"));
  require_mismatch("./mine; yes 1", format_expected_mismatch(3, end_of_output, R"("1")"));
  require_mismatch(R"(tr '\0' x </dev/zero)",
                   format_expected_mismatch(1, R"("1")", '"' + std::string(32, 'x') + "\"..."));
}

// The only test that waits for the full limit of 10 s.
TEST_CASE("the judge kills a solver in an infinite loop", "[judge]") {
  const auto start_time = judging::Clock::now();
  const std::string solver = add_background_child("{ ./mine; while :; do :; done; } | cat");
  REQUIRE(JudgeFixture().require_rejected({solver, "3"}, 1, "time limit exceeded (10 s)\n") == "");
  REQUIRE(judging::Clock::now() - start_time >= std::chrono::seconds(10));
}

TEST_CASE("the time limit applies to every blocking state and reports no truncated line",
          "[judge]") {
  for (const std::string& solver :
       Args{"sleep 60", R"(printf '1\n1 fr'; sleep 60)", "yes ''", R"(tr '\0' ' ' </dev/zero)",
            make_hanoi_command("; sleep 60 &"), make_hanoi_command("; exec >&-; sleep 60"),
            "while :; do kill -s STOP $$; done"}) {
    CAPTURE(solver);
    const judging::JudgeConfig config{{HANOI_PROGRAM}, solver, std::chrono::seconds(1)};
    require_timeout_after_one_second(config);
  }
}

TEST_CASE("time spent on the reference solver counts against the time limit", "[judge]") {
  const Args slow_reference_argv = {"sh", "-c", "sleep 2; " + make_hanoi_command()};
  const judging::JudgeConfig config{slow_reference_argv, make_hanoi_command(),
                                    std::chrono::seconds(1)};
  require_timeout_after_one_second(config);
}

TEST_CASE("a suspension of the judge does not count against the time limit", "[judge]") {
  const std::string suspend_command = "kill -s STOP $PPID; sleep 2; kill -s CONT $PPID; ";
  const judging::JudgeConfig config{
      {HANOI_PROGRAM}, suspend_command + make_hanoi_command(), std::chrono::seconds(2)};
  REQUIRE(evaluate_in_child_process([&] { return is_accepted(config); }));
}

TEST_CASE("a suspension immediately after fork leaves no process stopped", "[judge]") {
  const judging::JudgeConfig config{
      {HANOI_PROGRAM}, make_hanoi_command(), std::chrono::seconds(10)};
  REQUIRE(evaluate_in_child_process([&] {
    const auto handle_fork_in_parent = [] { waitpid(0, nullptr, WUNTRACED); };
    const auto handle_fork_in_child = [] { std::raise(SIGSTOP); };
    pthread_atfork(nullptr, handle_fork_in_parent, handle_fork_in_child);
    return is_accepted(config);
  }));
}

TEST_CASE("the judge waits for a child that holds stdout open and kills other children",
          "[judge]") {
  const JudgeFixture judge;
  judge.require_accepted({"read n; { sleep 1; ./mine $n; } &", "1"});
  judge.require_accepted({add_background_child("./mine"), "3"});
}

TEST_CASE("a signal terminates both the judge and the solver", "[judge]") {
  JudgeFixture judge;
  require_termination_by_signals("$PPID", judge);
  judge.command_prefix = "trap '' HUP; exec";  // As nohup does.
  judge.require_accepted({"kill -s HUP $PPID; ./mine", "3"});
}

#ifdef __linux__
TEST_CASE("a signal to the judge's process group terminates the solver", "[judge]") {
  JudgeFixture judge;
  judge.command_prefix = "exec setsid";  // Keeps the test process out of the signalled group.
  require_termination_by_signals("-$PPID", judge);
}
#endif

TEST_CASE("the judge runs with stdin closed and fails with stdout closed", "[judge]") {
  JudgeFixture judge;
  judge.command_prefix = "exec <&-";
  judge.require_accepted({"./mine", "3"});
  judge.command_prefix = "exec >&-";
  judge.require_judge_error({"./mine", "3"}, "write error");
}

#ifdef __linux__
TEST_CASE("a solver can write to a terminal with TOSTOP set", "[judge]") {
  const int terminal_descriptor = posix_openpt(O_RDWR | O_NOCTTY);
  REQUIRE(unlockpt(terminal_descriptor) == 0);
  JudgeFixture judge;
  judge.command_prefix = R"(exec setsid sh -c 'exec 2<>"$0"; stty tostop <&2 && exec "$@"' )" +
                         quote_shell_argument(ptsname(terminal_descriptor));
  judge.require_accepted({"echo note >&2; ./mine", "2"});
  close(terminal_descriptor);
}
#endif

// This is why the judge cannot end sh's options in the usual way, with `sh -c -- COMMAND`.
TEST_CASE("the judge supports a sh that executes the argument after -c as on FreeBSD", "[judge]") {
  JudgeFixture judge;
  write_script(judge.root / "sh", R"(eval "$2")");
  judge.command_prefix = "PATH=..:$PATH; exec";
  judge.require_accepted({"./mine", "3"});
  judge.require_judge_error({"--mine", "3"}, "cannot execute");
}

TEST_CASE("a command that cannot be executed gets no verdict", "[judge]") {
  const JudgeFixture judge;
  std::ofstream(judge.root / "user/mine.cpp") << "int main() {}\n";
  for (const std::string command : {"pyhton3 x.py", "mine", "./mine.cpp", "--mine"}) {
    judge.require_judge_error({command, "3"}, "cannot execute \"" + command + '"');
  }
  // These commands are executed, so status 127 is a runtime error.
  const std::string status = "exit status 127\n";
  judge.require_rejected({"./mine; exit 127", "3"}, 1, status);
  judge.require_rejected({"echo; exit 127", "3"}, 1,
                         format_expected_mismatch(2, R"("1")", end_of_output) + status);
  judge.require_rejected({"read n; [ $n = 1 ] || exit 127; ./mine 1", "3"}, 2,
                         format_expected_mismatch(1, R"("3")", end_of_output) + status);
}

TEST_CASE("the judge's help describes its operands and exit statuses", "[judge]") {
  const std::string help = require_success(JudgeFixture().run({"--help"}));
  for (const char* substring :
       {"\n  COMMAND ", "10 s", "\n  LAST_N ", "from 1 to 25", "0 right, 1 wrong, 2 no verdict"}) {
    CAPTURE(substring);
    REQUIRE(contains(help, substring));
  }
}

TEST_CASE("the judge rejects invalid arguments", "[judge]") {
  const JudgeFixture judge;
  const std::string usage = "tests/judge COMMAND LAST_N [OPTION...]";
  for (const Args& args : {Args{}, Args{"./mine"}, Args{"", "3"}}) {
    judge.require_judge_error(args, usage);
  }
  judge.require_judge_error({}, "missing operand COMMAND");
  judge.require_judge_error({"./mine"}, "missing operand LAST_N");
  for (const char* n : {"0", "26", "-1", "", "x", "2.5", "1\n2", "18446744073709551617"}) {
    judge.require_judge_error({"./mine", n}, "from 1 to 25");
  }
  judge.require_judge_error({"./mine", "3", "--bogus"},
                            "unrecognized option \"--bogus\"; use " + usage);
  judge.require_judge_error({"./mine", "3", "--format"}, "option --format requires an argument");
  judge.require_judge_error({"./mine", "3", "4"}, "extra operand \"4\"; use " + usage);
  for (const char* option : {"-h", "--help", "--version"}) {
    judge.require_judge_error({"./mine", "3", option}, "no moves");
  }
}

TEST_CASE("the judge runs through absolute and relative and chained symlinks", "[judge]") {
  JudgeFixture judge;
  const fs::path bin_directory = judge.root / "user/my bin";
  fs::create_directory(bin_directory);
  fs::create_symlink(judge.root / "tests/judge", bin_directory / "absolute");
  fs::create_symlink("../../tests/judge", bin_directory / "relative");
  fs::create_symlink("relative", bin_directory / "chain");
  fs::create_directory_symlink("../../tests", bin_directory / "directory");
  for (const std::string link : {"absolute", "relative", "chain", "directory/judge"}) {
    CAPTURE(link);
    judge.script_path = "my bin/" + link;
    judge.require_accepted({"./mine", "3"});
  }
  judge.command_prefix = "PATH=" + quote_shell_argument(bin_directory) + ":$PATH; exec";
  judge.script_path = "chain";
  judge.require_rejected({"./mine; exit 3", "3"}, 1, "exit status 3\n");
}

TEST_CASE("a copy of the judge reports the build directory that it searched", "[judge]") {
  JudgeFixture judge;
  const fs::path bin_directory = judge.root / "\033左\n %s\\c" / "bin";
  fs::create_directories(bin_directory);
  judge.script_path = bin_directory / "judge";
  fs::copy_file(HANOI_SOURCE_DIR "tests/judge", judge.script_path);
  const std::string expected_path = fs::canonical(judge.root) / "?左? %s\\c/build";
  judge.require_judge_error({"./mine", "3"}, "not built in \"" + expected_path + '"');
}

TEST_CASE("the judge gives no verdict if the build is incomplete or the reference fails",
          "[judge]") {
  for (const char* program : {"build/hanoi", "build/judging/hanoi_judge"}) {
    const JudgeFixture judge;
    fs::remove(judge.root / program);
    judge.require_judge_error({"./mine", "3"}, "not built");
  }
  const JudgeFixture judge;
  fs::remove(judge.root / "build/hanoi");
  write_script(judge.root / "build/hanoi", "exit 1");
  judge.require_judge_error({"true", "3"}, "build/hanoi exited with status 1");
}
