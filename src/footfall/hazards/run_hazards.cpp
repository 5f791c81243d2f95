#include <footfall/hazards/inspection.hpp>

namespace footfall {
namespace {

/// Two causes may meet in one frame: the stick is let go, or the ground is reached, as a button is pressed.
bool leads_into_action(Role role, Role next) {
  return (role == Role::ground || role == Role::land) &&
         (next == Role::jump || next == Role::attack || next == Role::other);
}

void find_state_churn(Inspection& actor) {
  constexpr double brief_seconds = 0.05;
  constexpr std::size_t least_visits = 6;
  const std::vector<Visit>& visits = actor.motion.visits;
  const auto is_brief = [&](const Visit& visit) {
    return visit.end < actor.trace.frames &&
           actor.trace.seconds_between(visit.start, visit.end) <= brief_seconds + time_slack_seconds;
  };
  // The first state is exempt: leaving it at once only means that the input starts on frame 0.
  for (std::size_t first = 1; first < visits.size(); ++first) {
    std::size_t end = first;
    while (end < visits.size() && is_brief(visits[end]) &&
           (end < first + 2 || visits[end].state == visits[end - 2].state)) {
      ++end;
    }
    const Visit& visit = visits[first];
    if (end - first >= least_visits) {
      actor.report({visit.start, visits[end - 1].end, static_cast<double>(end - first), 0,
                    std::string(visit.state), std::string(visits[first + 1].state)});
      first = end - 1;
    } else if (visit.start == visit.end && !leads_into_action(visit.role, visits[first + 1].role)) {
      actor.report(
          {.frame = visit.start, .last_frame = visit.end, .state = std::string(visit.state), .form = 1});
    }
  }
}

void find_out_of_world(Inspection& actor) {
  constexpr float below_level_metres = 2;
  constexpr float below_recording_metres = 50;
  const int last = actor.trace.frames - 1;
  if (actor.is_grounded(last) || actor.vy[last] >= 0) return;
  int frame = actor.motion.flights.back().start;
  const float left_at = actor.y[std::max(frame - 1, 0)];
  const float limit = actor.world() != nullptr
                          ? actor.world()->lowest_point().value_or(left_at) - below_level_metres
                          : left_at - below_recording_metres;
  if (actor.y[last] >= limit) return;
  while (actor.y[frame] >= limit) ++frame;
  actor.report({frame, last, actor.y[last]});
}

}  // namespace

std::vector<HazardKind> run_hazards() {
  return {
      {"state_churn",
       find_state_churn,
       {{"{state} and {other_state} alternate {amount:.0f} times",
         "return right after a transition, and give opposite transitions different thresholds"},
        {"{state} is left on the frame it is entered"}}},
      {"out_of_world",
       find_out_of_world,
       {{"ends below everything, at y = {amount:.1f} m, and still falling",
         "close the gap in the level, or end the scenario earlier"}}},
  };
}

}  // namespace footfall
