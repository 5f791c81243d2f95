#include <footfall/core/limits.hpp>
#include <footfall/core/text.hpp>
#include <footfall/core/time.hpp>
#include <footfall/scenario/document.hpp>
#include <footfall/scenario/stored.hpp>
#include <footfall/scenario/syntax.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace footfall {
namespace {

using Vector = std::vector<double>;

/// Lists of bare times are numbered, so that `input.jump.2` is a key. Other lists of numbers are vectors.
bool is_vector(const Value& list, const std::string& key) {
  const bool is_track = key.starts_with("input.") && std::ranges::count(key, '.') == 1;
  return !is_track && !list.items.empty() && std::ranges::all_of(list.items, &Value::is_number);
}

Value leaf_of(const Setting& setting, const Origin& origin) {
  Value value{.rate = setting.rate, .origin = origin};
  if (const auto* boolean = std::get_if<bool>(&setting.value)) {
    value.kind = Value::Kind::boolean;
    value.number = *boolean ? 1 : 0;
  } else if (const auto* integer = std::get_if<std::int64_t>(&setting.value)) {
    value.kind = Value::Kind::integer;
    value.number = static_cast<double>(*integer);
  } else if (const auto* real = std::get_if<double>(&setting.value)) {
    value.kind = Value::Kind::real;
    value.number = *real;
  } else if (const auto* text = std::get_if<std::string>(&setting.value)) {
    value.kind = Value::Kind::text;
    value.text = *text;
  } else {
    value.kind = Value::Kind::list;
    for (const double part : std::get<Vector>(setting.value)) {
      value.items.push_back({.kind = Value::Kind::real, .number = part, .origin = origin});
    }
  }
  return value;
}

/// The table or list of `settings`, whose keys all start with the same `skip` characters.
Value branch_of(std::span<const Setting> settings, std::size_t skip, const Origin& origin,
                std::size_t depth) {
  if (depth > limits::key_depth) refuse_depth(origin);
  Value branch{.origin = origin};
  branch.has_dotted_keys =
      skip > 0 && takes_dotted_keys(std::string_view(settings.front().key).substr(0, skip - 1));
  while (!settings.empty()) {
    const std::string_view key = settings.front().key;
    const std::size_t dot = branch.has_dotted_keys ? std::string_view::npos : key.find('.', skip);
    std::size_t count = 1;
    if (dot == std::string_view::npos) {
      branch.items.push_back(leaf_of(settings.front(), origin));
    } else {
      while (count < settings.size() && settings[count].key.starts_with(key.substr(0, dot + 1))) ++count;
      branch.items.push_back(branch_of(settings.first(count), dot + 1, origin, depth + 1));
    }
    branch.items.back().key = key.substr(skip, dot - skip);
    settings = settings.subspan(count);
  }
  const auto ordinal = [](const Value& item) { return parse_ordinal(item.key); };
  if (skip > 0 && !branch.has_dotted_keys &&
      std::ranges::all_of(branch.items, [&](const Value& item) { return ordinal(item).has_value(); })) {
    branch.kind = Value::Kind::list;
    std::ranges::stable_sort(branch.items, {}, ordinal);
  } else {
    std::ranges::stable_sort(branch.items, {}, &Value::key);
  }
  return branch;
}

const Setting* find(const Settings& settings, const std::string& key) {
  const auto found = std::ranges::lower_bound(settings, key, {}, &Setting::key);
  return found != settings.end() && found->key == key ? &*found : nullptr;
}

/// `world.boxes.2.size` is `world.boxes.ramp.size` if that box has a name.
std::string with_box_name(const std::string& key, const Settings& settings) {
  constexpr std::string_view boxes = "world.boxes.";
  const std::size_t dot = key.starts_with(boxes) ? key.find('.', boxes.size()) : std::string::npos;
  const Setting* name = dot == std::string::npos ? nullptr : find(settings, key.substr(0, dot) + ".name");
  return name == nullptr ? key : std::string(boxes) + text_of(*name) + key.substr(dot);
}

void add_change(const Setting& before, const Setting& after, const std::string& key,
                std::vector<SettingChange>& changes) {
  const auto* old_vector = std::get_if<Vector>(&before.value);
  const auto* new_vector = std::get_if<Vector>(&after.value);
  if (old_vector != nullptr && new_vector != nullptr && old_vector->size() == new_vector->size() &&
      old_vector->size() <= 3) {
    for (std::size_t i = 0; i < old_vector->size(); ++i) {
      if ((*old_vector)[i] == (*new_vector)[i]) continue;
      changes.push_back(
          {fmt::format("{}.{}", key, "xyz"[i]), decimal((*old_vector)[i]), decimal((*new_vector)[i])});
    }
  } else if (text_of(before) != text_of(after)) {
    changes.push_back({key, text_of(before), text_of(after)});
  } else if (before.value == after.value) {
    const auto at_rate = [](const Setting& frames) {
      return fmt::format("{} at rate {}", text_of(frames), frames.rate);
    };
    changes.push_back({key, at_rate(before), at_rate(after)});
  }
}

bool affects_trace(const Setting& setting) {
  const std::string_view section = std::string_view(setting.key).substr(0, setting.key.find('.'));
  return section != "description" && section != "compare" && section != "tolerance" && section != "hazards";
}

}  // namespace

void flatten(const Value& value, const std::string& key, Settings& settings) {
  if (value.is_list() && is_vector(value, key)) {
    Vector parts;
    for (const Value& item : value.items) parts.push_back(item.number);
    settings.push_back({key, std::move(parts)});
  } else if (value.is_table() || value.is_list()) {
    std::size_t ordinal = 0;
    for (const Value& item : value.items) {
      flatten(item, key + '.' + (value.is_table() ? item.key : std::to_string(++ordinal)), settings);
    }
  } else if (value.is_text()) {
    settings.push_back({key, value.text});
  } else if (value.kind == Value::Kind::boolean) {
    settings.push_back({key, value.number != 0});
  } else if (constexpr double exact = 9e15;
             value.kind == Value::Kind::integer && std::abs(value.number) < exact) {
    settings.push_back({key, static_cast<std::int64_t>(value.number), value.rate});
  } else {
    settings.push_back({key, value.number});
  }
}

Value unflatten(const Settings& settings, const std::string& file) {
  Value root = branch_of(settings, 0, {std::make_shared<const Source>(Source{file, {}})}, 0);
  stamp_rate(root, default_rate);
  return root;
}

std::string text_of(const Setting& setting) {
  if (const auto* boolean = std::get_if<bool>(&setting.value)) return *boolean ? "true" : "false";
  if (const auto* integer = std::get_if<std::int64_t>(&setting.value)) return std::to_string(*integer);
  if (const auto* real = std::get_if<double>(&setting.value)) return decimal(*real);
  if (const auto* text = std::get_if<std::string>(&setting.value)) return *text;
  std::vector<std::string> parts;
  for (const double part : std::get<Vector>(setting.value)) parts.push_back(decimal(part));
  return fmt::format("[{}]", join(parts, ", "));
}

std::vector<SettingChange> changes_between(const Settings& before, const Settings& after) {
  // A change of the run's own rate says it all. A fragment's shows only in the frames that it counts.
  const Setting* old_rate = find(before, "rate");
  const Setting* new_rate = find(after, "rate");
  const bool has_new_rate = old_rate != nullptr && new_rate != nullptr && old_rate->value != new_rate->value;
  std::vector<SettingChange> changes;
  for (const Setting& now : after) {
    const Setting* was = find(before, now.key);
    const bool is_same = was != nullptr && was->value == now.value && (was->rate == now.rate || has_new_rate);
    if (is_same || !affects_trace(now)) continue;
    if (was != nullptr) {
      add_change(*was, now, with_box_name(now.key, after), changes);
    } else {
      changes.push_back({with_box_name(now.key, after), {}, text_of(now)});
    }
  }
  for (const Setting& was : before) {
    if (affects_trace(was) && find(after, was.key) == nullptr) {
      changes.push_back({with_box_name(was.key, before), text_of(was), {}});
    }
  }
  // A value that changed says more than one that came or went.
  std::ranges::stable_partition(
      changes, [](const SettingChange& change) { return !change.before.empty() && !change.after.empty(); });
  return changes;
}

}  // namespace footfall
