#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All text is UTF-8, and nothing here depends on the locale.

namespace footfall {

/// Bytes that are not valid UTF-8 become U+FFFD.
std::u32string code_points(std::string_view text);
bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);
/// Whether a terminal gives the character two columns.
bool is_wide(char32_t code_point);

/// One line of valid UTF-8 that cannot steer a terminal: control characters are spelled out, as `\x1b`.
std::string printable(std::string_view text);

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// Joins any range of strings.
template <typename Range>
std::string join(const Range& parts, std::string_view separator) {
  std::string text;
  std::string_view between;
  for (const auto& part : parts) {
    text.append(between).append(part);
    between = separator;
  }
  return text;
}

/// "1 frame", "2 frames".
std::string counted(std::size_t count, std::string_view noun);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// Letters of any script, digits and `_`, not starting with a digit.
bool is_identifier(std::string_view name);
/// Whether `text` fits `pattern`, in which `*` stands for any run of characters.
bool matches_glob(std::string_view pattern, std::string_view text);

/// The finite float or double that is the whole of `text`. One that is too small for the type is 0.
template <typename Float>
std::optional<Float> parse_real(std::string_view text);
inline std::optional<double> parse_number(std::string_view text) { return parse_real<double>(text); }
/// The number from 1 up that is the whole of `text`, as in `jump1` or `input.jump.2`.
std::optional<std::size_t> parse_ordinal(std::string_view text);
/// The shortest decimal that reads back to the same bits, with no exponent.
std::string decimal(float value);
std::string decimal(double value);
/// The double that has the same shortest decimal: 0.1F gives 0.1, not 0.10000000149.
double widened(float value);

}  // namespace footfall
