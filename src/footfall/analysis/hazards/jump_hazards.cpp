#include <footfall/analysis/hazards/inspection.hpp>
#include <footfall/core/math.hpp>
#include <footfall/data/inference/arcs.hpp>

namespace footfall {
namespace {

/// Whether a jump has its kick, but the ground rises as fast as the body does.
bool skims_up_slope(const Inspection& actor, int start, int risen) {
  if (actor.y[risen] - actor.y[start - 1] < least_launch_metres) return false;
  for (int frame = start; frame <= risen; ++frame) {
    if (has_kick(actor, frame)) return true;
  }
  return false;
}

/// Whether a dash or an attack takes over before a jump has had the time to rise.
bool gives_way_to_move(const Inspection& actor, int start, int risen) {
  for (int frame = start; frame <= risen; ++frame) {
    if (const Role role = actor.role_at(frame); role == Role::attack || role == Role::other) return true;
  }
  return false;
}

void find_swallowed_jumps(Inspection& actor) {
  constexpr float least_metres = 0.01F;
  constexpr double time_to_rise_seconds = 0.1;
  constexpr float headroom_metres = 0.05F;
  const std::vector<Jump>& jumps = actor.motion.jumps;
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const int start = jumps[i].start;
    const int cut_off = i + 1 < jumps.size() ? jumps[i + 1].start : actor.trace.frames - 1;
    const bool had_time =
        actor.lasts(start, cut_off, time_to_rise_seconds) || actor.role_at(cut_off - 1) != Role::jump;
    if (jumps[i].height >= least_metres || start >= cut_off || !had_time) continue;
    const int risen = actor.frame_after(start, time_to_rise_seconds);
    if (skims_up_slope(actor, start, risen) || gives_way_to_move(actor, start, risen)) continue;
    const auto end = actor.ceiling.begin() + risen + 1;
    const bool is_blocked =
        std::find(actor.ceiling.begin() + start, end, 1.0F) != end ||
        (actor.level.is_known() && actor.level.has_ceiling_within(start, headroom_metres));
    const std::size_t form = is_blocked ? 1 : actor.trace.records("ceiling") ? 0 : 2;
    actor.report({.frame = start, .last_frame = start, .form = form});
  }
}

/// Whether the player may have asked for a rise that starts on this frame.
bool may_be_wanted(const Inspection& actor, int start, int top) {
  constexpr double wind_up_seconds = 0.3;
  const int first = actor.frame_before(start, wind_up_seconds);
  for (int frame = start - 1; frame <= top; ++frame) {
    if (const Role role = actor.role_at(frame);
        role == Role::jump || role == Role::attack || role == Role::other)
      return true;
  }
  if (actor.jumps_within(first, top)) return true;
  if (actor.controls.has_buttons()) return actor.controls.asks_for_action(first, start);
  // A game with no buttons may jump on a push of the stick.
  if (actor.level.is_known() && actor.controls.has_stick()) return !actor.controls.is_steady(first, start);
  // With no input to go by, only a trace that has jumps can show a rise to be none.
  return actor.motion.jumps.empty();
}

void find_launches(Inspection& actor) {
  constexpr double least_seconds = 0.1;
  constexpr float least_run_up_speed = 0.5F;  // metres a second
  constexpr float touching_metres = 0.1F;
  for (const Flight& flight : actor.motion.flights) {
    const int left = flight.start - 1;
    if (left < 0 || actor.rise(left, flight.top) < least_launch_metres) continue;
    int top = left;
    while (top + 1 < flight.end && actor.rise(top, top + 1) >= 0) ++top;
    const float rise = actor.rise(left, top);
    if (rise < least_launch_metres || !actor.lasts(left, top, least_seconds) ||
        may_be_wanted(actor, flight.start, top))
      continue;
    if (length(flat(actor.own_velocity(left))) < least_run_up_speed || actor.level.has_traffic(left))
      continue;
    if (actor.level.is_known()) {
      // On flat ground it is a spring or a blow, and along a surface it is a climb.
      const bool met_something = actor.vy[left] > 0 ||
                                 actor.level.has_obstacle_within(left, touching_metres) ||
                                 actor.level.has_obstacle_within(flight.start, touching_metres);
      if (!met_something || actor.is_near_ground(top, touching_metres)) continue;
    } else if (top + 1 == flight.end && flight.end < actor.trace.frames) {
      continue;
    }
    actor.report({flight.start, top, rise});
  }
}

void find_steep_climbs(Inspection& actor) {
  constexpr int least_jumps = 2;
  constexpr float least_metres = 0.5F;
  constexpr float least_gain_metres = 0.05F;
  constexpr float slack_degrees = 1;
  const std::vector<Jump>& jumps = actor.motion.jumps;
  if (!actor.level.is_known()) return;
  const float steepest_normal = cos_degrees(std::min(actor.body.slope + slack_degrees, 90.0F));
  float normal = 1;
  const auto gains_on_steep_face = [&](int i) {
    const int from = jumps[i].start - 1;
    if (!jumps[i].landing || actor.y[*jumps[i].landing] <= actor.y[from] + least_gain_metres) return false;
    const std::optional<float> face = actor.level.face_below(*jumps[i].landing);
    if (!face || *face >= steepest_normal) return false;
    normal = *face;
    return true;
  };
  Inspection::for_each_run(0, static_cast<int>(jumps.size()), gains_on_steep_face, [&](int first, int last) {
    const float rise = actor.y[*jumps[last].landing] - actor.y[jumps[first].start - 1];
    if (last + 1 - first < least_jumps ||
        actor.y[*jumps[last].landing] - actor.y[*jumps[first].landing] < least_metres)
      return;
    const float degrees = atan2_degrees(std::sqrt(1 - normal * normal), normal);
    actor.report({jumps[first].start, *jumps[last].landing, rise, degrees});
  });
}

}  // namespace

std::vector<HazardKind> jump_hazards() {
  using enum BodyKind;
  return {
      air_jump_hazard(),
      {"swallowed_jump",
       find_swallowed_jumps,
       {{"a jump starts and never rises",
         "reset the vertical speed on the ground only while it is negative, and apply the jump after that"},
        {"a jump starts under a ceiling and cannot rise",
         "start a jump only if there is room above the head"},
        {"a jump starts and never rises",
         "unless a ceiling is in the way, reset the vertical speed on the ground only while it is "
         "negative"}}},
      {"launch",
       find_launches,
       {{"is thrown {amount:.2f} m upward with no jump",
         "keep the rise of a step or a slope out of the velocity, and snap down to the ground after it",
         {{{character_controller},
           "keep the vertical speed in a field of your own, as CharacterController.velocity includes the "
           "rise of a step"},
          {{rigidbody, rigidbody_2d},
           "when the ground is lost with no jump, zero the upward part of the body's velocity"}}}}},
      {"steep_climb",
       find_steep_climbs,
       {{"climbs {amount:.1f} m of a {limit:.0f} degree face by jumping",
         "count a surface as ground only within the slope limit, and slide down anything steeper"}},
       {"level"}},
  };
}

}  // namespace footfall
