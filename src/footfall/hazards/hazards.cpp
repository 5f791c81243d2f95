#include <footfall/hazards/hazards.hpp>
#include <footfall/physics/world.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace footfall {
namespace {

// docs/measurements.md lists these thresholds.
constexpr float still_metres = 0.002F;
constexpr int flicker_losses = 2;
constexpr float motionless_speed = 0.01F;  // metres a second
constexpr double ceiling_seconds = 0.1;
constexpr double air_jump_seconds = 0.15;
constexpr float near_ground_metres = 0.25F;
constexpr float touching_metres = 0.02F;
constexpr float swallowed_metres = 0.01F;
constexpr double time_to_rise_seconds = 0.1;
constexpr double hover_seconds = 0.25;
constexpr float missed_fall_metres = 1.5F;
constexpr float snap_metres = 0.1F;
constexpr float strongest_gravity = 35;  // metres a second squared; what it does in one frame is no snap
constexpr double churn_seconds = 0.05;
constexpr std::size_t churn_visits = 6;
constexpr float below_level_metres = 2;
constexpr float below_recording_metres = 50;
constexpr double time_slack_seconds = 1e-6;

class Inspector {
 public:
  Inspector(const ActorTrace& actor, const Motion& motion)
      : actor_(actor), trace_(actor.trace), body_(trace_.actors[actor.index].body), motion_(motion) {}

  std::vector<Hazard> inspect() {
    find_flicker();
    find_ceiling_stick();
    find_air_jumps();
    find_swallowed_jumps();
    find_hover();
    find_missed_falls();
    find_false_falls();
    find_snaps();
    find_state_churn();
    find_out_of_world();
    return std::move(found_);
  }

 private:
  void report(HazardKind kind, int frame, int last_frame, std::string detail) {
    found_.push_back({kind, frame, last_frame, std::move(detail), actor_.index});
  }

  /// Calls `action(first, last)` for each unbroken run of rows off the ground, after row 0, that `holds`.
  template <typename Holds, typename Action>
  void for_each_run_in_air(Holds holds, Action action) const {
    for (const Spell& spell : motion_.spells) {
      for (int frame = std::max(spell.start, 1); frame < spell.end; ++frame) {
        const int first = frame;
        while (frame < spell.end && holds(frame)) ++frame;
        if (frame > first) action(first, frame - 1);
      }
    }
  }

  [[nodiscard]] bool lasts(int from, int to, double seconds) const {
    return trace_.seconds_between(from, to) >= seconds - time_slack_seconds;
  }
  [[nodiscard]] bool is_motionless(int frame) const { return std::abs(actor_.vy[frame]) < motionless_speed; }

  /// Built only if a suspect needs it. Null for a recording.
  const World* world() {
    if (!world_ && trace_.level) world_.emplace(*trace_.level);
    return world_ ? &*world_ : nullptr;
  }

  /// Whether there is a surface within `metres` below the feet. Without a level, the last footing stands in.
  bool is_near_ground(int frame, float metres) {
    if (const World* known = world()) {
      // Narrower than the body, so that a wall beside it does not count.
      const float radius = body_.radius * 0.9F;
      return known->overlaps_sphere(actor_.position(frame) + upward(radius - metres), radius);
    }
    const Spell* spell = motion_.spell_from(frame);
    return spell->start == 0 || std::abs(actor_.y[frame] - actor_.y[spell->start - 1]) < metres;
  }

  void find_flicker() {
    const std::vector<Spell>& spells = motion_.spells;
    const Channel& wall = *trace_.find(trace_.channel_name(static_cast<std::size_t>(actor_.index), "wall"));
    for (std::size_t first = 0; first < spells.size();) {
      std::size_t end = first;
      // Each loss of the ground that ends in regaining it, while the actor stays where it was before the
      // first.
      for (int frame = spells[first].start;
           frame > 0 && end < spells.size() && spells[end].end < trace_.frames; ++frame) {
        if (length(actor_.position(frame) - actor_.position(spells[first].start - 1)) > still_metres) break;
        if (wall.values[frame] != 0) break;  // pushing against a ledge, which is not standing still
        if (frame == spells[end].end) ++end;
      }
      if (end - first >= flicker_losses) {
        report(HazardKind::flicker, spells[first].start, spells[end - 1].end,
               fmt::format("grounded is lost {} times while standing still", end - first));
      }
      first = std::max(end, first + 1);
    }
  }

  void find_ceiling_stick() {
    for_each_run_in_air(
        [&](int frame) { return actor_.ceiling[frame] != 0 && is_motionless(frame); },
        [&](int first, int last) {
          if (last == first || !lasts(first - 1, last, ceiling_seconds)) return;
          report(HazardKind::ceiling_stick, first, last,
                 fmt::format("held against a ceiling for {:.2f} s", trace_.seconds_between(first - 1, last)));
        });
  }

  void find_air_jumps() {
    for (const Jump& jump : motion_.jumps) {
      if (actor_.is_grounded(jump.start - 1)) continue;
      const int left = motion_.spell_from(jump.start - 1)->start;
      const double seconds = trace_.seconds_between(left, jump.start);
      // A frame's fall may carry it to the ground before the jump is taken.
      const float reach = near_ground_metres + std::max(-step_at(jump.start - 1), 0.0F);
      if (seconds <= air_jump_seconds + time_slack_seconds || is_near_ground(jump.start - 1, reach)) continue;
      // It may also land on an edge and leave it again within the jump's own frame.
      if (world() != nullptr && is_near_ground(jump.start, near_ground_metres)) continue;
      report(HazardKind::air_jump, jump.start, jump.start,
             fmt::format("a jump starts {:.2f} s after leaving the ground", seconds));
    }
  }

  void find_swallowed_jumps() {
    for (std::size_t i = 0; i < motion_.jumps.size(); ++i) {
      const Jump& jump = motion_.jumps[i];
      const int cut_off = i + 1 < motion_.jumps.size() ? motion_.jumps[i + 1].start : trace_.frames - 1;
      const bool had_time =
          lasts(jump.start, cut_off, time_to_rise_seconds) || actor_.role_at(cut_off - 1) != Role::jump;
      if (jump.height < swallowed_metres && jump.start < cut_off && had_time) {
        report(HazardKind::swallowed_jump, jump.start, jump.start, "a jump starts and never rises");
      }
    }
  }

  void find_hover() {
    for_each_run_in_air(
        [&](int frame) {
          return is_motionless(frame) && actor_.ceiling[frame] == 0 && actor_.role_at(frame) != Role::other;
        },
        [&](int first, int last) {
          if (last == first || !lasts(first - 1, last, hover_seconds) ||
              is_near_ground(last, touching_metres))
            return;
          report(HazardKind::hover, first, last,
                 fmt::format("hangs in the air for {:.2f} s in {}", trace_.seconds_between(first - 1, last),
                             actor_.state.label_at(first)));
        });
  }

  /// A run down a slope may never touch it, and is no fall.
  bool skims_ground(int first, int last) {
    for (int frame = first; frame <= last; ++frame) {
      if (!is_near_ground(frame, near_ground_metres)) return false;
    }
    return true;
  }

  void find_missed_falls() {
    for_each_run_in_air(
        [&](int frame) { return actor_.role_at(frame) == Role::ground && actor_.vy[frame] <= 0; },
        [&](int first, int last) {
          const float drop = actor_.y[first] - actor_.y[last];
          if (last == first || drop <= missed_fall_metres || skims_ground(first, last)) return;
          report(HazardKind::missed_fall, first, last,
                 fmt::format("drops {:.2f} m in {}", drop, actor_.state.label_at(last)));
        });
  }

  void find_false_falls() {
    for (const Fall& fall : motion_.falls) {
      if (!fall.landing || fall.follows_jump || fall.spell->start == 0) continue;
      const float drop =
          std::max(fall.spell->highest, actor_.y[fall.spell->start - 1]) - actor_.y[*fall.landing];
      if (drop <= body_.step && body_.step > 0) {
        report(HazardKind::false_fall, fall.start, std::max(fall.start, *fall.landing),
               fmt::format("a fall state for a drop of {:.2f} m, within the step of {} m", drop, body_.step));
      }
    }
  }

  /// The rise in one frame. It comes from the velocity, which stays smooth for a body moved in fixed steps.
  [[nodiscard]] float step_at(int frame) const {
    return frame == 0 ? 0 : actor_.vy[frame] * static_cast<float>(trace_.seconds_between(frame - 1, frame));
  }

  void find_snaps() {
    const auto launches = [&](int frame) {
      return std::ranges::binary_search(motion_.jumps, frame, {}, &Jump::start);
    };
    for (const Spell& spell : motion_.spells) {
      for (int frame = std::max(spell.start + 1, 2); frame <= std::min(spell.end, trace_.frames - 2);
           ++frame) {
        // A snap is one frame whose vertical speed is far outside that of both its neighbours.
        const auto [low, high] = std::minmax(actor_.vy[frame - 1], actor_.vy[frame + 1]);
        const auto dt = static_cast<float>(trace_.seconds_between(frame - 1, frame));
        const float excess = (actor_.vy[frame] - std::clamp(actor_.vy[frame], low, high)) * dt;
        if (std::abs(excess) <= snap_metres + strongest_gravity * dt * dt) continue;
        if (launches(frame) || launches(frame - 1)) continue;
        report(HazardKind::snap, frame, frame,
               fmt::format("{} {:.2f} m in one frame", excess > 0 ? "pops up" : "drops", std::abs(excess)));
        ++frame;  // the next frame stands out from this one, but is the same snap
      }
    }
  }

  /// Two causes may meet in one frame: the stick is let go, or the ground is reached, as a button is pressed.
  [[nodiscard]] bool leads_into_action(std::size_t visit) const {
    const Role role = motion_.visits[visit].role;
    const Role next = motion_.visits[visit + 1].role;
    return (role == Role::ground || role == Role::land) &&
           (next == Role::jump || next == Role::attack || next == Role::other);
  }

  void find_state_churn() {
    const std::vector<Visit>& visits = motion_.visits;
    const auto is_brief = [&](const Visit& visit) {
      return visit.end < trace_.frames &&
             trace_.seconds_between(visit.start, visit.end) <= churn_seconds + time_slack_seconds;
    };
    // The first state is exempt: leaving it at once only means that the input starts on frame 0.
    for (std::size_t first = 1; first < visits.size();) {
      std::size_t end = first;
      while (end < visits.size() && is_brief(visits[end]) &&
             (end < first + 2 || visits[end].state == visits[end - 2].state)) {
        ++end;
      }
      const Visit& visit = visits[first];
      if (end - first >= churn_visits) {
        report(
            HazardKind::state_churn, visit.start, visits[end - 1].end,
            fmt::format("{} and {} alternate {} times", visit.state, visits[first + 1].state, end - first));
        first = end;
        continue;
      }
      if (visit.start == visit.end && !leads_into_action(first)) {
        report(HazardKind::state_churn, visit.start, visit.start,
               fmt::format("{} is left on the frame it is entered", visit.state));
      }
      ++first;
    }
  }

  void find_out_of_world() {
    const int last = trace_.frames - 1;
    if (actor_.is_grounded(last) || actor_.vy[last] >= 0) return;
    int frame = motion_.spells.back().start;
    const float footing = actor_.y[std::max(frame - 1, 0)];
    const float limit = world() != nullptr ? world()->lowest_point().value_or(footing) - below_level_metres
                                           : footing - below_recording_metres;
    if (actor_.y[last] >= limit) return;
    while (actor_.y[frame] >= limit) ++frame;
    report(HazardKind::out_of_world, frame, last,
           fmt::format("ends below everything, at y = {:.1f} m, and still falling", actor_.y[last]));
  }

  const ActorTrace& actor_;
  const Trace& trace_;
  const Body& body_;
  const Motion& motion_;
  std::optional<World> world_;
  std::vector<Hazard> found_;
};

}  // namespace

std::string_view cure_of(HazardKind kind) {
  constexpr std::array<std::string_view, hazard_names.size()> cures{
      "set the body's min_move to 0, or push into the ground by more than min_move in every frame",
      "zero an upward speed when a move touches a ceiling",
      "leave the ground state when the ground is lost, and let coyote time run out",
      "reset the vertical speed on the ground only while it is negative, and apply the jump after that",
      "apply gravity and move in every frame, with or without input",
      "go from the ground states to a fall state when the ground is lost",
      "snap down to ground that is within a step, or wait a moment before entering the fall state",
      "set the body's air_step to false, so that steps are climbed only from the ground",
      "return right after a transition, and give opposite transitions different thresholds",
      "close the gap in the level, or end the scenario sooner",
  };
  return cures[static_cast<std::size_t>(kind)];
}

std::vector<Hazard> hazards_of(const ActorTrace& actor, const Motion& motion) {
  return Inspector(actor, motion).inspect();
}

std::vector<Hazard> hazards_of(const Trace& trace, const std::vector<Mention>& allowed) {
  std::vector<Hazard> hazards;
  for (std::size_t index = 0; index < trace.actors.size(); ++index) {
    const ActorTrace actor(trace, index);
    for (Hazard& hazard : hazards_of(actor, motion_of(actor))) {
      if (std::ranges::count(allowed, name_of(hazard.kind), &Mention::name) == 0)
        hazards.push_back(std::move(hazard));
    }
  }
  std::ranges::stable_sort(hazards, {}, &Hazard::frame);
  return hazards;
}

std::vector<std::string> describe_with_cures(const std::vector<Hazard>& hazards, const Trace& trace) {
  std::map<std::pair<int, HazardKind>, std::size_t> counts;
  for (const Hazard& hazard : hazards) ++counts[{hazard.actor, hazard.kind}];
  std::vector<std::string> lines;
  for (const Hazard& hazard : hazards) {
    const std::size_t count = std::exchange(counts[{hazard.actor, hazard.kind}], 0);
    if (count == 0) continue;
    const std::string frames = hazard.frame == hazard.last_frame
                                   ? fmt::format("frame {}", hazard.frame)
                                   : fmt::format("frames {}..{}", hazard.frame, hazard.last_frame);
    lines.push_back(fmt::format("{}{}, {}{}: {}. Usual cure: {}", name_of(hazard.kind),
                                hazard.actor == 0 ? "" : " of " + trace.actors[hazard.actor].name, frames,
                                count > 1 ? fmt::format(" and {} more", count - 1) : "", hazard.detail,
                                cure_of(hazard.kind)));
  }
  return lines;
}

}  // namespace footfall
