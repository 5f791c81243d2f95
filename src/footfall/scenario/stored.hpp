#pragma once

#include <footfall/scenario/settings.hpp>
#include <footfall/scenario/value.hpp>

// Between a scenario's tree and the flat list that a replay stores.

namespace footfall {

/// Adds every value under `value`, whose dotted key is `key`. List items are numbered from 1.
void flatten(const Value& value, const std::string& key, Settings& settings);

/// The tree that flattens to `settings`. Errors in it will name `file`.
Value unflatten(const Settings& settings, const std::string& file);

/// A setting's value as it would be typed after `--set KEY=`.
std::string text_of(const Setting& setting);

/// One difference between two scenarios. A side that lacks the key is empty.
struct SettingChange {
  std::string key;
  std::string before;
  std::string after;

  friend auto operator<=>(const SettingChange&, const SettingChange&) = default;
};

/// The differences that can affect a trace, under the keys that `--set` would use.
std::vector<SettingChange> changes_between(const Settings& before, const Settings& after);

}  // namespace footfall
