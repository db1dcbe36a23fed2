// A BufferedWriter on a temporary file that a test can read back.
#ifndef HANOI_TESTS_TEMP_FILE_WRITER_HPP
#define HANOI_TESTS_TEMP_FILE_WRITER_HPP

#include <cstdio>
#include <string>

#include "buffered_writer.hpp"
#include "catch.hpp"
#include "files.hpp"

inline std::FILE* open_for_writing(const std::string& path) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  REQUIRE(file != nullptr);
  return file;
}

struct TempFileWriter {
  std::string path = get_temp_path("output");
  hanoi::BufferedWriter writer{open_for_writing(path)};

  std::string close_and_read() {
    writer.close();
    return read_file(path);
  }
};

#endif
