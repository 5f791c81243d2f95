#include <footfall/core/text.hpp>
#include <footfall/hazards/hazards.hpp>
#include <footfall/measuring/expect.hpp>
#include <footfall/measuring/measure.hpp>
#include <footfall/measuring/reading_text.hpp>
#include <footfall/measuring/sweep_ranges.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>

namespace footfall {
namespace {

/// Measurements are floats, so a bound of 0.3 must admit the float nearest to 0.3.
float as_bound(double bound) { return static_cast<float>(std::clamp<double>(bound, -FLT_MAX, FLT_MAX)); }

bool meets(const Expectation& expected, const Reading& reading) {
  if (expected.none) return std::holds_alternative<std::monostate>(reading);
  if (expected.states) return reading == Reading(*expected.states);
  const auto* number = std::get_if<float>(&reading);
  return number != nullptr && (!expected.min || *number >= as_bound(*expected.min)) &&
         (!expected.max || *number <= as_bound(*expected.max));
}

std::string describe(const Expectation& expected) {
  if (expected.none) return "none";
  if (expected.states) return format_reading(*expected.states, Quantity::states);
  if (!expected.min && !expected.max) return "a number";
  if (!expected.min) return "at most " + decimal(as_bound(*expected.max));
  const std::string min = decimal(as_bound(*expected.min));
  if (!expected.max) return "at least " + min;
  return expected.min == expected.max ? min : min + " to " + decimal(as_bound(*expected.max));
}

/// The value, with enough decimals to show that it is outside the bounds.
std::string describe(const Reading* reading, const Expectation& expected) {
  int decimals = 3;
  for (const std::optional<double>& bound : {expected.min, expected.max}) {
    if (bound && reading != nullptr)
      decimals = std::max(decimals, decimals_to_tell_apart(*reading, as_bound(*bound)));
  }
  return format_outcome(reading, quantity_of(expected.measurement.name), decimals);
}

UnmetExpectation unmet(const Expectation& expected, std::string message) {
  return {expected.measurement.name, std::move(message), expected.measurement.origin.location()};
}

/// For an expectation on a hazard's count: where it first shows, and its cure.
std::string hazard_note(const std::string& name, const Trace& trace) {
  if (parse_measurement_name(name)->family != Family::hazards) return {};
  std::vector<Hazard> hazards = hazards_of(trace, {});
  std::erase_if(hazards, [&](const Hazard& hazard) {
    const std::string prefix = measurement_prefix(trace, static_cast<std::size_t>(hazard.actor));
    return name != fmt::format("{}hazard.{}", prefix, name_of(hazard.kind));
  });
  return hazards.empty() ? "" : ": " + describe_with_cures(hazards, trace).front();
}

std::optional<std::string> breach_of_bounds(const Expectation& expected, const SweepResult& sweep,
                                            const std::vector<WatchRange>& ranges) {
  const WatchRange* first = nullptr;
  std::size_t points = 0;
  for (const WatchRange& range : ranges) {
    if (range.reading != nullptr && meets(expected, *range.reading)) continue;
    if (first == nullptr) first = &range;
    points += range.points;
  }
  if (first == nullptr) return std::nullopt;
  return fmt::format("is {} for {}{}, expected {}", describe(first->reading, expected),
                     describe_settings(sweep.axes, first->first, first->points),
                     points > first->points
                         ? fmt::format(" (and wrong at {})", counted(points - first->points, "more point"))
                         : "",
                     describe(expected));
}

/// Every range must hold a number.
std::optional<std::string> breach_of_spread(const Expectation& expected, const SweepResult& sweep,
                                            const std::vector<WatchRange>& ranges) {
  const auto value = [](const WatchRange& range) { return std::get<float>(*range.reading); };
  const auto [lowest, highest] = std::ranges::minmax(ranges, {}, value);
  const float spread = value(highest) - value(lowest);
  if (spread <= as_bound(*expected.spread)) return std::nullopt;
  const Quantity quantity = quantity_of(expected.measurement.name);
  const int decimals = decimals_to_tell_apart(double{spread}, *expected.spread);
  const auto at = [&](const WatchRange& range) {
    return fmt::format("{} for {}", format_reading(*range.reading, quantity, decimals),
                       describe_settings(sweep.axes, range.first, range.points));
  };
  return fmt::format(
      "has a spread of {}, expected at most {}: from {} to {}",
      format_reading(spread, quantity == Quantity::frame ? Quantity::frames : quantity, decimals),
      decimal(*expected.spread), at(lowest), at(highest));
}

}  // namespace

std::vector<UnmetExpectation> unmet_expectations(const SweepPlan& plan, const SweepResult& result) {
  std::vector<UnmetExpectation> failures;
  for (const Expectation& expected : plan.expect) {
    const std::string& name = expected.measurement.name;
    const auto watch = static_cast<std::size_t>(std::ranges::find(result.watch, name) - result.watch.begin());
    const std::vector<WatchRange> ranges = ranges_of(result, watch);
    std::optional<std::string> breach = breach_of_bounds(expected, result, ranges);
    if (!breach && expected.spread) breach = breach_of_spread(expected, result, ranges);
    if (breach) failures.push_back(unmet(expected, fmt::format("{}: {} {}", plan.name, name, *breach)));
  }
  return failures;
}

std::vector<UnmetExpectation> unmet_expectations(const Scenario& scenario, const Trace& trace) {
  std::vector<UnmetExpectation> failures;
  Measurer measurer(trace);
  for (const Expectation& expected : scenario.expect) {
    const std::string& name = expected.measurement.name;
    const Reading reading = measurer.read(name);
    if (meets(expected, reading)) continue;
    failures.push_back(unmet(
        expected, fmt::format("{} is {}{} expected {}{}", name, describe(&reading, expected),
                              expected.states ? ";" : ",", describe(expected), hazard_note(name, trace))));
  }
  for (std::size_t i = 0; i < std::min(scenario.sweeps.size(), trace.sweeps.size()); ++i) {
    for (UnmetExpectation& failure : unmet_expectations(scenario.sweeps[i], trace.sweeps[i])) {
      failures.push_back(std::move(failure));
    }
  }
  return failures;
}

}  // namespace footfall
