// Writes text to a stream in blocks. The first write error throws std::system_error.
#ifndef HANOI_BUFFERED_WRITER_HPP
#define HANOI_BUFFERED_WRITER_HPP

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

namespace hanoi {

// Small blocks let a pipe's reader run concurrently. Large blocks are faster for files.
constexpr std::size_t pipe_block_bytes = 8192;
constexpr std::size_t file_block_bytes = 131072;

class BufferedWriter {
 public:
  explicit BufferedWriter(std::FILE* file) : file_(file) {
    std::setvbuf(file, nullptr, _IONBF, 0);
    const bool is_pipe = std::ftell(file) < 0;  // A pipe is not seekable.
    block_size_ = is_pipe ? pipe_block_bytes : file_block_bytes;
    buffer_.reserve(2 * block_size_);
  }

  void write(const std::string& text) {
    buffer_ += text;
    while (buffer_.size() >= block_size_) flush_bytes(block_size_);
  }

  void close() {
    flush_bytes(buffer_.size());
    // A network file system may report a write error only on close.
    if (std::fclose(file_) != 0) throw_write_error();
  }

 private:
  [[noreturn]] static void throw_write_error() {
    throw std::system_error(errno, std::generic_category(), "write error");
  }

  void flush_bytes(std::size_t size) {
    if (std::fwrite(buffer_.data(), 1, size, file_) != size || std::fflush(file_) != 0) {
      throw_write_error();
    }
    buffer_.erase(0, size);
  }

  std::FILE* file_;
  std::size_t block_size_;
  std::string buffer_;
};

}  // namespace hanoi

#endif
