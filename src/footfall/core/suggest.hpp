#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace footfall {

/// The known name that `name` is most likely a slip for, or an empty string if none is close.
std::string_view closest_name(std::string_view name, const std::vector<std::string_view>& known);

/// The cure for an unknown name: "did you mean `jump`?", or else the list of choices.
std::string suggest(std::string_view name, const std::vector<std::string_view>& known);

/// The same for any range of strings.
template <typename Range>
std::string suggest(std::string_view name, const Range& known) {
  return suggest(name, std::vector<std::string_view>(std::begin(known), std::end(known)));
}

/// The `name` of each item.
std::vector<std::string_view> names_of(const auto& items) {
  std::vector<std::string_view> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

/// For messages: "`a`, `b`, `c`", cut short if there are many.
std::string listed(const std::vector<std::string>& names);

}  // namespace footfall
