#include <footfall/commands/cover/gap.hpp>
#include <footfall/core/time.hpp>

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

constexpr double share_of_change = 0.1;
/// A time has to move by a frame, or by a fixed step, to matter at all.
constexpr double least_change = 0.02;

double nudged(double value, bool is_whole, int direction, Boldness boldness) {
  constexpr double bold_rise = 3;
  constexpr double bold_fall = 0.25;
  if (boldness == Boldness::bold) {
    const double scaled = value * (direction > 0 ? bold_rise : bold_fall);
    return is_whole ? std::floor(scaled) : scaled;
  }
  const double size = std::abs(value);
  if (is_whole) return value + direction * std::max(1.0, std::round(size * share_of_change));
  if (size == 0) return direction * least_change;
  return value + direction * std::clamp(least_change, size * share_of_change, size / 2);
}

/// 0 if a number of this size is no time window, in seconds or in frames.
int window_frames_of(double value, bool is_whole) {
  constexpr double longest_seconds = 2;
  const double frames = is_whole ? value : value * default_rate;
  return frames >= 2 && frames <= longest_seconds * default_rate ? static_cast<int>(std::ceil(frames)) : 0;
}

double changed_value(const Parameter& parameter, double value, int direction, Boldness boldness) {
  if (parameter.type == Parameter::Type::toggle) return direction > 0 ? 1 : 0;
  // Where nothing gives a range, a value of 0 most likely is the least that makes sense.
  if (value == 0 && direction < 0) return 0;
  return std::clamp(nudged(value, parameter.type == Parameter::Type::count, direction, boldness),
                    parameter.range.min, parameter.range.max);
}

/// Adds a gap for each of the directions, which are then twins.
void add_each_way(CoverGap gap, const std::vector<int>& directions, std::vector<CoverGap>& gaps) {
  const std::size_t first = gaps.size();
  for (const int direction : directions) {
    gap.direction = direction;
    gap.team = direction > 0 ? team_up : team_down;
    if (directions.size() == 2) gap.twin = gaps.size() == first ? first + 1 : first;
    gaps.push_back(gap);
  }
}

void add_tuning_gaps(const Subject& subject, std::vector<CoverGap>& gaps) {
  const std::vector<Parameter>& parameters = subject.description().tuning;
  const Appearance& model = subject.appearances.front();
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Parameter& parameter = parameters[i];
    const bool is_left_out =
        subject.model().game && std::ranges::count(subject.code.tuning, parameter.name) == 0;
    if (is_left_out || parameter.type == Parameter::Type::text) continue;
    const double value = subject.is_overridden(parameter.name, model)
                             ? parameter.default_value
                             : subject.model().actors[model.actor].tuning[i];
    std::vector<int> directions{1, -1};
    std::erase_if(directions,
                  [&](int way) { return changed_value(parameter, value, way, Boldness::small) == value; });
    CoverGap gap{CoverGap::Kind::tuning, parameter.name};
    if (parameter.unit == Unit::seconds || parameter.unit == Unit::none) {
      if (parameter.type != Parameter::Type::toggle)
        gap.window_frames = window_frames_of(value, parameter.type == Parameter::Type::count);
    }
    add_each_way(gap, directions, gaps);
  }
}

void add_gaps_of_site(const CodeSite& site, std::size_t index, std::vector<CoverGap>& gaps) {
  CoverGap change{.kind = CoverGap::Kind::code, .site = index, .mark = mark_of(index), .team = team_down};
  switch (site.kind) {
    case CodeSite::Kind::condition:
      for (const bool outcome : {true, false}) {
        change.mark = mark_of(index, outcome);
        change.direction = outcome ? -1 : 1;
        change.team = outcome ? team_down : team_up;
        gaps.push_back({.kind = CoverGap::Kind::branch, .site = index, .mark = change.mark});
        if (site.is_changeable) gaps.push_back(change);
      }
      break;
    case CodeSite::Kind::arm:
      gaps.push_back({.kind = CoverGap::Kind::branch, .site = index, .mark = change.mark});
      break;
    case CodeSite::Kind::number:
      if (site.is_limit) change.window_frames = window_frames_of(site.value, site.is_whole);
      add_each_way(change, site.is_limit ? std::vector{1, -1} : std::vector{1}, gaps);
      break;
    case CodeSite::Kind::statement:
      gaps.push_back(change);
      break;
  }
}

bool leave_out_input(const std::string& control, Scenario& scenario) {
  const std::vector<Control>& controls = scenario.actors.front().description->controls;
  const auto found = std::ranges::find(controls, control, &Control::name);
  if (found == controls.end()) return false;
  return !std::exchange(scenario.input[static_cast<std::size_t>(found - controls.begin())], {}).empty();
}

bool retune(const CoverGap& gap, Boldness boldness, ActorPlan& actor) {
  const std::vector<Parameter>& parameters = actor.description->tuning;
  const auto found = std::ranges::find(parameters, gap.name, &Parameter::name);
  if (found == parameters.end()) return false;
  double& value = actor.tuning[static_cast<std::size_t>(found - parameters.begin())];
  const double before = std::exchange(value, changed_value(*found, value, gap.direction, boldness));
  return value != before;
}

}  // namespace

std::vector<CoverGap> gaps_of(const Subject& subject) {
  std::vector<CoverGap> gaps;
  for (const DeclaredState& state : subject.description().states) {
    if (!state.has_children) gaps.push_back({CoverGap::Kind::state, state.name});
  }
  if (subject.casting) {
    for (const Control& control : subject.description().controls)
      gaps.push_back({CoverGap::Kind::control, control.name});
  }
  add_tuning_gaps(subject, gaps);
  for (std::size_t i = 0; i < subject.code.sites.size(); ++i)
    add_gaps_of_site(subject.code.sites[i], i, gaps);
  return gaps;
}

bool make_change(const CoverGap& gap, Boldness boldness, const OwnCode& code, std::size_t actor,
                 Scenario& scenario) {
  if (gap.window_frames == 0) boldness = Boldness::small;
  if (gap.kind == CoverGap::Kind::control) return actor == 0 && leave_out_input(gap.name, scenario);
  if (gap.kind == CoverGap::Kind::tuning) return retune(gap, boldness, scenario.actors[actor]);
  const CodeSite& site = code.sites[gap.site];
  const double forced = gap.direction > 0 ? 1 : 0;
  const bool is_number = site.kind == CodeSite::Kind::number;
  scenario.probes->push_back(
      {gap.site, is_number ? nudged(site.value, site.is_whole, gap.direction, boldness) : forced});
  return true;
}

}  // namespace footfall
