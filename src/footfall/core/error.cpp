#include <footfall/core/error.hpp>
#include <footfall/core/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

/// The line with a caret under the column. A long line is cut down to the part around the caret.
std::string excerpt(const Location& location) {
  constexpr std::size_t context = 60;
  const std::u32string line = code_points(location.text);
  const std::size_t caret = std::min<std::size_t>(std::max(location.column, 1) - 1, line.size());
  const std::size_t first = caret > context ? caret - context : 0;
  std::string shown = first > 0 ? "..." : "";
  std::size_t indent = shown.size();
  for (std::size_t i = first; i < std::min(line.size(), caret + context); ++i) {
    append_utf8(shown, line[i] < U' ' ? U' ' : line[i]);
    if (i < caret) indent += is_wide(line[i]) ? 2 : 1;
  }
  if (line.size() > caret + context) shown += "...";
  if (location.column == 0) return fmt::format("\n    {}", printable(shown));
  return fmt::format("\n    {}\n    {}^", printable(shown), std::string(indent, ' '));
}

std::string describe(const Location& location, const std::string& message, const std::string& cure) {
  std::string text = printable(location.file);
  if (location.line > 0) text += fmt::format(":{}", location.line);
  if (location.line > 0 && location.column > 0) text += fmt::format(":{}", location.column);
  if (!text.empty()) text += ": ";
  text += printable(message);
  if (!location.text.empty()) text += excerpt(location);
  if (cure.empty()) return text;
  // Further lines quote another program. The bar keeps CI from taking one for a command of its own.
  std::string_view margin = "\n  ";
  for (const std::string_view line : split(cure, '\n'))
    text.append(std::exchange(margin, "\n  | ")).append(printable(line));
  return text;
}

}  // namespace

Error::Error(const std::string& message, const std::string& cure) : Error(Location{}, message, cure) {}

Error::Error(Location location, std::string message, std::string cure)
    : std::runtime_error(describe(location, message, cure)),
      location_(std::move(location)),
      message_(std::move(message)),
      cure_(std::move(cure)) {}

}  // namespace footfall
