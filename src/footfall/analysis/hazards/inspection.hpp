#pragma once

#include <footfall/analysis/hazards/hazards.hpp>
#include <footfall/analysis/hazards/surroundings.hpp>
#include <footfall/data/trace/controls.hpp>

#include <algorithm>

// What detectors work with. docs/hazards.md lists their thresholds.

namespace footfall {

inline constexpr double time_slack_seconds = 1e-6;
inline constexpr float near_ground_metres = 0.25F;
inline constexpr float least_launch_metres = 0.15F;

/// One actor's rows, and the hazards that a detector has found in them.
class Inspection : public ActorTrace {
 public:
  Inspection(const ActorTrace& actor, const Motion& its_motion) : ActorTrace(actor), motion(its_motion) {}
  Inspection(const Inspection&) = delete;
  Inspection& operator=(const Inspection&) = delete;

  void report(Hazard hazard) { found.push_back(std::move(hazard)); }

  [[nodiscard]] bool lasts(int from, int to, double seconds) const {
    return trace.seconds_between(from, to) >= seconds - time_slack_seconds;
  }
  /// The first frame that is at least `seconds` after `frame`, or else the last of all.
  [[nodiscard]] int frame_after(int frame, double seconds) const;
  /// The last frame that is at least `seconds` before `frame`, or else 0.
  [[nodiscard]] int frame_before(int frame, double seconds) const;

  /// Without what moving boxes gave it.
  [[nodiscard]] Vec3 own_velocity(int frame) const { return velocity(frame) - ride_velocity(frame); }
  /// Whether there is a surface within `metres` below the feet. Without a level, the last ground stands in.
  bool is_near_ground(int frame, float metres);
  /// Whether a jump starts from `first` to `last`.
  [[nodiscard]] bool jumps_within(int first, int last) const;
  /// Whether a button other than jump has just gone down, so that what begins on this frame is its move.
  [[nodiscard]] bool follows_press(int frame) const;
  /// Whether its height has just changed. That moves its feet, maybe into the floor, which pushes it out.
  [[nodiscard]] bool follows_resize(int frame) const;
  /// Whether the game puts the actor elsewhere on this frame: at a trigger, on a message or out of a pit.
  [[nodiscard]] bool is_put_back(int frame) const;
  /// Whether a move on this frame, however sudden, is by design.
  [[nodiscard]] bool is_warp(int frame) const;
  /// The metres to which a recording's positions are rounded, on each axis. Zero for a simulated run.
  Vec3 grain();

  /// Calls `action(first, last)` for each unbroken run of rows from `from` up to `end` that `holds`.
  static void for_each_run(int from, int end, auto holds, auto action) {
    for (int frame = from; frame < end; ++frame) {
      const int first = frame;
      while (frame < end && holds(frame)) ++frame;
      if (frame > first) action(first, frame - 1);
    }
  }

  const Motion& motion;
  const Body& body = trace.actors[index].body;
  const Controls controls{*this};
  Surroundings level{*this};
  std::vector<Hazard> found;

 private:
  static constexpr double reaction_seconds = 0.1;

  std::optional<Vec3> grain_;
};

HazardKind air_jump_hazard();
HazardKind snag_hazard();

/// Of keeping and leaving the ground.
std::vector<HazardKind> ground_hazards();
std::vector<HazardKind> jump_hazards();
std::vector<HazardKind> air_hazards();
/// Of getting from place to place.
std::vector<HazardKind> travel_hazards();
/// Those of the run as a whole, and of the level.
std::vector<HazardKind> run_hazards();

}  // namespace footfall
