#pragma once

#include <footfall/sweep/result.hpp>

#include <optional>
#include <string>

// The grammar of measurement names.

namespace footfall {

enum class Quantity { count, amount, frame, frames, seconds, metres, speed, states };

/// Measurements that are worked out together.
enum class Family { jumps, falls, combos, presses, events, overall, hazards };

inline constexpr std::string_view seconds_suffix = ".seconds";

struct MeasurementName {
  /// Empty for the player.
  std::string_view actor;
  /// The name without the actor's prefix.
  std::string_view local;
  Family family;
  Quantity quantity;
};

/// None if no measurement has a name of this form.
std::optional<MeasurementName> parse_measurement_name(std::string_view name);
/// The quantity of a name, or `amount` if it is not known to this release.
Quantity quantity_of(std::string_view name);

/// None, but 0 for the count of an event.
Reading reading_if_absent(std::string_view name);

/// One name of each form, with `number` and `word` filled in, and their twins in seconds.
std::vector<std::string> example_names(std::string_view prefix, std::string_view number,
                                       std::string_view word);
/// The names of all the measurements of the first jump, fall and combo.
std::vector<std::string> first_of_each_series();

}  // namespace footfall
