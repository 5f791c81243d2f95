#include <footfall/comparing/compare.hpp>
#include <footfall/comparing/tolerance.hpp>
#include <footfall/core/text.hpp>
#include <footfall/hazards/hazards.hpp>
#include <footfall/measuring/measure.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace footfall {
namespace {

std::string actor_names(const Trace& trace) {
  std::vector<std::string_view> names;
  names.reserve(trace.actors.size());
  for (const TracedActor& actor : trace.actors) names.emplace_back(actor.name);
  return join(names, ", ");
}

/// Whether a change is one that the tolerance covers. A count of frames and its twin in seconds are one fact,
/// so where only one of them has a tolerance, that one decides.
bool is_tolerated(const MeasurementChange& change, const Tolerance& tolerance, double rate) {
  const std::string& name = change.name;
  if (const std::optional<double> amount = allowance_for(name, tolerance.measurements))
    return is_within(change.before, change.after, *amount);
  if (name.ends_with(seconds_suffix)) {
    const auto frames =
        allowance_for(name.substr(0, name.size() - seconds_suffix.size()), tolerance.measurements);
    // Half a frame more, for rounding and for a recording's uneven steps.
    return frames && is_within(change.before, change.after, (*frames + 0.5) / rate);
  }
  // The twin answers for itself.
  const std::string twin = name + std::string(seconds_suffix);
  return parse_measurement_name(twin) && allowance_for(twin, tolerance.measurements);
}

/// No measurement holds the length of a run, though a short one may be an engine's crash.
void note_change_of_length(const Trace& golden, const Trace& fresh, Comparison& result) {
  constexpr double least_share = 0.9;
  const double was = golden.time_of(golden.frames - 1);
  const double now = fresh.time_of(fresh.frames - 1);
  if (now < least_share * was)
    result.notes.push_back(
        fmt::format("the run ends after {:.2f} s, but the golden after {:.2f} s", now, was));
}

/// For a failure that the user may have meant a tolerance to prevent.
void note_idle_tolerance(CompareMode mode, const Tolerance& tolerance, Comparison& result) {
  const bool has_channels =
      tolerance.position > 0 || tolerance.velocity > 0 || tolerance.angle > 0 || !tolerance.channels.empty();
  if (mode == CompareMode::measurements && has_channels && tolerance.measurements.empty()) {
    result.notes.emplace_back("measurements are compared, so only `tolerance.measurements` would apply");
  } else if (result.first_difference && !has_channels && !tolerance.measurements.empty()) {
    result.notes.emplace_back(
        R"(`tolerance.measurements` does not cover the trace; set compare = "measurements" to go by it)");
  }
}

void note_first_event(Comparison& result) {
  for (const EventChange& change : result.events) {
    const int frame = change.first_frame();
    if (result.first_difference && result.first_difference->frame <= frame) continue;
    const auto when = [](std::optional<int> at) { return at ? fmt::format("frame {}", *at) : "none"; };
    result.first_difference = {frame, "event `" + change.what + "`", when(change.before), when(change.after)};
  }
}

std::vector<std::string> new_hazards(const Trace& golden, const Trace& fresh,
                                     const std::vector<Mention>& allowed) {
  std::array<bool, hazard_names.size()> seen{};
  for (const Hazard& hazard : hazards_of(golden, {})) seen[static_cast<std::size_t>(hazard.kind)] = true;
  std::vector<Hazard> hazards = hazards_of(fresh, allowed);
  std::erase_if(hazards, [&](const Hazard& hazard) { return seen[static_cast<std::size_t>(hazard.kind)]; });
  return describe_with_cures(hazards, fresh);
}

}  // namespace

std::string FirstDifference::text() const {
  return fmt::format("first difference: frame {}, {} {} -> {}", frame, what, before, after);
}

std::vector<MeasurementChange> compare_measurements(const Trace& golden, const Trace& fresh,
                                                    const Tolerance& tolerance) {
  const std::vector<Measurement> before = Measurer(golden).all();
  std::map<std::string_view, const Reading*> unmatched;
  for (const Measurement& measurement : before) unmatched.emplace(measurement.name, &measurement.value);

  std::vector<MeasurementChange> changes;
  const auto consider = [&](const std::string& name, const Reading& old_value, const Reading& new_value) {
    if (old_value == new_value) return;
    MeasurementChange change{name, old_value, new_value};
    if (!is_tolerated(change, tolerance, golden.rate)) changes.push_back(std::move(change));
  };
  for (const auto& [name, value] : Measurer(fresh).all()) {
    const auto match = unmatched.extract(name);
    consider(name, match ? *match.mapped() : reading_if_absent(name), value);
  }
  for (const auto& [name, value] : before) {
    if (unmatched.contains(name)) consider(name, value, reading_if_absent(name));
  }
  return changes;
}

Comparison compare(const Trace& golden, const Trace& fresh, CompareMode mode, const Tolerance& tolerance,
                   const std::vector<Mention>& allowed_hazards) {
  Comparison result;
  if (const std::string was = actor_names(golden), now = actor_names(fresh); was != now) {
    result.shape.push_back(fmt::format("the actors are {}, were {}", now, was));
  }
  result.sweeps = compare_sweeps(golden, fresh, tolerance);

  if (mode == CompareMode::measurements) {
    result.measurements = compare_measurements(golden, fresh, tolerance);
    result.differs = !result.shape.empty() || !result.sweeps.empty() || !result.measurements.empty();
    note_change_of_length(golden, fresh, result);
    if (!result.measurements.empty()) {
      Comparison explanation;
      compare_events(golden, fresh, explanation);
      result.events = std::move(explanation.events);
    }
  } else {
    compare_channels(golden, fresh, tolerance, result);
    compare_events(golden, fresh, result);
    note_first_event(result);
    result.differs = !result.shape.empty() || !result.sweeps.empty() || result.first_difference;
    if (result.differs) result.measurements = compare_measurements(golden, fresh, tolerance);
  }
  if (!result.differs) return result;
  result.new_hazards = new_hazards(golden, fresh, allowed_hazards);
  note_idle_tolerance(mode, tolerance, result);
  return result;
}

}  // namespace footfall
