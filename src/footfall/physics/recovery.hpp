#pragma once

#include <footfall/geometry/geometry.hpp>
#include <footfall/physics/world.hpp>

namespace footfall {

/// Whether the capsule cuts the ground or a box. Touching does not count.
bool penetrates(const World& world, const Capsule& capsule);

/// Where the capsule's centre ends up when it is pushed out of the ground and the boxes. The pushes are few,
/// so a capsule that is wedged may still penetrate.
Vec3d recover(const World& world, Capsule capsule);

}  // namespace footfall
