// Peg indices, and the parser for peg names.
#ifndef HANOI_PEGS_HPP
#define HANOI_PEGS_HPP

#include <algorithm>
#include <string>
#include <vector>

#include "text.hpp"
#include "usage_error.hpp"

namespace hanoi {

// The solver operates on indices. Names are looked up only for printing.
enum PegIndex { start, spare, goal };
using PegNames = std::vector<std::string>;

inline PegIndex get_third_peg(PegIndex first_peg, PegIndex second_peg) {
  return static_cast<PegIndex>(start + spare + goal - first_peg - second_peg);
}

constexpr std::size_t max_peg_name_bytes = 32;

inline std::string describe_valid_pegs() {
  return "three different printable ASCII characters without a comma, as in XYZ, or three "
         "different names of 1 to " +
         std::to_string(max_peg_name_bytes) +
         " bytes without control characters, as in left,middle,right";
}

// Splits "XYZ" into X, Y and Z, and "left, middle, right" into left, middle and right.
inline PegNames split_pegs(const std::string& peg_spec) {
  const bool has_comma = peg_spec.find(',') != std::string::npos;
  if (!has_comma && peg_spec.size() == 3 && is_printable_ascii(peg_spec)) {
    return {{peg_spec[0]}, {peg_spec[1]}, {peg_spec[2]}};
  }
  PegNames names(1);
  for (const char byte : peg_spec) {
    if (byte == ',') {
      names.emplace_back();
    } else {
      names.back() += byte;
    }
  }
  for (std::string& name : names) name = trim_bom_and_whitespace(name);
  return names;
}

inline PegNames parse_pegs(const std::string& peg_spec) {
  PegNames names = split_pegs(peg_spec);
  const auto is_valid = [&](const std::string& name) {
    const bool is_unique = std::count(names.begin(), names.end(), name) == 1;
    return is_unique && !name.empty() && name.size() <= max_peg_name_bytes &&
           !has_control_character(name);
  };
  if (names.size() != 3 || !std::all_of(names.begin(), names.end(), is_valid)) {
    throw UsageError("invalid --pegs " + quote_excerpt(peg_spec), describe_valid_pegs());
  }
  return names;
}

}  // namespace hanoi

#endif
