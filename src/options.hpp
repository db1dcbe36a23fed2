// Parses argv into Options. Throws UsageError.
#ifndef HANOI_OPTIONS_HPP
#define HANOI_OPTIONS_HPP

#include <cctype>
#include <cstring>
#include <string>
#include <vector>

#include "format.hpp"
#include "input.hpp"
#include "pegs.hpp"
#include "text.hpp"
#include "usage_error.hpp"

namespace hanoi {

constexpr const char* version = "2.5.3";  // CMakeLists.txt reads this line.
constexpr const char* usage =
    "hanoi [--format FORMAT] [--pegs PEGS] [--no-count] [--iterative] [-h] [n]";

inline std::string get_version_text() { return std::string("hanoi ") + version + '\n'; }

inline std::string get_help_text() {
  std::string text = std::string("Usage: ") + usage + '\n';
  text += "Print the optimal move sequence for n disks; n is " + describe_valid_n() + R"(.
With no operand, read n from the first non-blank line of standard input.

  --format FORMAT  a format name listed below, or a template with any of
                   {step}, {disk}, {from} and {to} (pegs ABC, count line)
  --pegs PEGS      the start, spare and goal pegs: XYZ or left,middle,right
  --no-count       omit the move count line
  --iterative      use the non-recursive algorithm; the output is identical
  -h, --help       display this help and exit
  --version        output version information and exit

Example: echo 3 | hanoi --format '{from} -> {to}' --pegs abc --no-count
Exit status: 0 success, 1 write error, 2 invalid input or options

)";
  for (const auto& named_format : named_formats) {
    text += std::string(named_format.name) + ": " + named_format.spec.move_template + " (pegs " +
            named_format.spec.peg_spec +
            (named_format.spec.has_count_line ? ", count line)\n" : ", no count line)\n");
  }
  return text + "Default template: " + default_format_spec.move_template + '\n';
}

enum class Action { print_solution, print_help, print_version };

struct Options {
  Action action = Action::print_solution;
  Format format = {};
  bool iterative = false;
  int n = -1;  // Negative if n must be read from stdin.
};

// A dash followed by a digit is an operand, so that "-1" is reported as an invalid n.
inline bool is_option(const std::string& arg) {
  return arg[0] == '-' && std::isdigit(static_cast<unsigned char>(arg[1])) == 0;
}

// Returns the value of the option argv[index]: the text after '=', or else the next argument,
// in which case `index` is advanced.
inline const char* consume_option_value(const char* const* argv, int& index,
                                        const std::string& expected) {
  if (const char* const equals = std::strchr(argv[index], '=')) return equals + 1;
  if (argv[index + 1] == nullptr) {
    throw UsageError(std::string("option ") + argv[index] + " requires an argument", expected);
  }
  return argv[++index];
}

// Values are validated last, so that --help and --version take precedence over invalid ones.
// Error messages show `synopsis`; tests/judge passes its own.
inline Options parse_options(int argc, const char* const* argv, const char* synopsis = usage) {
  Options options;
  FormatSpec format_spec = default_format_spec;
  const char* peg_spec = nullptr;
  bool omit_count_line = false;
  std::vector<std::string> operands;
  for (int index = 1; index < argc; ++index) {
    const std::string arg = argv[index];
    const std::string name = arg.substr(0, arg.find('='));
    if (name == "--format") {
      format_spec = resolve_format(consume_option_value(argv, index, describe_valid_formats()));
    } else if (name == "--pegs") {
      peg_spec = consume_option_value(argv, index, describe_valid_pegs());
    } else if (arg == "--no-count") {
      omit_count_line = true;
    } else if (arg == "--iterative") {
      options.iterative = true;
    } else if (arg == "-h" || arg == "--help") {
      options.action = Action::print_help;
      return options;
    } else if (arg == "--version") {
      options.action = Action::print_version;
      return options;
    } else if (arg == "--") {
      while (++index < argc) operands.emplace_back(argv[index]);
    } else if (is_option(arg)) {
      throw UsageError("unrecognized option " + quote_excerpt(arg), synopsis);
    } else {
      operands.push_back(arg);
    }
  }
  if (!operands.empty()) options.n = parse_n(operands[0]);
  if (operands.size() > 1) {
    throw UsageError("extra operand " + quote_excerpt(operands[1]), synopsis);
  }
  // Applied last, so that they override --format in any argument order.
  if (peg_spec != nullptr) format_spec.peg_spec = peg_spec;
  if (omit_count_line) format_spec.has_count_line = false;
  options.format = parse_format(format_spec);
  return options;
}

}  // namespace hanoi

#endif
