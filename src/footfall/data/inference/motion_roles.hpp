#pragma once

#include <footfall/data/inference/arcs.hpp>

// The one account of take-off, flight and landing for a body that does not report them.
// docs/measurements.md lists its thresholds.

namespace footfall {

struct MotionRoles {
  /// Jump from each take-off, fall from each drop or launch, other in a climb, and else ground.
  std::vector<Role> roles;
  /// The row on which each jump starts.
  std::vector<int> take_offs{};
  /// Those of them that a press of jump asked for.
  std::vector<int> pressed_take_offs{};
};

/// For a run. It reads the actor's height, velocity, contacts and input.
MotionRoles motion_roles_of(const ActorTrace& actor);
/// For a log, whose velocities cannot show a kick.
MotionRoles motion_roles_of(const ActorTrace& actor, const std::vector<Arc>& arcs);

}  // namespace footfall
