// Runs a program with a time limit and kills its process group afterwards. Requires POSIX.
#ifndef HANOI_JUDGING_SUBPROCESS_HPP
#define HANOI_JUDGING_SUBPROCESS_HPP

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <string>
#include <system_error>
#include <vector>

#include "stopwatch.hpp"

namespace judging {

template <class ReturnValue>
ReturnValue check_syscall(ReturnValue result, const char* syscall_name) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), syscall_name);
  return result;
}

struct Pipe {
  int read_end;
  int write_end;

  // Both ends are close-on-exec and above 2, in case the judge's standard streams are closed.
  Pipe() {
    int descriptors[2];
    check_syscall(pipe(descriptors), "pipe");
    read_end = check_syscall(fcntl(descriptors[0], F_DUPFD_CLOEXEC, 3), "pipe");
    write_end = check_syscall(fcntl(descriptors[1], F_DUPFD_CLOEXEC, 3), "pipe");
    for (const int descriptor : descriptors) close(descriptor);
  }
  // A copy would close the descriptors twice.
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(read_end);
    close_write_end();
  }

  void close_write_end() {
    if (write_end >= 0) close(write_end);
    write_end = -1;
  }
};

// The destructor kills the child's process group, but does not run if a signal kills the judge.
// So a second child, the watchdog, reads the group ID from watchdog_pipe_, and kills that group at
// EOF, which occurs when the judge terminates. This needs no signal handlers and covers SIGKILL.
class Subprocess {
 public:
  // `input` must fit in the pipe buffer.
  Subprocess(const std::vector<std::string>& args, const std::string& input, Stopwatch& stopwatch,
             Clock::duration time_limit)
      : stopwatch_(stopwatch), time_limit_(time_limit) {
    std::signal(SIGCHLD, SIG_DFL);  // SIG_IGN would discard the exit status.
    watchdog_pid_ = check_syscall(fork(), "fork");
    if (watchdog_pid_ == 0) run_watchdog();
    create_process_group(watchdog_pid_);  // It must survive a signal to the judge's group.

    Pipe stdin_pipe;
    check_syscall(write(stdin_pipe.write_end, input.data(), input.size()), "write");
    stdin_pipe.close_write_end();
    child_pid_ = check_syscall(fork(), "fork");
    if (child_pid_ == 0) exec_child(args, stdin_pipe);
    // The child also calls setpgid, because either process may be scheduled first.
    create_process_group(child_pid_);
    stdout_pipe_.close_write_end();
  }

  ~Subprocess() {
    for (const pid_t group_id : {child_pid_, watchdog_pid_}) {
      kill(-group_id, SIGKILL);
      waitpid(group_id, nullptr, 0);
    }
  }

  // Returns the number of bytes read, or 0 at EOF or on timeout.
  std::size_t read_output(char* buffer, std::size_t size) {
    constexpr int poll_interval_ms = 50;
    static_assert(poll_interval_ms < max_sample_interval.count(),
                  "poll_interval_ms must be less than max_sample_interval");
    pollfd poll_request = {stdout_pipe_.read_end, POLLIN, 0};
    while (!update_timeout_state()) {
      if (poll(&poll_request, 1, poll_interval_ms) <= 0) continue;
      return static_cast<std::size_t>(check_syscall(read(poll_request.fd, buffer, size), "read"));
    }
    return 0;
  }

  // Returns the exit status (128 + the signal number if killed), or -1 on timeout.
  int wait_for_exit() {
    while (!update_timeout_state()) {
      int status = 0;
      if (check_syscall(waitpid(child_pid_, &status, WNOHANG), "waitpid") == child_pid_) {
        return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
      }
      poll(nullptr, 0, /*timeout_ms*/ 1);
    }
    return -1;
  }

  bool has_timed_out() const { return has_timed_out_; }

 private:
  static void create_process_group(pid_t child) {
    setpgid(child, child);
    // SIGTSTP may have stopped the child in the old group, where `fg` no longer reaches it.
    kill(child, SIGCONT);
  }

  // Samples the clock. Returns true if the time limit is exceeded.
  bool update_timeout_state() {
    has_timed_out_ = stopwatch_.update_elapsed(Clock::now()) >= time_limit_;
    return has_timed_out_;
  }

  [[noreturn]] void run_watchdog() {
    // The watchdog has the judge's process name, and must survive `killall hanoi_judge`.
    sigset_t all_signals;
    sigfillset(&all_signals);
    sigprocmask(SIG_BLOCK, &all_signals, nullptr);
    stdout_pipe_.close_write_end();
    watchdog_pipe_.close_write_end();
    pid_t group_id = 0;
    while (read(watchdog_pipe_.read_end, &group_id, sizeof group_id) > 0) continue;
    if (group_id != 0) kill(-group_id, SIGKILL);
    _exit(0);
  }

  [[noreturn]] void exec_child(const std::vector<std::string>& args, const Pipe& stdin_pipe) const {
    const pid_t group_id = getpid();
    setpgid(group_id, group_id);
    if (write(watchdog_pipe_.write_end, &group_id, sizeof group_id) < 0) _exit(126);
    dup2(stdin_pipe.read_end, STDIN_FILENO);
    dup2(stdout_pipe_.write_end, STDOUT_FILENO);

    const rlimit core_limit = {0, 0};
    setrlimit(RLIMIT_CORE, &core_limit);
    // With `stty tostop`, a background process group is stopped when it writes to stderr.
    termios terminal_attributes = {};
    tcgetattr(STDERR_FILENO, &terminal_attributes);
    if ((terminal_attributes.c_lflag & TOSTOP) != 0) std::signal(SIGTTOU, SIG_IGN);

    std::vector<char*> argv(args.size() + 1, nullptr);
    for (std::size_t index = 0; index < args.size(); ++index) {
      argv[index] = const_cast<char*>(args[index].c_str());
    }
    execvp(argv[0], argv.data());
    _exit(127);
  }

  Stopwatch& stopwatch_;
  Clock::duration time_limit_;
  bool has_timed_out_ = false;
  Pipe stdout_pipe_;
  Pipe watchdog_pipe_;
  pid_t watchdog_pid_;
  pid_t child_pid_;
};

}  // namespace judging

#endif
