#pragma once

#include <footfall/measuring/names.hpp>
#include <footfall/sweep/result.hpp>

namespace footfall {

/// Neighbouring points of a sweep at which one watched measurement has one value.
struct WatchRange {
  std::size_t first = 0;
  std::size_t points = 0;
  /// Null where the scenario is invalid. It points into the sweep's result.
  const Reading* reading = nullptr;

  [[nodiscard]] std::size_t end() const { return first + points; }
};

bool same_reading(const Reading* a, const Reading* b);
/// As format_reading, or "invalid".
std::string format_outcome(const Reading* reading, Quantity quantity, int decimals = 3);

std::vector<WatchRange> ranges_of(const SweepResult& sweep, std::size_t watch);

/// "65..77" for one axis; "rate=30 input.attack.2=65..77" for a grid, whose keys must be named.
std::string describe_points(const std::vector<Axis>& axes, std::size_t first, std::size_t points);
/// The same, naming the key of a single axis too: "rate=144".
std::string describe_settings(const std::vector<Axis>& axes, std::size_t first, std::size_t points);

}  // namespace footfall
