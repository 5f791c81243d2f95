#pragma once

#include <footfall/scenario/scenario.hpp>
#include <footfall/trace/trace.hpp>

#include <optional>
#include <string>

// The grammar of measurement names, and how their values are written.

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

/// The names of all the measurements of the first jump, fall and combo.
std::vector<std::string> first_of_each_series();

/// Throws an Error, with a suggestion, unless the trace's actors and controls could give this measurement.
void require_measurement(const Mention& measurement, const Trace& trace);

/// Throws an Error for the first measurement, channel or hazard that the scenario names and the trace
/// cannot have, since a check on it would test nothing.
void require_known_names(const Scenario& scenario, const Trace& trace);
void require_known_names(const Tolerance& tolerance, const Trace& trace);

/// "0.782 m", "frame 35", "none". Lengths, speeds and times get `decimals` decimals.
std::string format_reading(const Reading& reading, Quantity quantity, int decimals = 3);
/// The fewest decimals, from `least` up, at which two numbers read differently.
int decimals_to_tell_apart(double a, double b, int least = 3);
int decimals_to_tell_apart(const Reading& a, const Reading& b);

}  // namespace footfall
