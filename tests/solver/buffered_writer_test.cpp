#include "buffered_writer.hpp"

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/temp_file_writer.hpp"
#include "support/text_diff.hpp"

TEST_CASE("less than one block stays buffered after a long write", "[solver][output]") {
  const std::string text(5 * hanoi::file_block_bytes + 1, 'x');
  TempFileWriter file;
  file.writer.write(text);
  REQUIRE(text.size() - read_file(file.path).size() < hanoi::file_block_bytes);
  REQUIRE(describe_first_mismatch(text, file.close_and_read()) == "");
}
