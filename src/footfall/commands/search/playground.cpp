#include <footfall/analysis/comparing/compare.hpp>
#include <footfall/commands/search/playground.hpp>
#include <footfall/run/resolve/sections.hpp>

#include <limits>

namespace footfall {
namespace {

Scenario without_input(const Resolved& base, const Registry& registry) {
  Value document = base.document;
  document.put("input", aiming_of(base.document));
  Scenario blank = resolve_point(document, registry, &base.scenario);
  blank.measures_presses = false;
  blank.compare = base.scenario.compare;
  blank.tolerance = base.scenario.tolerance;
  blank.spans = base.scenario.spans;
  blank.allowed_hazards = base.scenario.allowed_hazards;
  return blank;
}

Comparison compare_all_but_input(const Trace& before, const Trace& after, Tolerance tolerance) {
  for (const Channel& channel : before.channels) {
    if (channel.name.starts_with("input."))
      tolerance.channels.push_back({{channel.name, {}}, std::numeric_limits<double>::infinity()});
  }
  Comparison comparison;
  compare_channels(before, after, tolerance, comparison);
  return comparison;
}

}  // namespace

Value aiming_of(const Value& document) {
  Value aiming{.rate = document.rate, .origin = document.origin};
  const Value* input = document.find("input");
  if (input == nullptr || document.find("unity") == nullptr) return aiming;
  for (const Value& track : input->items) {
    if (track.key == "camera_yaw" || track.key == "pointer") aiming.items.push_back(track);
  }
  return aiming;
}

Playground::Playground(const Resolved& base, const Registry& registry)
    : blank(without_input(base, registry)),
      pad(blank.actors.front().description->controls,
          frames_in(as_time(*base.document.find("duration")), blank.rate), blank.rate) {}

Scenario Playground::scenario_of(const Play& play) const {
  Scenario scenario = blank;
  for (const PlayEntry& entry : play) scenario.input[entry.control].push_back(entry);
  if (!scenario.clock.times.empty()) {
    for (InputTrack& track : scenario.input) retime(track, scenario.clock, pad.frames);
  }
  return scenario;
}

Scenario Playground::scenario_of(const Play& play, int frames) const {
  Scenario scenario = scenario_of(pad.cut_to(frames).tidied(play));
  scenario.frames = frames;
  return scenario;
}

Play Playground::translated(const Play& play, const Playground& other) const {
  Play own;
  for (PlayEntry entry : play) {
    const auto same = std::ranges::find(pad.controls, other.pad.controls[entry.control].name, &Control::name);
    if (same == pad.controls.end()) continue;
    entry.control = static_cast<std::size_t>(same - pad.controls.begin());
    own.push_back(entry);
  }
  return pad.tidied(std::move(own));
}

std::optional<int> first_change_of_course(const Trace& before, const Trace& after,
                                          const Tolerance& tolerance) {
  const Comparison comparison = compare_all_but_input(before, after, tolerance);
  if (!comparison.first_difference) return std::nullopt;
  return comparison.first_difference->frame;
}

std::optional<int> first_change(const Trace& before, const Trace& after, const Scenario& scenario) {
  Comparison comparison;
  compare_events(before, after, scenario.tolerance, comparison);
  int frame = first_change_of_course(before, after, scenario.tolerance).value_or(never);
  if (!comparison.events.empty()) frame = std::min(frame, comparison.events.front().first_frame());
  if (frame == never) return std::nullopt;
  if (scenario.compare != CompareMode::measurements) return frame;
  // A measurement may need any part of the run.
  const bool differs =
      compare(before, after, scenario.compare, scenario.tolerance, guards_of(scenario)).differs;
  return differs ? std::optional(before.frames - 1) : std::nullopt;
}

}  // namespace footfall
