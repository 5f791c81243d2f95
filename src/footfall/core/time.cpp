#include <footfall/core/text.hpp>
#include <footfall/core/time.hpp>

namespace footfall {

std::optional<double> parse_seconds(std::string_view text) {
  text = trimmed(text);
  if (!text.ends_with('s')) return std::nullopt;
  const bool milliseconds = text.ends_with("ms");
  text.remove_suffix(milliseconds ? 2 : 1);
  const std::optional<double> number = parse_number(trimmed(text));
  if (!number) return std::nullopt;
  return milliseconds ? *number / 1000 : *number;
}

}  // namespace footfall
