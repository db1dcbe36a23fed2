// Formatted lines whose step numbers are overwritten in place, which is faster than reformatting.
#ifndef HANOI_LINE_BLOCK_HPP
#define HANOI_LINE_BLOCK_HPP

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace hanoi {

inline char get_last_digit(std::uint64_t number) { return static_cast<char>('0' + number % 10); }

// Returns the concatenation of "0000" to "9999".
inline std::string make_four_digit_table() {
  std::string text(40000, '0');
  for (unsigned number = 0, offset = 0; number < 10000; ++number) {
    for (const unsigned power_of_ten : {1000U, 100U, 10U, 1U}) {
      text[offset++] = get_last_digit(number / power_of_ten);
    }
  }
  return text;
}

// The lines of consecutive moves, numbered from `first_step`.
class LineBlock {
 public:
  explicit LineBlock(std::uint64_t first_step = 1) : first_step_(first_step) {
    while (leading_power_of_ten_ <= first_step / 10) leading_power_of_ten_ *= 10;
  }

  const std::string& get_text() const { return text_; }
  std::size_t get_line_count() const { return line_count_; }

  void append_text(const std::string& text) { text_ += text; }

  void append_step_number() {
    text_ += std::to_string(first_step_ + line_count_);
    step_fields_.push_back({line_count_, text_.size()});
  }

  void end_line() {
    text_ += '\n';
    ++line_count_;
  }

  // Renumbers the lines from `first_step`, which must not be less than the current first step.
  // Returns false, and changes nothing, if that would change the width of a step field.
  bool try_renumber(std::uint64_t first_step) {
    if (step_fields_.empty()) return true;
    const std::uint64_t last_step = first_step + line_count_ - 1;
    if (last_step / 10 >= leading_power_of_ten_) return false;
    if (can_use_digit_table(first_step, last_step)) {  // The common case.
      copy_last_four_digits(first_step);
      write_changed_digits(first_step, last_step, /*digit_position=*/5, /*power_of_ten=*/10000);
    } else {
      write_changed_digits(first_step, last_step, /*digit_position=*/1, /*power_of_ten=*/1);
    }
    first_step_ = first_step;
    return true;
  }

 private:
  struct StepField {
    std::size_t line_index;
    std::size_t end_offset;  // The offset in text_ one past the last digit.
  };

  // The last four digits form a contiguous range of the four-digit table if the steps have at least
  // five digits and differ only in the last four. That holds for the steps 52340 to 52850, but not
  // for 59900 to 60410 or for 340 to 850.
  static bool can_use_digit_table(std::uint64_t first_step, std::uint64_t last_step) {
    return first_step >= 10000 && first_step / 10000 == last_step / 10000;
  }

  void copy_last_four_digits(std::uint64_t first_step) {
    static const std::string table = make_four_digit_table();
    const char* const digits = table.data() + first_step % 10000 * 4;
    char* const text = &text_.front();
    for (const StepField field : step_fields_) {
      std::memcpy(text + field.end_offset - 4, digits + field.line_index * 4, 4);
    }
  }

  // Writes digits from right to left, starting at `digit_position` (1 is the units digit), whose
  // weight is `power_of_ten`. Stops at the common prefix of first_step_ and last_step, because
  // every step between them has that prefix too.
  void write_changed_digits(std::uint64_t first_step, std::uint64_t last_step,
                            std::size_t digit_position, std::uint64_t power_of_ten) {
    char* const text = &text_.front();
    for (; first_step_ / power_of_ten != last_step / power_of_ten;
         ++digit_position, power_of_ten *= 10) {
      for (const StepField field : step_fields_) {
        const std::uint64_t step = first_step + field.line_index;
        text[field.end_offset - digit_position] = get_last_digit(step / power_of_ten);
      }
    }
  }

  std::uint64_t first_step_;
  std::uint64_t leading_power_of_ten_ = 1;  // 100 if first_step_ is 365.
  std::size_t line_count_ = 0;
  std::string text_;
  std::vector<StepField> step_fields_;
};

}  // namespace hanoi

#endif
