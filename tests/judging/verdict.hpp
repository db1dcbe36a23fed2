// Runs the solver and the reference solver for one n, and decides the verdict.
#ifndef HANOI_JUDGING_VERDICT_HPP
#define HANOI_JUDGING_VERDICT_HPP

#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include "comparator.hpp"
#include "line_reader.hpp"
#include "stopwatch.hpp"
#include "subprocess.hpp"
#include "text.hpp"

namespace judging {

struct JudgeConfig {
  std::vector<std::string> reference_argv;  // The path of hanoi, followed by its options.
  std::string solver_command;               // Run by sh.
  std::chrono::seconds time_limit;          // For each n.
};

enum class Verdict { accepted, wrong_answer, runtime_error, time_limit_exceeded };

struct TestResult {
  Verdict verdict;
  std::string report;  // Newline-terminated lines that explain the verdict.
};

inline LineReader::ReadCallback make_stdout_callback(Subprocess& process) {
  return [&process](char* buffer, std::size_t size) { return process.read_output(buffer, size); };
}

// Returns the verdict for `n`. Throws if the solver cannot be executed or the reference fails.
inline TestResult run_test_case(const JudgeConfig& config, int n) {
  const std::string input = std::to_string(n) + '\n';
  // Shared, so that time spent reading the reference is not mistaken for a suspension.
  Stopwatch stopwatch(Clock::now());
  Subprocess reference(config.reference_argv, input, stopwatch, Clock::duration::max());
  // The leading space stops sh from parsing a command such as "--mine" as an option.
  Subprocess solver({"sh", "-c", ' ' + config.solver_command}, input, stopwatch, config.time_limit);
  LineReader expected(make_stdout_callback(reference));
  LineReader actual(make_stdout_callback(solver));
  find_first_mismatch(expected, actual);
  const int reference_status = expected.is_at_eof() ? reference.wait_for_exit() : 0;
  if (reference_status != 0) {
    throw std::runtime_error("reference solver " + hanoi::escape_bytes(config.reference_argv[0]) +
                             " exited with status " + std::to_string(reference_status));
  }

  const std::string mismatch_report = describe_mismatch(expected, actual, solver.has_timed_out());
  // Before EOF there is a mismatch. The output may be unbounded, so do not wait for the exit.
  if (!actual.is_at_eof()) return {Verdict::wrong_answer, mismatch_report};

  const int status = solver.wait_for_exit();
  if (solver.has_timed_out()) {
    const std::string seconds = std::to_string(config.time_limit.count());
    return {Verdict::time_limit_exceeded,
            mismatch_report + "time limit exceeded (" + seconds + " s)\n"};
  }
  // The shell exits with 126 if a command is not executable, and with 127 if it is not found.
  const bool is_output_empty = actual.get_line_number() == 1 && actual.get_line().empty();
  if (n == 1 && is_output_empty && (status == 126 || status == 127)) {
    throw std::runtime_error("cannot execute " + hanoi::quote_excerpt(config.solver_command) +
                             " (shell status " + std::to_string(status) + ")");
  }
  if (status != 0) {
    return {Verdict::runtime_error,
            mismatch_report + "exit status " + std::to_string(status) + '\n'};
  }
  return {mismatch_report.empty() ? Verdict::accepted : Verdict::wrong_answer, mismatch_report};
}

}  // namespace judging

#endif
