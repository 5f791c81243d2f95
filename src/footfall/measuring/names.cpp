#include <footfall/core/text.hpp>
#include <footfall/measuring/names.hpp>

namespace footfall {
namespace {

bool fits(std::string_view pattern, std::string_view name) {
  for (; !pattern.empty(); pattern.remove_prefix(1)) {
    if (pattern.front() == '*') return matches_glob(pattern, name);
    const std::string_view part = name.substr(0, name.find('.'));
    const bool is_wild = pattern.front() == '#' || pattern.front() == '@';
    if (pattern.front() == '#' && !parse_ordinal(part)) return false;
    if (is_wild ? part.empty() : !name.starts_with(pattern.front())) return false;
    name.remove_prefix(is_wild ? part.size() : 1);
  }
  return name.empty();
}

bool counts_frames(Quantity quantity) { return quantity == Quantity::frame || quantity == Quantity::frames; }

}  // namespace

std::optional<MeasurementName> parse_measurement_name(std::string_view name) {
  std::string_view actor;
  if (constexpr std::string_view prefix = "actor."; name.starts_with(prefix)) {
    const std::size_t dot = name.find('.', prefix.size());
    if (dot == std::string_view::npos || dot == prefix.size()) return std::nullopt;
    actor = name.substr(prefix.size(), dot - prefix.size());
    name.remove_prefix(dot + 1);
  }
  const bool is_twin = name.ends_with(seconds_suffix);
  const std::string_view stem = name.substr(0, name.size() - (is_twin ? seconds_suffix.size() : 0));
  for (const Family& family : families()) {
    for (const auto& [pattern, quantity] : family.forms) {
      if (fits(pattern, stem) && (!is_twin || counts_frames(quantity)))
        return MeasurementName{actor, name, &family, is_twin ? Quantity::seconds : quantity};
    }
  }
  return std::nullopt;
}

Quantity quantity_of(std::string_view name) {
  const std::optional<MeasurementName> parsed = parse_measurement_name(name);
  return parsed ? parsed->quantity : Quantity::amount;
}

Reading reading_if_absent(std::string_view name) {
  const std::optional<MeasurementName> parsed = parse_measurement_name(name);
  return parsed ? parsed->family->if_absent : Reading();
}

std::vector<std::string> example_names(std::string_view prefix, std::string_view number,
                                       std::string_view word) {
  std::vector<std::string> names;
  for (const Family& family : families()) {
    if (!family.is_listed) continue;
    for (const Family::Form& form : family.forms) {
      std::string name(prefix);
      for (const char& c : form.pattern)
        name += c == '#' ? number : c == '@' || c == '*' ? word : std::string_view(&c, 1);
      if (counts_frames(form.quantity)) names.push_back(name + std::string(seconds_suffix));
      names.push_back(std::move(name));
    }
  }
  return names;
}

std::vector<std::string> first_of_each_series() {
  std::vector<std::string> names = example_names("", "1", "NAME");
  std::erase_if(names, [](const std::string& name) { return !split(name, '.')[0].ends_with('1'); });
  return names;
}

}  // namespace footfall
