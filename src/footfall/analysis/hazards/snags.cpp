#include <footfall/analysis/hazards/inspection.hpp>

namespace footfall {
namespace {

/// Of a stop that the actor gets over, and of getting back up to speed.
constexpr double brief_stop_seconds = 0.25;
/// Metres a second.
constexpr float least_run_speed = 0.5F;
/// Of the speed before a stop: what counts as stopped, and as running.
constexpr float slow_share = 0.3F;
constexpr float full_share = 0.7F;

enum SnagForm : std::uint8_t { brief_stop, stuck_on_seam, stuck_in_gap, caught_on_step };

float speed_along(const Inspection& actor, int frame, Vec3 direction) {
  return dot(actor.own_velocity(frame), direction);
}

/// The last row of the stop that starts on `first`, if the actor then goes on as it came.
std::optional<int> end_of_snag(Inspection& actor, int first) {
  constexpr double run_up_seconds = 0.08;
  constexpr float aside_metres = 0.03F;  // more is a way around an obstacle
  const int from = std::min(actor.frame_before(first - 1, run_up_seconds), first - 4);
  if (from < 1 || actor.follows_resize(first)) return std::nullopt;
  const Vec3 direction = normalized(actor.horizontal(actor.own_velocity(from)));
  const float speed = speed_along(actor, from, direction);
  if (speed_along(actor, first, direction) >= slow_share * speed) return std::nullopt;
  // The row before the stop may be partly stopped.
  for (int frame = from; frame < first - 1; ++frame) {
    if (speed_along(actor, frame, direction) < full_share * speed) return std::nullopt;
  }
  const int latest_last = actor.frame_after(first, brief_stop_seconds);
  int last = first;
  while (last < latest_last && speed_along(actor, last + 1, direction) < slow_share * speed) ++last;
  const int latest_end = actor.frame_after(last, brief_stop_seconds);
  int end = last + 1;
  while (end < latest_end && speed_along(actor, end, direction) < full_share * speed) ++end;
  if (last == latest_last || end >= latest_end || !actor.controls.is_steady(from, end)) return std::nullopt;
  for (int frame = from; frame <= end; ++frame) {
    if (actor.role_at(frame) != Role::ground || !actor.is_grounded(frame)) return std::nullopt;
  }
  // The velocity of a body in fixed steps is only its last step's, so the positions must bear it out.
  const double at_speed = speed * actor.trace.seconds_between(first - 1, last);
  if (horizontal_distance(actor, first - 1, last) > slow_share * at_speed) return std::nullopt;
  const Vec3 way = actor.horizontal(actor.position(end) - actor.position(first - 1));
  if (length(way - direction * dot(way, direction)) > aside_metres || actor.level.has_traffic(first))
    return std::nullopt;
  return last;
}

void find_brief_stops(Inspection& actor) {
  constexpr float least_step_metres = 0.05F;
  const auto squared_speed = [&](int frame) {
    const Vec3 velocity = actor.horizontal(actor.velocity(frame));
    return dot(velocity, velocity);
  };
  for (int frame = 4; frame + 1 < actor.trace.frames; ++frame) {
    const float before = squared_speed(frame - 2);
    if (squared_speed(frame) >= slow_share * slow_share * before ||
        before < least_run_speed * least_run_speed || !actor.controls.pushes(frame))
      continue;
    if (const std::optional<int> last = end_of_snag(actor, frame)) {
      const bool is_at_step =
          actor.level.is_known() && !actor.is_top_down() &&
          actor.y[actor.frame_after(*last, brief_stop_seconds)] > actor.y[frame - 1] + least_step_metres;
      actor.report({.frame = frame,
                    .last_frame = *last,
                    .amount = actor.trace.seconds_between(frame - 1, *last),
                    .form = is_at_step ? caught_on_step : brief_stop});
      frame = *last + 1;
    }
  }
  // A log has stops of one row again and again where its physics steps or its pixels nearly keep pace with
  // it.
  const auto is_one_row = [](const Hazard& snag) { return snag.frame == snag.last_frame; };
  const auto one_row_stops = std::ranges::count_if(actor.found, is_one_row);
  if (!actor.level.is_known() && one_row_stops > 0 && (one_row_stops > 1 || actor.grain().y > 0))
    std::erase_if(actor.found, is_one_row);
}

/// A script may stop a body for reasons of its own, so a lasting stop counts only where the level explains
/// it. `fast` is the last row at full speed before it.
void judge_lasting_stop(Inspection& actor, int fast, int first, int last) {
  constexpr float still_metres = 0.01F;
  const int settled = actor.frame_after(first, brief_stop_seconds);
  if (settled > last || !actor.lasts(first, settled, brief_stop_seconds) ||
      !actor.controls.is_steady(fast, settled))
    return;
  const Vec3 way = normalized(actor.horizontal(actor.own_velocity(fast)));
  if (actor.level.has_traffic(first) || !actor.level.has_room_ahead(first, way)) return;
  const bool is_in_gap = actor.level.has_tight_gap_ahead(first, way);
  const bool is_still = horizontal_distance(actor, first, settled) < still_metres;
  if (!is_in_gap && !(is_still && actor.level.has_seam_ahead(settled, way))) return;
  actor.report({.frame = first,
                .last_frame = last,
                .amount = actor.trace.seconds_between(first - 1, last),
                .form = is_in_gap ? stuck_in_gap : stuck_on_seam});
}

void find_lasting_stops(Inspection& actor) {
  const auto walks = [&](int frame) {
    return actor.is_grounded(frame) && actor.role_at(frame) == Role::ground && actor.controls.pushes(frame);
  };
  const auto speed_on = [&](int frame) { return length(actor.horizontal(actor.own_velocity(frame))); };
  Inspection::for_each_run(0, actor.trace.frames, walks, [&](int start, int last) {
    float top = 0;
    int fast = start;
    for (int frame = start; frame <= last; ++frame) {
      const float speed = speed_on(frame);
      top = std::max(top, speed);
      if (speed >= full_share * top) fast = frame;
      if (speed >= slow_share * top || top < least_run_speed) continue;
      const int first = frame;
      while (frame < last && speed_on(frame + 1) < slow_share * top) ++frame;
      judge_lasting_stop(actor, fast, first, frame);
      top = 0;
    }
  });
}

void find_snags(Inspection& actor) {
  if (!actor.controls.has_stick()) return;
  find_brief_stops(actor);
  if (actor.level.is_known() && !actor.is_top_down()) find_lasting_stops(actor);
}

}  // namespace

HazardKind snag_hazard() {
  using enum BodyKind;
  const auto on_seam = [](std::string_view symptom) {
    return HazardForm{
        symptom,
        "merge the floor's colliders, or give the body a round bottom and a skin, so that seams cannot catch "
        "it",
        {{{rigidbody_2d},
          "merge the floor's colliders with a CompositeCollider2D, or give the body a CapsuleCollider2D or "
          "an Edge Radius"},
         {{rigidbody}, "merge the floor's colliders, or give the body a CapsuleCollider"},
         {{character_controller}, "merge the floor's colliders, or raise Step Offset or Skin Width"}}};
  };
  return {"snag",
          find_snags,
          {on_seam("stops for {amount:.2f} s under steady input"),
           on_seam("is stuck for {amount:.2f} s on a seam of a level floor, with the stick held"),
           {"is stuck for {amount:.2f} s at a gap that the body fits, with the stick held",
            "make the gap larger, since the body needs room for its skin and for stepping up",
            {{{capsule},
              "lower the body's step or skin, which add to the room that it needs, or make the gap larger"},
             {{character_controller},
              "lower Step Offset or Skin Width, which add to the room that the controller needs, or make the "
              "gap larger"},
             {{rigidbody, rigidbody_2d},
              "make the collider a little smaller than the gap, since Default Contact Offset adds to its "
              "size"}}},
           {"stops for {amount:.2f} s at a step, under steady input",
            "cover the step with a ramp, or lift the body onto it before it hits",
            {{{rigidbody, rigidbody_2d},
              "a rigid body has no Step Offset, so cover the step with a ramp collider, or lift the body "
              "onto it before it hits"}}}},
          {"input"}};
}

}  // namespace footfall
