#include <footfall/analysis/hazards/inspection.hpp>

namespace footfall {
namespace {

/// Two causes may meet in one frame: the stick is let go as a button is pressed, or it is held at a landing.
bool is_passed_through(const Inspection& actor, const Visit& visit, Role next) {
  if (visit.role == Role::land && next != Role::fall) return true;
  const bool is_action = next == Role::jump || next == Role::attack || next == Role::other;
  return is_action && (visit.role == Role::ground || actor.follows_press(visit.end));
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
    } else if (visit.start == visit.end && !is_passed_through(actor, visit, visits[first + 1].role)) {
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
  const float limit = actor.level.is_known()
                          ? actor.level.world().lowest_point().value_or(left_at) - below_level_metres
                          : left_at - below_recording_metres;
  if (actor.y[last] >= limit) return;
  while (actor.y[frame] >= limit) ++frame;
  actor.report({frame, last, actor.y[last]});
}

/// Whether the way from one point to another ends in the box, or goes through it and not just across a
/// corner.
bool enters(const OrientedBox& box, const Vec3d& from, const Vec3d& to, double corner_metres) {
  const Vec3d start = box.to_local(from - box.center);
  const Vec3d way = box.to_local(to - from);
  double entry = 0;
  double exit = 1;
  std::array<std::pair<double, double>, 3> sides{};  // where the way meets the two faces on each axis
  for (const std::size_t axis : Vec3d::axes) {
    const double half = box.half[axis];
    if (way[axis] == 0 && std::abs(start[axis]) > half) return false;
    if (way[axis] == 0) continue;
    sides[axis] = std::minmax({(-half - start[axis]) / way[axis], (half - start[axis]) / way[axis]});
    entry = std::max(entry, sides[axis].first);
    exit = std::min(exit, sides[axis].second);
  }
  const bool leaves_by_far_side = std::ranges::count(sides, std::pair(entry, exit)) > 0;
  return entry <= exit && (exit == 1 || leaves_by_far_side || (exit - entry) * way.length() > corner_metres);
}

void find_through_wall(Inspection& actor) {
  // The mover lets nothing through, so only `place` can.
  if (!actor.level.is_known() || !actor.trace.may_have_placed || actor.trace.level->boxes.empty()) return;
  const World& world = actor.level.world();
  // Code with a level of its own has a shape of its own too.
  const bool has_own_shape =
      actor.trace.has_reported_level && !actor.trace.actors[actor.index].has_unity_body();
  std::size_t entered = 0;
  const auto enters_a_box = [&](int frame) {
    const Body body = actor.body_at(frame);
    const Vec3d from = widen(actor.position(frame - 1));
    const Vec3d to = widen(actor.position(frame));
    // The ends and the middle of the capsule's axis.
    const double low = body.skin + body.radius;
    const double high = has_own_shape ? low : body.skin + body.height - body.radius;
    bool found = false;
    world.search(Bounds{from, from.raised(high)}.joined({to, to.raised(high)}), [&](const OrientedBox& box) {
      for (const double height : {low, (low + high) / 2, high}) {
        if (found || box.moves || !enters(box, from.raised(height), to.raised(height), body.radius)) continue;
        found = true;
        entered = box.index;
      }
    });
    return found && !actor.is_put_back(frame) && !actor.follows_resize(frame);
  };
  Inspection::for_each_run(1, actor.trace.frames, enters_a_box, [&](int first, int last) {
    actor.report({.frame = first, .last_frame = last, .state = actor.trace.level->label_of(entered)});
  });
}

void find_crushed(Inspection& actor) {
  for (const Event event : actor.trace.events) {
    if (event.kind == EventKind::crushed && event.actor == actor.index)
      actor.report({.frame = event.frame, .last_frame = event.frame, .state = std::string(event.name)});
  }
}

}  // namespace

std::vector<HazardKind> run_hazards() {
  using enum BodyKind;
  return {
      {"state_churn",
       find_state_churn,
       {{"{state} and {other_state} alternate {amount:.0f} times",
         "return right after a transition, and give opposite transitions different thresholds"},
        {"{state} is left on the frame it is entered"}}},
      {"through_wall",
       find_through_wall,
       {{"is placed in or through {state}",
         "cast the body along the way first, and place it only as far as the first hit",
         {{{character_controller},
           "move through CharacterController.Move, or cast the capsule along the way before setting the "
           "position"},
          {{rigidbody, rigidbody_2d},
           "move by the body's velocity, with Collision Detection set to Continuous, or cast it along the "
           "way before setting its position"}}}},
       {"level"}},
      {"crushed",
       find_crushed,
       {{"has nowhere to go from {state}",
         "leave room for the body along the box's path, or stop or turn back a box that is blocked"}},
       {"level"}},
      {"out_of_world",
       find_out_of_world,
       {{"ends below everything, at y = {amount:.1f} m, and still falling",
         "close the gap in the level, or end the scenario earlier"}}},
  };
}

}  // namespace footfall
