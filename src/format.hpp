// The named formats and the template tokenizer.
#ifndef HANOI_FORMAT_HPP
#define HANOI_FORMAT_HPP

#include <cctype>
#include <string>
#include <vector>

#include "pegs.hpp"
#include "text.hpp"
#include "usage_error.hpp"

namespace hanoi {

// An unparsed format.
struct FormatSpec {
  const char* move_template;
  const char* peg_spec;  // Start, spare and goal pegs, in the syntax of --pegs.
  bool has_count_line;
};

// The first entry is the default. Users store golden files, so an entry must never change.
constexpr struct {
  const char* name;
  FormatSpec spec;
} named_formats[] = {
    {"codevs", {"{disk} from {from} to {to}", "ABC", true}},
    {"cses", {"{from} {to}", "123", true}},
    {"numbered", {"{step}: Move Disk {disk} from {from} to {to}", "ABC", false}},
};

#ifndef HANOI_FORMAT  // fast.cpp defines its own default.
#define HANOI_FORMAT named_formats[0].spec
#endif
constexpr FormatSpec default_format_spec = HANOI_FORMAT;

// Returns the format named `value`, or else a format with `value` as its template.
inline FormatSpec resolve_format(const char* value) {
  for (const auto& named_format : named_formats) {
    if (std::string(named_format.name) == value) return named_format.spec;
  }
  return {value, "ABC", true};
}

// "{from} -> {to}" is three tokens: the field from, the literal " -> " and the field to.
struct Token {
  enum Kind { literal, step, disk, from, to } kind;
  std::string text;  // Empty unless kind is literal.
};

// A parsed and validated format.
struct Format {
  std::vector<Token> tokens;
  PegNames peg_names;
  bool has_count_line;
};

constexpr std::size_t max_template_kib = 1;
constexpr std::size_t max_template_bytes = max_template_kib * 1024;

inline std::string describe_valid_formats() {
  std::string names;
  for (const auto& named_format : named_formats) names += named_format.name + std::string(", ");
  return names + "or a template of up to " + std::to_string(max_template_kib) +
         " KiB with {step}, {disk}, {from} or {to}";
}

inline bool has_balanced_braces(const std::string& text) {
  int depth = 0;
  for (const char byte : text) {
    if (byte == '{') ++depth;
    if (byte == '}') --depth;
    if (depth < 0) return false;
  }
  return depth == 0;
}

// Returns the field that starts at text[offset], or "" if there is none. A field is an innermost
// pair of braces whose content starts with a letter, after optional spaces. This also matches
// typos such as "{ to }" and "{step:5}", so that they are rejected instead of printed.
inline std::string match_field(const std::string& text, std::size_t offset) {
  if (text[offset] != '{') return "";
  const std::size_t end = text.find_first_of("{}", offset + 1);
  if (end == std::string::npos || text[end] != '}') return "";
  const char first_character = text[text.find_first_not_of(' ', offset + 1)];
  return std::isalpha(static_cast<unsigned char>(first_character)) != 0
             ? text.substr(offset, end + 1 - offset)
             : "";
}

inline UsageError make_invalid_format_error(const std::string& text, const std::string& detail) {
  return {"invalid --format " + quote_excerpt(text) + ": " + detail, describe_valid_formats()};
}

// `text` is the template that contains `field`, for the error message.
inline Token::Kind parse_field_kind(const std::string& field, const std::string& text) {
  if (field == "{step}") return Token::step;
  if (field == "{disk}") return Token::disk;
  if (field == "{from}") return Token::from;
  if (field == "{to}") return Token::to;
  throw make_invalid_format_error(text, "unknown field " + quote_excerpt(field));
}

inline std::vector<Token> parse_template(const std::string& text) {
  if (text.size() > max_template_bytes) {
    throw make_invalid_format_error(text, std::to_string(text.size()) +
                                              " bytes exceeds the limit of " +
                                              std::to_string(max_template_bytes));
  }
  if (!has_balanced_braces(text)) throw make_invalid_format_error(text, "unbalanced braces");
  std::vector<Token> tokens;
  std::string literal;  // The text since the last field.
  for (std::size_t offset = 0; offset < text.size();) {
    const std::string field = match_field(text, offset);
    if (field.empty()) {
      literal += text[offset++];
      continue;
    }
    if (!literal.empty()) tokens.push_back({Token::literal, literal});
    literal.clear();
    tokens.push_back({parse_field_kind(field, text), ""});
    offset += field.size();
  }
  if (tokens.empty()) throw make_invalid_format_error(text, "not a format name, and has no field");
  if (!literal.empty()) tokens.push_back({Token::literal, literal});
  return tokens;
}

inline Format parse_format(const FormatSpec& spec) {
  // Parsed first, so that invalid pegs are reported before an invalid template.
  const PegNames peg_names = parse_pegs(spec.peg_spec);
  return {parse_template(spec.move_template), peg_names, spec.has_count_line};
}

}  // namespace hanoi

#endif
