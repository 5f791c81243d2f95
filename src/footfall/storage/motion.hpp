#pragma once

#include <footfall/trace/trace.hpp>

#include <vector>

// What height over time says of a recording that lacks `grounded`, or lacks states.

namespace footfall {

/// A recording's heights, in metres. `clock` gives their times.
struct Heights {
  const Trace& clock;
  const std::vector<float>& y;
};

/// Off the ground in a rise that slows and in a drop that speeds up. Slopes, stairs and lifts do neither.
std::vector<float> grounded_from_heights(const Heights& heights);

/// On the ground in a ground or land role, unless y has risen on every row since a jump began.
/// The roles attack and other say nothing of it, so there `otherwise` holds.
std::vector<float> grounded_from_roles(const Heights& heights, const std::vector<Role>& roles,
                                       std::vector<float> otherwise);

/// Off the ground, jump from each start of a rise, and fall from each start of a drop.
std::vector<Role> roles_from_motion(const Heights& heights, const std::vector<float>& grounded);

}  // namespace footfall
