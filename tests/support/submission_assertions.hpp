// Runs the compiled submission files and asserts on their output and exit status.
#ifndef HANOI_TESTS_SUBMISSION_ASSERTIONS_HPP
#define HANOI_TESTS_SUBMISSION_ASSERTIONS_HPP

#include <string>

#include "shell.hpp"

// Each named format has a short submission file of the same name.
Args get_format_names();

// Returns the quoted path of the executable `name`.
std::string make_submission_command(const std::string& name);

// Runs an executable built by the CMake files in tests/submission/.
ProcessResult run_submission(const std::string& name, const std::string& input,
                             const Args& args = {});

// Requires the submission `name` to print the same as hanoi with `args`.
void require_output_matches_cli(const std::string& name, const Args& args);

// Requires exit status 1 on /dev/full, in every buffering mode of stdout. Linux only.
void require_failure_on_full_disk(const std::string& name, const std::string& input);

#endif
