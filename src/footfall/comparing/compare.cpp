#include <footfall/comparing/compare.hpp>
#include <footfall/measuring/measure.hpp>

#include <algorithm>
#include <map>

namespace footfall {
namespace {

std::vector<std::string> actor_names(const Trace& trace) {
  std::vector<std::string> names(trace.actors.size());
  std::ranges::transform(trace.actors, names.begin(), &TracedActor::name);
  return names;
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
  if (now < least_share * was) result.notes.push_back({Remark::Kind::shorter_run, {}, was, now});
}

/// For a failure that the user may have meant a tolerance to prevent.
void note_idle_tolerance(CompareMode mode, const Tolerance& tolerance, Comparison& result) {
  const bool has_channels =
      tolerance.position > 0 || tolerance.velocity > 0 || tolerance.angle > 0 || !tolerance.channels.empty();
  if (mode == CompareMode::measurements && has_channels && tolerance.measurements.empty()) {
    result.notes.push_back({Remark::Kind::idle_trace_tolerance});
  } else if (result.first_difference && !has_channels && !tolerance.measurements.empty()) {
    result.notes.push_back({Remark::Kind::idle_measurement_tolerance});
  }
}

void note_first_event(Comparison& result) {
  if (result.events.empty()) return;
  const int frame = result.events.front().first_frame();
  if (!result.first_difference || frame < result.first_difference->frame)
    result.first_difference = {.frame = frame, .what = "events", .event = result.events.front()};
}

std::vector<Hazard> new_hazards(const Trace& golden, const Trace& fresh,
                                const std::vector<Mention>& allowed) {
  const std::vector<Hazard> seen = first_of_each_kind(hazards_of(golden, {}));
  std::vector<Hazard> hazards = first_of_each_kind(hazards_of(fresh, allowed));
  std::erase_if(hazards, [&](const Hazard& hazard) {
    return std::ranges::count(seen, hazard.kind, &Hazard::kind) > 0;
  });
  return hazards;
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

}  // namespace

Comparison compare(const Trace& golden, const Trace& fresh, CompareMode mode, const Tolerance& tolerance,
                   const std::vector<Mention>& allowed_hazards) {
  constexpr double rate_slack = 0.01;  // a recording's rate is only a median
  Comparison result{.rates_differ = std::abs(fresh.rate / golden.rate - 1) > rate_slack,
                    .seconds = fresh.time_of(fresh.frames - 1)};
  if (const auto was = actor_names(golden), now = actor_names(fresh); was != now)
    result.shape.push_back({.kind = Remark::Kind::other_actors, .names = now, .old_names = was});
  result.sweeps = compare_sweeps(golden, fresh, tolerance);

  if (mode == CompareMode::measurements) {
    result.measurements = compare_measurements(golden, fresh, tolerance);
    result.differs = !result.shape.empty() || !result.sweeps.empty() || !result.measurements.empty();
    note_change_of_length(golden, fresh, result);
    if (!result.measurements.empty()) {
      Comparison explanation{.rates_differ = result.rates_differ};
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
