#include <footfall/core/text.hpp>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace footfall {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character off the front of `text`.
char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const int size = std::countl_one(lead);
  if (size < 2 || size > 4) return replacement_character;
  char32_t code_point = lead & (0x7FU >> size);
  for (int i = 1; i < size; ++i) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement_character;
    code_point = code_point << 6U | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  constexpr std::array<char32_t, 3> least_for_size{0x80, 0x800, 0x10000};
  const bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
  const bool valid = code_point >= least_for_size[size - 2] && code_point <= 0x10FFFF && !surrogate;
  return valid ? code_point : replacement_character;
}

template <typename Float>
std::string shortest_fixed(Float value) {
  std::array<char, 400> digits;  // the smallest double has 324 decimals
  const auto end =
      std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed);
  return {digits.data(), end.ptr};
}

}  // namespace

std::u32string code_points(std::string_view text) {
  std::u32string result;
  while (!text.empty()) result += take_code_point(text);
  return result;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::string_view before = text;
    if (take_code_point(text) == replacement_character && !before.starts_with("\uFFFD")) return false;
  }
  return true;
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  const int following = 1 + static_cast<int>(code_point >= 0x800) + static_cast<int>(code_point >= 0x10000);
  text += static_cast<char>(0xFF80U >> following | code_point >> (6 * following));
  for (int i = following - 1; i >= 0; --i) text += static_cast<char>(0x80U | (code_point >> (6 * i) & 0x3FU));
}

bool is_wide(char32_t code_point) {
  const auto within = [&](char32_t first, char32_t last) {
    return code_point >= first && code_point <= last;
  };
  return within(0x2E80, 0xD7A3) || within(0xF900, 0xFAFF) || within(0xFF01, 0xFF60) ||
         within(0x1F300, 0x3FFFF);
}

std::string printable(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const char32_t code_point = take_code_point(text);
    if (code_point < U' ' || (code_point >= 0x7F && code_point < 0xA0)) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(code_point));
    } else if ((code_point >= 0x2028 && code_point <= 0x202E) ||
               (code_point >= 0x2066 && code_point <= 0x2069)) {
      // These break a line, or reverse the text that follows them.
      result += fmt::format("\\u{:04x}", static_cast<unsigned>(code_point));
    } else {
      // U+FFFE and U+FFFF are not characters, and XML refuses them.
      append_utf8(result, (code_point | 1U) == 0xFFFF ? replacement_character : code_point);
    }
  }
  return result;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool is_identifier(std::string_view name) {
  const auto allowed = [](char c) {
    const bool beyond_ascii = static_cast<unsigned char>(c) >= 0x80;
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' || beyond_ascii;
  };
  return !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, allowed);
}

bool matches_glob(std::string_view pattern, std::string_view text) {
  const std::size_t first_star = pattern.find('*');
  if (first_star == std::string_view::npos) return pattern == text;
  if (!text.starts_with(pattern.substr(0, first_star))) return false;
  text.remove_prefix(first_star);
  pattern.remove_prefix(first_star + 1);
  for (std::size_t star = pattern.find('*'); star != std::string_view::npos; star = pattern.find('*')) {
    const std::size_t found = text.find(pattern.substr(0, star));
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + star);
    pattern.remove_prefix(star + 1);
  }
  return text.ends_with(pattern);
}

// libc++ has no std::from_chars for floats before its version 20.
template <typename Float>
std::optional<Float> parse_real(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Float value = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  // A number out of range is left as zero or infinity, which only some versions also call an error.
  if (error == std::errc::invalid_argument || end != text.data() + text.size() || !std::isfinite(value))
    return std::nullopt;
  return value;
}

template std::optional<float> parse_real(std::string_view text);
template std::optional<double> parse_real(std::string_view text);

std::optional<std::size_t> parse_ordinal(std::string_view text) {
  std::size_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || text.front() == '0') return std::nullopt;
  return value;
}

std::string decimal(float value) { return shortest_fixed(value); }

std::string decimal(double value) { return shortest_fixed(value); }

double widened(float value) { return parse_number(decimal(value)).value_or(value); }

}  // namespace footfall
