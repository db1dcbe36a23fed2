// The exception for invalid options and invalid or unreadable input (exit status 2).
#ifndef HANOI_USAGE_ERROR_HPP
#define HANOI_USAGE_ERROR_HPP

#include <stdexcept>
#include <string>

namespace hanoi {

struct UsageError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
  UsageError(const std::string& cause, const std::string& expected)
      : std::invalid_argument(cause + "; use " + expected) {}
};

}  // namespace hanoi

#endif
