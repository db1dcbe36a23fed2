#include "shell.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#ifndef _WIN32
#include <sys/wait.h>
#endif

#include "files.hpp"

namespace {

std::string read_captured_output(const std::string& path) {
  std::string text = read_file(path);
#ifdef _WIN32
  std::string normalized;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text.compare(index, 2, "\r\n") != 0) normalized += text[index];
  }
  text = normalized;
#endif
  return text;
}

}  // namespace

std::string quote_shell_argument(const std::string& text) {
#ifdef _WIN32
  const std::string quote = "\"";
  const std::string escaped_quote = "\\\"";
#else
  const std::string quote = "'";
  const std::string escaped_quote = "'\\''";
#endif
  std::string escaped;
  for (const char byte : text) escaped += byte == quote[0] ? escaped_quote : std::string{byte};
  return quote + escaped + quote;
}

ProcessResult run_shell(const std::string& command, const std::string& input) {
  const std::string stdin_path = get_temp_path("in");
  const std::string stdout_path = get_temp_path("out");
  const std::string stderr_path = get_temp_path("err");
  std::ofstream(stdin_path, std::ios::binary) << input;
  const std::string redirections = " <" + quote_shell_argument(stdin_path) + " >" +
                                   quote_shell_argument(stdout_path) + " 2>" +
                                   quote_shell_argument(stderr_path);
#ifdef _WIN32
  const int status = std::system(('"' + command + redirections + '"').c_str());
#else
  const std::string script =
      std::string(ulimit_prefix) + "exec" + redirections + "; (" + command + ")";
  const int wait_status = std::system(script.c_str());
  const int status =
      WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
#endif
  return {read_captured_output(stdout_path), read_captured_output(stderr_path), status};
}

ProcessResult run_in_directory(const std::string& directory, const std::string& command) {
  return run_shell("cd " + quote_shell_argument(directory) + " || exit\n" + command);
}

ProcessResult run_program(const std::string& path, const Args& args, const std::string& input) {
  std::string command = quote_shell_argument(std::filesystem::path(path).make_preferred().string());
  for (const std::string& arg : args) command += ' ' + quote_shell_argument(arg);
  return run_shell(command, input);
}

ProcessResult link_programs_into_bin(const std::string& directory, const std::string& names) {
  return run_in_directory(directory, "mkdir bin && for name in " + names +
                                         R"sh(; do ln -s "$(command -v $name)" bin; done)sh");
}
