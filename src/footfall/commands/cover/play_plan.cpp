#include <footfall/commands/cover/play_plan.hpp>
#include <footfall/commands/search/situation.hpp>
#include <footfall/core/math.hpp>

#include <algorithm>

namespace footfall {
namespace {

/// The last frame on which the player's situation or velocity changes.
int last_eventful_frame(const Trace& trace) {
  constexpr float least_speed_change = 0.05F;  // m/s
  const std::vector<Situation> situations = situations_in(trace);
  const ActorTrace player(trace, 0);
  const int end = trace.frames - 1;
  int frame = end;
  while (frame > 0 && situations[frame - 1] == situations[end] &&
         length(player.velocity(frame - 1) - player.velocity(end)) < least_speed_change)
    --frame;
  return frame;
}

}  // namespace

Scenario PlayPlan::checked_scenario(const Courses& courses) const {
  return courses.grounds[course].scenario_of(play, frames);
}

Scenario PlayPlan::scenario(const Courses& courses) const {
  Scenario scenario = checked_scenario(courses);
  scenario.checks_guesses = false;
  return scenario;
}

void PlayPlan::cut_once_settled(const Trace& trace, int needed, const Gamepad& pad) {
  const int half_second = std::max(pad.rate / 2, 1);
  const int last = std::max({needed, last_eventful_frame(trace), pad.last_change(play) + half_second});
  frames = std::min(frames, (last + pad.rate / 4 + half_second) / half_second * half_second);
}

}  // namespace footfall
