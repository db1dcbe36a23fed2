#include "files.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace {

namespace fs = std::filesystem;

struct TempDirectory {
  fs::path path = fs::temp_directory_path() / ("hanoi-" + std::to_string(std::random_device()()));
  TempDirectory() { fs::create_directory(path); }
  ~TempDirectory() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
};

}  // namespace

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::string get_temp_path(const std::string& name) {
  static const TempDirectory temp_directory;
  return (temp_directory.path / name).string();
}

std::string create_project_root(const std::string& name) {
  const fs::path root = get_temp_path(name);
  fs::remove_all(root);
  fs::create_directories(root / "build");
  fs::create_symlink(HANOI_PROGRAM, root / "build/hanoi");
  return root.string();
}

void write_script(const std::string& path, const std::string& shell_code) {
  std::ofstream(path) << "#!/bin/sh\n" << shell_code << '\n';
  fs::permissions(path, fs::perms::owner_all);
}
