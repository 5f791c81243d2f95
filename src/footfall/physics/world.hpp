#pragma once

#include <footfall/core/body.hpp>
#include <footfall/core/level.hpp>
#include <footfall/geometry/box.hpp>
#include <footfall/geometry/box_tree.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace footfall {

/// The ground and the boxes. It never changes once built, so threads may share it.
class World {
 public:
  explicit World(const Level& level);

  /// As in Unity, a ray that starts inside a box, or under the ground, does not hit it.
  std::optional<RayHit> raycast(Vec3 origin, Vec3 unit_direction, float reach) const;
  /// Touching counts, and everything under the ground is solid.
  bool overlaps_sphere(Vec3 center, float radius) const;
  /// The lowest index of a box that the segment of the body's capsule is inside or cuts.
  std::optional<std::size_t> box_holding(const Body& body, Vec3 feet) const;
  /// The ground's height or the lowest corner of a box, whichever is lower.
  std::optional<float> lowest_point() const { return lowest_point_; }

  std::optional<float> ground() const { return ground_; }
  std::span<const OrientedBox> boxes() const { return boxes_; }
  const BoxTree& tree() const { return tree_; }

  /// The lowest index, from `from` on, of a box that is near the capsule and passes `test`.
  template <class Test>
  std::optional<std::size_t> first_box(const Capsule& capsule, std::size_t from, Test test) const {
    std::size_t first = boxes_.size();
    const Vec3d margin{search_margin, search_margin, search_margin};
    tree_.search(Bounds::around(capsule.center, capsule.half_size() + margin), [&](std::size_t index) {
      if (index >= from && index < first && test(boxes_[index])) first = index;
    });
    return first < boxes_.size() ? std::optional(first) : std::nullopt;
  }

 private:
  std::optional<float> ground_;
  std::vector<OrientedBox> boxes_;
  BoxTree tree_;
  std::optional<float> lowest_point_;
};

}  // namespace footfall
