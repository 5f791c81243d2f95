#pragma once

#include <footfall/trace/trace.hpp>

#include <vector>

// What height over time says of a recording that lacks `grounded`, or lacks states.

namespace footfall {

/// A recording's heights, in metres. `clock` gives their times.
struct Heights {
  const Trace& clock;
  const Samples& y;
};

/// Off the ground in a rise that slows and in a drop that speeds up. Slopes, stairs and lifts do neither.
Samples grounded_from_heights(const Heights& heights);

/// On the ground in a ground or land role, unless y has risen on every row since a jump began.
/// The roles attack and other say nothing of it, so there `otherwise` holds.
Samples grounded_from_roles(const Heights& heights, const std::vector<Role>& roles, Samples otherwise);

/// Off the ground, jump from each start of a rise, and fall from each start of a drop.
std::vector<Role> roles_from_motion(const Heights& heights, const Samples& grounded);

}  // namespace footfall
