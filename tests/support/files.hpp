// Reads and creates the files that the tests use.
#ifndef HANOI_TESTS_FILES_HPP
#define HANOI_TESTS_FILES_HPP

#include <string>

// Throws if the file is missing.
std::string read_file(const std::string& path);

// Returns a path in a per-process temporary directory, which is removed at exit.
std::string get_temp_path(const std::string& name);

// Recreates the temporary directory `name`, with only a symlink build/hanoi. Returns its path.
std::string create_project_root(const std::string& name);

// Creates an executable sh script.
void write_script(const std::string& path, const std::string& shell_code);

#endif
