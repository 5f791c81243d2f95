#pragma once

#include <footfall/physics/world.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace footfall {

/// An upright cylinder that holds all that a capsule could touch in one move.
struct Zone {
  Vec3d center;
  double radius = 0;
  double half_height = 0;

  Bounds bounds() const { return Bounds::around(center, {radius, half_height, radius}); }
  bool holds(const Zone& other) const {
    const Vec3d apart = other.center - center;
    return other.radius <= radius && square(apart.x) + square(apart.z) <= square(radius - other.radius) &&
           std::abs(apart.y) + other.half_height <= half_height;
  }
};

/// What is known of the boxes around one actor, kept so that few of its moves need to search the world.
class Neighbourhood {
 public:
  /// Clears `boxes`, then lists by rising index at least those that meet `zone`.
  void find(const World& world, const Zone& zone, std::vector<const OrientedBox*>& boxes) {
    boxes.clear();
    if (!clearing_.holds(zone)) sift(world, zone, boxes);
  }

 private:
  void sift(const World& world, const Zone& zone, std::vector<const OrientedBox*>& boxes);
  bool survey(const World& world, const Zone& zone, std::vector<const OrientedBox*>& scratch);

  /// Has no box in it.
  Zone clearing_;
  /// Has no box in it but the first `count_` of `boxes_`.
  Zone surveyed_;
  std::size_t count_ = 0;
  std::array<const OrientedBox*, 32> boxes_{};
};

}  // namespace footfall
