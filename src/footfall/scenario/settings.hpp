#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace footfall {

/// One value of a resolved scenario, under its dotted key, such as `player.tuning.jump_force`.
struct Setting {
  std::string key;
  /// The list is a vector's components.
  std::variant<bool, std::int64_t, double, std::string, std::vector<double>> value;
  /// If the value counts frames: the rate at which it does. Otherwise 0.
  int rate = 0;
  /// Whether the value equals the default that applied when it was resolved.
  bool is_default = false;

  friend bool operator==(const Setting&, const Setting&) = default;
};

/// A whole resolved scenario, sorted by key, with every default filled in. This is what a replay stores.
using Settings = std::vector<Setting>;

}  // namespace footfall
