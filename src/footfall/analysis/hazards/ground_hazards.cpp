#include <footfall/analysis/hazards/inspection.hpp>
#include <footfall/core/math.hpp>

namespace footfall {
namespace {

/// The end of the flights from `first` on that are over while the actor stays where it was before them.
std::size_t end_of_flicker_at_rest(const Inspection& actor, std::size_t first) {
  constexpr float still_metres = 0.002F;
  const std::vector<Flight>& flights = actor.motion.flights;
  const int start = flights[first].start;
  std::size_t end = first;
  for (int frame = start; frame > 0 && end < flights.size() && flights[end].end < actor.trace.frames;
       ++frame) {
    if (length(actor.position(frame) - actor.position(start - 1)) > still_metres) break;
    if (actor.touches_wall(frame)) break;  // pushing against a ledge, which is not standing still
    if (frame == flights[end].end) ++end;
  }
  return end;
}

/// Whether the flag is lost for a moment in which the body goes on just as it did along the ground.
bool is_glitch(const Inspection& actor, const Flight& flight) {
  constexpr double longest_seconds = 0.1;
  constexpr float stray_metres = 0.005F;
  const int left = flight.start - 1;
  if (left < 0 || flight.end == actor.trace.frames ||
      actor.lasts(flight.start, flight.end, longest_seconds + 2 * time_slack_seconds))
    return false;
  if (actor.jumps_within(left, flight.end)) return false;
  float stray = 0;
  for (int frame = flight.start; frame <= flight.end; ++frame) {
    stray += (actor.own_velocity(frame).y - actor.own_velocity(left).y) * actor.trace.length_of(frame);
    if (std::abs(stray) > stray_metres || actor.touches_wall(frame)) return false;
  }
  return true;
}

std::size_t end_of_flicker_in_motion(const Inspection& actor, std::size_t first) {
  constexpr double longest_gap_seconds = 0.4;
  const std::vector<Flight>& flights = actor.motion.flights;
  std::size_t end = first;
  while (end < flights.size() && is_glitch(actor, flights[end]) &&
         (end == first || !actor.lasts(flights[end - 1].end, flights[end].start, longest_gap_seconds)))
    ++end;
  return end;
}

void find_flicker(Inspection& actor) {
  constexpr std::size_t least_losses_at_rest = 2;
  constexpr std::size_t least_losses_in_motion = 3;
  const std::vector<Flight>& flights = actor.motion.flights;
  for (std::size_t first = 0; first < flights.size();) {
    std::size_t end = end_of_flicker_at_rest(actor, first);
    const bool is_at_rest = end - first >= least_losses_at_rest;
    if (!is_at_rest) end = end_of_flicker_in_motion(actor, first);
    if (!is_at_rest && end - first < least_losses_in_motion) {
      ++first;
      continue;
    }
    actor.report({.frame = flights[first].start,
                  .last_frame = flights[end - 1].end,
                  .amount = static_cast<double>(end - first),
                  .form = is_at_rest ? 0U : 1U});
    first = end;
  }
}

/// Whether a flight stays within `metres` of a ramp that the actor could walk down.
bool skims_ramp(Inspection& actor, const Flight& flight, float metres) {
  constexpr float least_degrees = 5;
  const int left = flight.start - 1;
  const auto degrees_down = [&](int from, int to) {
    return atan2_degrees(actor.y[from] - actor.y[to], horizontal_distance(actor, from, to));
  };
  const float degrees = degrees_down(left, flight.end);
  if (degrees > actor.body.slope || actor.rise(left, flight.top) > 0) return false;
  if (actor.level.is_known()) {
    const std::optional<float> face = actor.level.face_below((left + flight.end) / 2);
    if (!face || *face > cos_degrees(least_degrees)) return false;
    int frame = flight.start;
    while (frame < flight.end && actor.is_near_ground(frame, metres)) ++frame;
    return frame == flight.end;
  }
  // With no level, the ramp is the line from the take-off to the landing, if the ground goes on along it.
  constexpr double onward_seconds = 0.1;
  constexpr float same_degrees = 5;
  int onward = actor.frame_after(flight.end, onward_seconds);
  if (!actor.is_grounded(onward))
    onward = std::min(actor.motion.flight_from(onward)->end, actor.trace.frames - 1);
  const float above = actor.y[(left + flight.end) / 2] - (actor.y[left] + actor.y[flight.end]) / 2;
  return above <= metres && std::abs(degrees_down(flight.end, onward) - degrees) < same_degrees &&
         degrees > 2 * same_degrees;
}

void find_false_falls(Inspection& actor) {
  for (const Fall& fall : actor.motion.falls) {
    if (!fall.landing || fall.follows_jump || fall.flight->start == 0) continue;
    const float drop = std::max(actor.rise(*fall.landing, fall.flight->top),
                                actor.rise(*fall.landing, fall.flight->start - 1));
    if (actor.rise(fall.flight->start - 1, fall.flight->top) >= least_launch_metres) continue;
    // A drop off a step is plain physics, and a fault only if the game makes a fall of it.
    const bool is_step = fall.is_own_state && drop <= actor.body.step && actor.body.step > 0;
    const float limit = is_step ? actor.body.step : std::max(actor.body.step, near_ground_metres);
    if (!is_step && (drop <= limit || !skims_ramp(actor, *fall.flight, limit))) continue;
    actor.report({.frame = fall.start,
                  .last_frame = std::max(fall.start, *fall.landing),
                  .amount = drop,
                  .limit = limit,
                  .form = is_step ? 0U : 1U});
  }
}

void find_gravity_build_up(Inspection& actor) {
  constexpr float least_speed = 5;         // metres a second; a push into the ground is less
  constexpr float strongest_gravity = 40;  // metres a second squared
  constexpr double walked_seconds = 0.1;
  constexpr double dive_seconds = 0.3;      // of a dash or a slam that goes over the edge
  constexpr double settled_seconds = 0.03;  // the first row may be partly on the ledge
  for (const Flight& flight : actor.motion.flights) {
    const int left = flight.start - 1;
    const int settled = actor.frame_after(flight.start, settled_seconds);
    if (left < 0 || settled >= flight.end || settled == flight.start) continue;
    const auto seconds = static_cast<float>(actor.trace.seconds_between(left, settled));
    const float speed = actor.own_velocity(left).y - actor.own_velocity(settled).y;
    if (-actor.vy[settled] < least_speed ||
        speed - strongest_gravity * seconds < least_speed + actor.grain().y / actor.trace.length_of(settled))
      continue;
    const int walked_from = actor.frame_before(left, walked_seconds);
    const Role role = actor.role_at(settled);
    if (role == Role::attack || role == Role::other || actor.jumps_within(walked_from, settled)) continue;
    if (actor.controls.presses_other(actor.frame_before(left, dive_seconds), settled)) continue;
    if (std::all_of(&actor.grounded[walked_from], &actor.grounded[flight.start],
                    [](float flag) { return flag != 0; }))
      actor.report({flight.start, flight.end - 1, -actor.vy[settled]});
  }
}

void find_missed_landings(Inspection& actor) {
  constexpr double least_seconds = 0.3;
  constexpr float sliding_speed = 0.5F;  // metres a second; a fall state suits a slide down a steep face
  for (const Visit& visit : actor.motion.visits) {
    if (visit.role != Role::fall && visit.role != Role::jump) continue;
    // A jump may start with a wind-up on the ground.
    const Flight* flight = actor.motion.flight_from(visit.start);
    if (visit.role == Role::jump && flight == nullptr) continue;
    const int from = visit.role == Role::jump ? std::max(flight->start, visit.start) : visit.start;
    const auto stands = [&](int frame) {
      return actor.is_grounded(frame) && actor.own_velocity(frame).y > -sliding_speed;
    };
    Inspection::for_each_run(from, visit.end, stands, [&](int first, int last) {
      if (last > first && actor.lasts(first, last, least_seconds))
        actor.report({first, last, actor.trace.seconds_between(first, last), 0, std::string(visit.state)});
    });
  }
}

}  // namespace

std::vector<HazardKind> ground_hazards() {
  using enum BodyKind;
  return {
      {"flicker",
       find_flicker,
       {{"grounded is lost {amount:.0f} times while standing still",
         "push into the ground in every frame, or find it with a short cast",
         {{{capsule},
           "set the body's min_move to 0, or push into the ground by more than min_move in every frame"},
          {{character_controller},
           "set Min Move Distance to 0, and push into the ground in every call of Move"},
          {{unknown},
           "push into the ground in every frame, or find it with a short cast; in Unity, set Min Move "
           "Distance to 0"}}},
        {"grounded is lost {amount:.0f} times while walking"}},
       {"grounded"}},
      {"false_fall",
       find_false_falls,
       {{"a fall state for a drop of {amount:.2f} m, within the step of {limit} m",
         "snap down to ground that is within a step, or wait a moment before entering the fall state"},
        {"a fall down {amount:.2f} m of a ramp, always within {limit} m of it",
         "move along the slope, or snap down to it, so that the ground is not lost"}}},
      {"gravity_build_up",
       find_gravity_build_up,
       {{"leaves a ledge already falling at {amount:.1f} m/s",
         "reset the falling speed on every frame on the ground",
         {{{character_controller},
           "reset the falling speed to a small push on every frame on which isGrounded is true"}}}}},
      {"missed_landing",
       find_missed_landings,
       {{"stays in {state} for {amount:.2f} s on the ground",
         "find the ground with the whole body's contacts or a sphere cast, since a ray from the centre "
         "misses slopes and edges"}},
       {"grounded", "state"}},
  };
}

}  // namespace footfall
