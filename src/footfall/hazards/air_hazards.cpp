#include <footfall/hazards/inspection.hpp>

namespace footfall {
namespace {

constexpr float near_ground_metres = 0.25F;

/// Calls `action(first, last)` for each run of two or more rows off the ground, after row 0, that `holds`.
template <typename Holds, typename Action>
void for_each_run_in_air(const Inspection& actor, Holds holds, Action action) {
  for (const Flight& flight : actor.motion.flights) {
    for (int frame = std::max(flight.start, 1); frame < flight.end; ++frame) {
      const int first = frame;
      while (frame < flight.end && holds(frame)) ++frame;
      if (frame > first + 1) action(first, frame - 1);
    }
  }
}

bool is_motionless(const Inspection& actor, int frame) {
  constexpr float least_speed = 0.01F;  // metres a second
  return std::abs(actor.vy[frame]) < least_speed;
}

/// Whether there is a surface within `metres` below the feet. Without a level, the last ground stands in.
bool is_near_ground(Inspection& actor, int frame, float metres) {
  if (const World* world = actor.world()) {
    // Narrower than the body, so that a wall beside it does not count.
    const float radius = actor.body.radius * 0.9F;
    return world->overlaps_sphere(actor.position(frame) + upward(radius - metres), radius);
  }
  const Flight* flight = actor.motion.flight_from(frame);
  return flight->start == 0 || std::abs(actor.y[frame] - actor.y[flight->start - 1]) < metres;
}

void find_ceiling_stick(Inspection& actor) {
  constexpr double least_seconds = 0.1;
  const auto is_held = [&](int frame) { return actor.ceiling[frame] != 0 && is_motionless(actor, frame); };
  for_each_run_in_air(actor, is_held, [&](int first, int last) {
    if (actor.lasts(first - 1, last, least_seconds))
      actor.report({first, last, actor.trace.seconds_between(first - 1, last)});
  });
}

void find_air_jumps(Inspection& actor) {
  constexpr double grace_seconds = 0.15;
  for (const Jump& jump : actor.motion.jumps) {
    const int before = jump.start - 1;
    if (actor.is_grounded(before)) continue;
    const double seconds = actor.trace.seconds_between(actor.motion.flight_from(before)->start, jump.start);
    // A frame's fall may carry it to the ground before the jump is taken. The fall comes from the velocity,
    // which stays smooth for a body moved in fixed steps.
    const auto dt = static_cast<float>(actor.trace.seconds_between(std::max(before - 1, 0), before));
    const float reach = near_ground_metres + std::max(-actor.vy[before] * dt, 0.0F);
    if (seconds <= grace_seconds + time_slack_seconds || is_near_ground(actor, before, reach)) continue;
    // It may also land on an edge and leave it again within the jump's own frame.
    if (actor.world() != nullptr && is_near_ground(actor, jump.start, near_ground_metres)) continue;
    actor.report({jump.start, jump.start, seconds});
  }
}

void find_swallowed_jumps(Inspection& actor) {
  constexpr float least_metres = 0.01F;
  constexpr double time_to_rise_seconds = 0.1;
  const std::vector<Jump>& jumps = actor.motion.jumps;
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const int start = jumps[i].start;
    const int cut_off = i + 1 < jumps.size() ? jumps[i + 1].start : actor.trace.frames - 1;
    const bool had_time =
        actor.lasts(start, cut_off, time_to_rise_seconds) || actor.role_at(cut_off - 1) != Role::jump;
    if (jumps[i].height < least_metres && start < cut_off && had_time) actor.report({start, start});
  }
}

void find_hover(Inspection& actor) {
  constexpr double least_seconds = 0.25;
  constexpr float touching_metres = 0.02F;
  const auto hangs = [&](int frame) {
    return is_motionless(actor, frame) && actor.ceiling[frame] == 0 && actor.role_at(frame) != Role::other;
  };
  for_each_run_in_air(actor, hangs, [&](int first, int last) {
    if (!actor.lasts(first - 1, last, least_seconds) || is_near_ground(actor, last, touching_metres)) return;
    actor.report({first, last, actor.trace.seconds_between(first - 1, last), 0, actor.state.label_at(first)});
  });
}

void find_missed_falls(Inspection& actor) {
  constexpr float least_metres = 1.5F;
  const auto drops = [&](int frame) { return actor.role_at(frame) == Role::ground && actor.vy[frame] <= 0; };
  for_each_run_in_air(actor, drops, [&](int first, int last) {
    const float drop = actor.y[first] - actor.y[last];
    if (drop <= least_metres) return;
    // A run down a slope may never touch it, and is no fall.
    int frame = first;
    while (frame <= last && is_near_ground(actor, frame, near_ground_metres)) ++frame;
    if (frame <= last) actor.report({first, last, drop, 0, actor.state.label_at(last)});
  });
}

void find_false_falls(Inspection& actor) {
  for (const Fall& fall : actor.motion.falls) {
    if (!fall.landing || fall.follows_jump || fall.flight->start == 0) continue;
    const float drop =
        std::max(fall.flight->highest, actor.y[fall.flight->start - 1]) - actor.y[*fall.landing];
    if (drop <= actor.body.step && actor.body.step > 0)
      actor.report({fall.start, std::max(fall.start, *fall.landing), drop, actor.body.step});
  }
}

void find_snaps(Inspection& actor) {
  constexpr float least_metres = 0.1F;
  constexpr float strongest_gravity = 35;  // metres a second squared; what it does in one frame is no snap
  const auto launches = [&](int frame) {
    return std::ranges::binary_search(actor.motion.jumps, frame, {}, &Jump::start);
  };
  for (const Flight& flight : actor.motion.flights) {
    const int last = std::min(flight.end, actor.trace.frames - 2);
    for (int frame = std::max(flight.start + 1, 2); frame <= last; ++frame) {
      // A snap is one frame whose vertical speed is far outside that of both its neighbours.
      const auto [low, high] = std::minmax(actor.vy[frame - 1], actor.vy[frame + 1]);
      const auto dt = static_cast<float>(actor.trace.seconds_between(frame - 1, frame));
      const float excess = (actor.vy[frame] - std::clamp(actor.vy[frame], low, high)) * dt;
      if (std::abs(excess) <= least_metres + strongest_gravity * dt * dt) continue;
      if (launches(frame) || launches(frame - 1)) continue;
      actor.report(
          {.frame = frame, .last_frame = frame, .amount = std::abs(excess), .form = excess > 0 ? 0U : 1U});
      ++frame;  // the next frame stands out from this one, but is the same snap
    }
  }
}

}  // namespace

std::vector<HazardKind> air_hazards() {
  return {
      {"ceiling_stick",
       find_ceiling_stick,
       {{"held against a ceiling for {amount:.2f} s", "zero an upward speed when a move touches a ceiling"}},
       {"ceiling"}},
      {"air_jump",
       find_air_jumps,
       {{"a jump starts {amount:.2f} s after leaving the ground",
         "leave the ground state when the ground is lost, and let coyote time run out"}}},
      {"swallowed_jump",
       find_swallowed_jumps,
       {{"a jump starts and never rises",
         "reset the vertical speed on the ground only while it is negative, and apply the jump after that"}},
       {"state"}},
      {"hover",
       find_hover,
       {{"hangs in the air for {amount:.2f} s in {state}",
         "apply gravity and move in every frame, with or without input"}}},
      {"missed_fall",
       find_missed_falls,
       {{"drops {amount:.2f} m in {state}",
         "go from the ground states to a fall state when the ground is lost"}},
       {"state"}},
      {"false_fall",
       find_false_falls,
       {{"a fall state for a drop of {amount:.2f} m, within the step of {limit} m",
         "snap down to ground that is within a step, or wait a moment before entering the fall state"}}},
      {"snap",
       find_snaps,
       {{"pops up {amount:.2f} m in one frame",
         "set the body's air_step to false, so that steps are climbed only from the ground"},
        {"drops {amount:.2f} m in one frame"}}},
  };
}

}  // namespace footfall
