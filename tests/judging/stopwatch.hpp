// Measures wall-clock time, excluding periods in which the judge is suspended (SIGTSTP).
#ifndef HANOI_JUDGING_STOPWATCH_HPP
#define HANOI_JUDGING_STOPWATCH_HPP

#include <algorithm>
#include <chrono>

namespace judging {

using Clock = std::chrono::steady_clock;

// A running judge samples the clock more often than this, so a longer interval is a suspension.
constexpr std::chrono::milliseconds max_sample_interval(250);

class Stopwatch {
 public:
  explicit Stopwatch(Clock::time_point start) : last_sample_time_(start) {}

  Clock::duration update_elapsed(Clock::time_point now) {
    elapsed_ += std::min<Clock::duration>(now - last_sample_time_, max_sample_interval);
    last_sample_time_ = now;
    return elapsed_;
  }

 private:
  Clock::time_point last_sample_time_;
  Clock::duration elapsed_ = Clock::duration::zero();
};

}  // namespace judging

#endif
