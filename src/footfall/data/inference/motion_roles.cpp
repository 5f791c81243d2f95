#include <footfall/data/inference/motion_roles.hpp>
#include <footfall/data/trace/controls.hpp>

#include <algorithm>
#include <optional>

namespace footfall {
namespace {

enum class MotionSource { run, log };

/// How long a game may take to act on a press of jump, and on any other input.
constexpr double buffer_seconds = 0.5;
constexpr double reaction_seconds = 0.1;

/// The part of a rise that is off the ground.
struct Ascent {
  const Arc& arc;
  int first = 0;
  int last = 0;
};

class MotionReader {
 public:
  MotionReader(const ActorTrace& actor, MotionSource source)
      : actor_(actor), is_run_(source == MotionSource::run), motion_{std::vector(frames_, Role::ground)} {}

  MotionRoles read(const std::vector<Arc>& arcs) && {
    for (const Arc& arc : arcs) {
      if (const std::optional<Ascent> ascent = ascent_in(arc)) mark(*ascent);
    }
    std::vector<Role>& roles = motion_.roles;
    for (int row = 1; row < frames_; ++row) {
      if (!actor_.is_grounded(row) && roles[row] == Role::ground)
        roles[row] = falls_on(row) ? Role::fall : roles[row - 1];
    }
    // Row 0 has no row before it, so it goes by the next.
    if (frames_ > 1 && !actor_.is_grounded(0) && !actor_.is_grounded(1)) {
      roles[0] = roles[1];
      std::erase(motion_.take_offs, 1);
    }
    return std::move(motion_);
  }

 private:
  [[nodiscard]] bool is_within(int from, int to, double seconds) const {
    return actor_.trace.seconds_between(from, to) <= seconds;
  }

  [[nodiscard]] int row_before(int row, double seconds) const {
    int earlier = row;
    while (earlier > 0 && is_within(earlier, row, seconds)) --earlier;
    return earlier;
  }

  /// None for a rise along the ground: a slope, a lift, or the push out of the floor after a fast landing.
  [[nodiscard]] std::optional<Ascent> ascent_in(const Arc& arc) const {
    int first = arc.first;
    while (first <= arc.last && actor_.is_grounded(first)) ++first;
    if (!arc.rises || first > arc.last) return std::nullopt;
    int last = first;
    // A jump may graze a ledge on its way up.
    const double graze_seconds = is_run_ && has_kick(actor_, arc.first) ? take_off_seconds : 0;
    for (int row = first + 1; row <= arc.last && is_within(last + 1, row, graze_seconds); ++row) {
      if (!actor_.is_grounded(row)) last = row;
    }
    const Ascent ascent{arc, first, last};
    // On a slope, the flag may flicker.
    const double least_metres = (leaves_at_once(ascent) ? 1 : 2) * least_flight_metres;
    const bool is_unfinished = is_run_ && arc.is_cut_off && last == arc.last;
    if (actor_.y[last] - actor_.y[first - 1] < least_metres && !is_unfinished) return std::nullopt;
    return ascent;
  }

  /// Whether the rise began with leaving the ground. An engine's flag may stay true for a moment after.
  [[nodiscard]] bool leaves_at_once(const Ascent& ascent) const {
    constexpr int lag_rows = 2;
    const Arc& arc = ascent.arc;
    return ascent.first - arc.first <= lag_rows || is_within(arc.first, ascent.first, take_off_seconds) ||
           (!is_run_ && arc.is_free_flight());
  }

  /// Whether jump was pressed shortly before `row`, and no jump has come of that yet.
  [[nodiscard]] bool has_unspent_press(int row) const {
    const int last_take_off = motion_.take_offs.empty() ? 0 : motion_.take_offs.back();
    return controls_.presses_jump(std::max(row_before(row, buffer_seconds), last_take_off), row);
  }

  /// A jump that is pressed on the way up a step or a slope starts at the kick that follows the press.
  [[nodiscard]] int take_off_of(const Ascent& ascent) const {
    if (!leaves_at_once(ascent)) return ascent.first;
    const int first = ascent.arc.first;
    if (!is_run_ || has_unspent_press(first) || controls_.holds_jump(first, first)) return first;
    for (int row = first + 1; row <= ascent.first; ++row) {
      if (has_unspent_press(row) && has_kick(actor_, row)) return row;
    }
    return first;
  }

  /// Whether the jump button asks for a rise on this row, or another button has only just gone down.
  [[nodiscard]] bool is_asked_for(int row) const {
    if (!is_run_) return controls_.asks_for_action(row_before(row, buffer_seconds), row);
    const int just_before = row_before(row, reaction_seconds);
    return has_unspent_press(row) || controls_.holds_jump(just_before, row) ||
           controls_.presses_other(just_before, row);
  }

  /// Whether a step or a slope threw the body upward as it ran, with no word from the player.
  [[nodiscard]] bool is_thrown(const Ascent& ascent) const {
    constexpr float least_run_up_speed = 0.5F;  // metres a second
    const int start = leaves_at_once(ascent) ? take_off_of(ascent) : ascent.first - 1;
    const bool knows_input = controls_.has_buttons() || (is_run_ && controls_.has_stick());
    // A log may not show the row on which the step was met.
    const bool rises_on_ground = actor_.is_grounded(start) || (!is_run_ && actor_.is_grounded(start - 1));
    const bool is_bump = is_run_ && (ascent.arc.steps == 1 || actor_.touches_wall(start));
    // The step may all but stop it.
    const float run_up_speed =
        std::max(length(flat(actor_.velocity(std::max(start - 1, 0)))), length(flat(actor_.velocity(start))));
    return knows_input && (rises_on_ground || is_bump) && run_up_speed >= least_run_up_speed &&
           !is_asked_for(start) && controls_.is_steady(row_before(start, reaction_seconds), start);
  }

  /// Whether a button that is not for jumps starts a rise that gravity does not slow or end.
  [[nodiscard]] bool is_dash(const Ascent& ascent) const {
    constexpr float slack = 0.01F;  // metres a second
    const int start = ascent.first;
    if (!is_run_ || has_unspent_press(start) ||
        !controls_.presses_other(row_before(start, buffer_seconds), start))
      return false;
    if (!ascent.arc.is_cut_off && !ascent.arc.is_curved(moon_gravity) && !controls_.holds_jump(start, start))
      return true;
    int row = start;
    while (row < ascent.last && actor_.vy[row + 1] > actor_.vy[start] - slack) ++row;
    return !is_within(start, row, take_off_seconds);
  }

  /// Whether something other than a press sped the body upward in the air: an edge that it rolled over, a
  /// spring or a blow. One press gives one jump.
  [[nodiscard]] bool is_deflected(const Ascent& ascent) const {
    const int start = ascent.arc.first;
    if (!is_run_ || !controls_.has_buttons() || actor_.is_grounded(start - 1)) return false;
    // A button that is held may jump again as soon as a ground check finds the floor.
    if (actor_.vy[start - 1] < 0 && controls_.holds_jump(start, start)) return false;
    if (has_unspent_press(start) || controls_.presses_other(row_before(start, reaction_seconds), start))
      return false;
    return actor_.touches_wall(start) ||
           controls_.steers_steadily(row_before(start, reaction_seconds), start);
  }

  /// Whether the last jump is still rising, past an edge that it touched, and nothing has asked for another.
  [[nodiscard]] bool goes_on_rising(const Ascent& ascent) const {
    if (!is_run_ || !controls_.has_buttons() || motion_.take_offs.empty()) return false;
    const int take_off = motion_.take_offs.back();
    const auto rises = [](float speed) { return speed > 0; };
    return is_within(last_jump_row_, ascent.first, reaction_seconds) &&
           std::all_of(&actor_.vy[take_off], &actor_.vy[ascent.first], rises) &&
           !has_unspent_press(ascent.first) &&
           !controls_.presses_other(row_before(ascent.arc.first, reaction_seconds), ascent.first);
  }

  /// Only a run can show that a rise had no kick.
  [[nodiscard]] bool lacks_kick(const Ascent& ascent) const {
    if (!is_run_) return false;
    for (int row = row_before(ascent.first, take_off_seconds); row <= ascent.first; ++row) {
      if (has_kick(actor_, row)) return false;
    }
    return !has_kick(actor_, ascent.arc.first) || !leaves_at_once(ascent);
  }

  [[nodiscard]] bool is_climb(const Ascent& ascent) const {
    const Arc& arc = ascent.arc;
    const double least_seconds = is_run_ ? 0.5 : 1;
    const bool gains_speed = actor_.vy[(ascent.first + ascent.last) / 2] >= actor_.vy[ascent.first];
    if (lacks_kick(ascent)) return gains_speed && !is_within(ascent.first, ascent.last, take_off_seconds);
    return leaves_at_once(ascent) && ascent.last == arc.last && arc.to - arc.from > least_seconds &&
           !arc.is_curved(moon_gravity);
  }

  [[nodiscard]] bool is_teleport(const Arc& arc) const {
    // A jolt in the air, after which the fall goes on.
    if (arc.steps == 1 && !arc.is_cut_off && !actor_.is_grounded(arc.first - 1) &&
        arc.to - arc.from < take_off_seconds)
      return true;
    // A slow log may show most of a jump in one row.
    return arc.is_sudden() && arc.metres > (is_run_ && !arc.is_cut_off ? 0.5 : 2);
  }

  void mark(const Ascent& ascent) {
    if (is_teleport(ascent.arc)) return;
    int start = ascent.first;
    Role role = Role::jump;
    if (is_climb(ascent) || is_dash(ascent)) {
      role = Role::other;
    } else if (goes_on_rising(ascent)) {
      start = last_jump_row_;
    } else if (is_deflected(ascent)) {
      role = motion_.roles[start - 1] == Role::jump ? Role::jump : Role::fall;
    } else if (lacks_kick(ascent) || is_thrown(ascent)) {
      role = Role::fall;
    } else {
      start = take_off_of(ascent);
      if (has_unspent_press(start)) motion_.pressed_take_offs.push_back(start);
      motion_.take_offs.push_back(start);
    }
    if (role == Role::jump) last_jump_row_ = ascent.last;
    std::fill(motion_.roles.begin() + start, motion_.roles.begin() + ascent.last + 1, role);
  }

  [[nodiscard]] bool falls_on(int row) const {
    constexpr double flicker_seconds = 0.05;
    const Role before = motion_.roles[row - 1];
    // One row off the ground is a flicker, which the hazards report.
    if (before == Role::ground && row + 1 < frames_ && actor_.is_grounded(row + 1) &&
        is_within(row - 1, row, flicker_seconds))
      return false;
    if (!is_run_) return double{actor_.y[row - 1]} - actor_.y[row] > still_metres;
    return before == Role::jump ? actor_.vy[row] <= 0 : actor_.vy[row] < 0;
  }

  const ActorTrace& actor_;
  const int frames_ = actor_.trace.frames;
  const Controls controls_{actor_};
  const bool is_run_;
  MotionRoles motion_;
  int last_jump_row_ = 0;
};

}  // namespace

MotionRoles motion_roles_of(const ActorTrace& actor) {
  return MotionReader(actor, MotionSource::run).read(arcs_of(actor));
}

MotionRoles motion_roles_of(const ActorTrace& actor, const std::vector<Arc>& arcs) {
  return MotionReader(actor, MotionSource::log).read(arcs);
}

}  // namespace footfall
