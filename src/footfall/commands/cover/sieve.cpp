#include <footfall/analysis/comparing/compare.hpp>
#include <footfall/commands/cover/sieve.hpp>

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

/// Splitting in three takes about as few runs as in two for one culprit, and fewer for many.
constexpr std::size_t parts_of_a_group = 3;
/// Added to a meddler's team. It is the number of teams that there are at first.
constexpr int team_stride = 2;

std::optional<int> frame_in_state(const Baseline& run, const std::string& state) {
  for (const Event event : run.trace.events) {
    if (event.kind == EventKind::transition && event.actor == static_cast<int>(run.actor) &&
        event.to == state)
      return event.frame;
  }
  return std::nullopt;
}

/// Where states are read from motion, any press can turn a bounce into a jump by name alone.
Tolerance tolerance_for_controls(const Baseline& run) {
  Tolerance tolerance = run.scenario.tolerance;
  if (run.trace.actors.front().has_own_states) return tolerance;
  for (const Event event : run.trace.events) {
    if (event.kind == EventKind::transition && event.role == Role::attack) return tolerance;
  }
  tolerance.ignore.push_back({"state", {}});
  tolerance.ignore.push_back({"role", {}});
  return tolerance;
}

/// None unless a player that leaves the trace's path is sure to fail `check`.
std::optional<Leash> leash_for(const Trace& trace, const Scenario& scenario) {
  if (!scenario.game || scenario.compare != CompareMode::trace) return std::nullopt;
  // In metres. With this to spare, rounding cannot decide.
  constexpr double slack = 1e-4;
  // Every run is sent the path, which would cost more than the few frames that it saves.
  Leash leash{.path = {}, .stride = 4};
  for (const std::string_view axis : {"x", "y", "z"}) {
    if (scenario.tolerance.ignores(axis)) return std::nullopt;
    leash.length = std::max(leash.length, tolerance_of(*trace.find(axis), scenario.tolerance) + slack);
  }
  const ActorTrace player(trace, 0);
  for (int frame = 0; frame < trace.frames; frame += leash.stride)
    leash.path.push_back(player.position(frame));
  return leash;
}

}  // namespace

Sieve::Sieve(const Subject& subject, Harness& harness, Halt halt)
    : gaps(gaps_of(subject)), subject_(subject), harness_(harness), halt_(halt) {}

Baseline Sieve::baseline_of(Scenario scenario, std::size_t actor) const {
  ++runs;
  scenario.measures_presses = false;
  if (scenario.game) scenario.probes.emplace();
  Trace trace = trace_of_run(scenario, harness_.registry).trace;
  scenario.checks_guesses = false;
  scenario.leash = leash_for(trace, scenario);
  return {std::move(scenario), std::move(trace), actor};
}

std::optional<int> Sieve::frame_reached(const Baseline& run, const CoverGap& gap) const {
  if (gap.kind == CoverGap::Kind::state) return frame_in_state(run, gap.name);
  for (int frame = 0; frame < run.trace.frames; ++frame) {
    if (run.trace.visits.has(*gap.mark, frame)) return frame;
  }
  return std::nullopt;
}

std::optional<int> Sieve::try_together(const Baseline& run, const Group& group, Boldness boldness) const {
  Scenario changed = run.scenario;
  bool has_changed = false;
  for (const std::size_t gap : group)
    has_changed = make_change(gaps[gap], boldness, subject_.code, run.actor, changed) || has_changed;
  if (!has_changed || halt_) return std::nullopt;
  ++runs;
  try {
    const Trace trace = trace_of_run(changed, harness_.registry).trace;
    if (gaps[group.front()].kind == CoverGap::Kind::control)
      return first_change_of_course(run.trace, trace, tolerance_for_controls(run));
    return run.judge ? run.judge(run.trace, trace) : first_change(run.trace, trace, run.scenario);
  } catch (const Strayed& strayed) {
    return strayed.frame;
  } catch (const Error&) {
    // That fails `check` too.
    return halt_ ? std::nullopt : std::optional(run.trace.frames - 1);
  }
}

bool Sieve::may_close(const Baseline& run, std::size_t gap) const {
  return (gaps[gap].is_change() && !gaps[gap].mark) || frame_reached(run, gaps[gap]);
}

std::optional<int> Sieve::test(const Baseline& run, std::size_t gap, Boldness boldness) const {
  if (!gaps[gap].is_change()) return frame_reached(run, gaps[gap]);
  return may_close(run, gap) ? try_together(run, {gap}, boldness) : std::nullopt;
}

bool Sieve::sift_group(const Baseline& run, const Group& group, Boldness boldness, Sifting& result) const {
  if (group.size() == 1) {
    const std::size_t gap = group.front();
    if (const std::optional<int> frame = try_together(run, group, Boldness::small))
      return result.closed.emplace(gap, *frame).second;
    if (boldness == Boldness::small || gaps[gap].window_frames == 0) return false;
    const std::optional<int> frame = try_together(run, group, boldness);
    return frame && result.nearly.emplace(gap, *frame).second;
  }
  if (!try_together(run, group, boldness)) return false;
  std::vector<Group> parts(std::min(parts_of_a_group, group.size()));
  for (std::size_t i = 0; i < group.size(); ++i) parts[i * parts.size() / group.size()].push_back(group[i]);
  if (!sift_groups(run, parts, boldness, result)) {
    // Which parts it takes is not known. Moving one away parts the culprits now, or the next time.
    result.meddlers.insert(result.meddlers.end(), parts.back().begin(), parts.back().end());
  }
  return true;
}

bool Sieve::sift_groups(const Baseline& run, const std::vector<Group>& groups, Boldness boldness,
                        Sifting& result) const {
  std::vector<Sifting> parts(groups.size());
  std::atomic<bool> shows = false;
  harness_.workers.for_each(groups.size(), [&](std::size_t i) {
    if (sift_group(run, groups[i], boldness, parts[i])) shows = true;
  });
  for (Sifting& part : parts) {
    result.closed.merge(part.closed);
    result.nearly.merge(part.nearly);
    result.meddlers.insert(result.meddlers.end(), part.meddlers.begin(), part.meddlers.end());
  }
  return shows;
}

void Sieve::enter_teams(const std::map<int, Group>& teams, Team side, const Closures& closed,
                        std::vector<Group>& groups) const {
  for (const auto& [team, members] : teams) {
    if (team % team_stride != side) continue;
    Group rest;
    for (const std::size_t index : members) {
      // If a change one way shows, so most likely does the other, which then need not be searched for.
      if (closed.contains(gaps[index].twin.value_or(index))) {
        groups.push_back({index});
      } else {
        rest.push_back(index);
      }
    }
    if (!rest.empty()) groups.push_back(std::move(rest));
  }
}

Sifting Sieve::sift(const Baseline& run, const std::vector<std::size_t>& candidates,
                    Boldness boldness) const {
  const std::vector<bool> made = run.trace.visits.made();
  Sifting result;
  std::vector<Group> groups;
  std::map<int, Group> teams;
  for (const std::size_t index : candidates) {
    const CoverGap& gap = gaps[index];
    if (gap.mark && !made[*gap.mark]) continue;
    if (!gap.is_change()) {
      if (const std::optional<int> frame = frame_reached(run, gap)) result.closed.emplace(index, *frame);
      continue;
    }
    result.tried.push_back(index);
    // Code that runs for the first time most likely matters there.
    if (gap.kind == CoverGap::Kind::control || (gap.mark && !gap.was_tried)) {
      groups.push_back({index});
    } else {
      teams[gap.team].push_back(index);
    }
  }
  enter_teams(teams, team_up, result.closed, groups);
  sift_groups(run, std::exchange(groups, {}), boldness, result);
  enter_teams(teams, team_down, result.closed, groups);
  sift_groups(run, groups, boldness, result);
  return result;
}

void Sieve::note(const Sifting& sifting) {
  for (const auto& [gap, frame] : sifting.closed) gaps[gap].is_closed = true;
  for (const std::size_t gap : sifting.tried) gaps[gap].was_tried = true;
  for (const std::size_t gap : sifting.meddlers) gaps[gap].team += team_stride;
}

std::vector<std::size_t> Sieve::open_gaps() const {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    if (!gaps[i].is_closed) open.push_back(i);
  }
  return open;
}

}  // namespace footfall
