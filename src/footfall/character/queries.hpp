#pragma once

#include <footfall/core/vec.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Controllers know these types as Context::Shape, Context::Filter, Context::Surface and Context::Box. Kept
// out of `footfall` itself, such common names cannot clash with a game's own.

namespace footfall::detail {

/// What a query casts or overlaps. Make one with the four functions.
struct QueryShape {
  static QueryShape ray(Vec3 origin) { return {origin, origin}; }
  static QueryShape sphere(Vec3 center, float radius) { return {center, center, radius}; }
  /// The ends are the centres of its two half spheres.
  static QueryShape capsule(Vec3 one_end, Vec3 other_end, float radius) {
    return {one_end, other_end, radius};
  }
  /// `size` and `rotation` are as for a scenario's boxes.
  static QueryShape box(Vec3 center, Vec3 size, Vec3 rotation = {}) {
    return {center, center, 0, size, rotation};
  }

  Vec3 start{};
  Vec3 end{};
  float radius = 0;
  Vec3 size{};
  Vec3 rotation{};
};

/// What a query sees. By default that is the ground and the boxes that would block this actor.
struct QueryFilter {
  /// If there are any, only these. The ground, and a box that has no layer, are in "".
  std::vector<std::string> layers{};
  std::vector<std::string> except_layers{};
  /// Also triggers, and one-way boxes that are above the feet.
  bool passable = false;
};

/// A place on the ground, a box or an actor that a query or a move found.
struct QuerySurface {
  Vec3 point{};
  /// The unit vector away from the obstacle.
  Vec3 normal{};
  /// Of that point of a box that moves, in metres a second.
  Vec3 velocity{};
  /// How far a cast, or that part of a move, had gone, and along which unit vector.
  float distance = 0;
  Vec3 direction{};
  /// Of an overlap: moving the shape this far along the normal frees it.
  float depth = 0;
  /// An index for `Context::box` or `Context::actor`. The ground has neither.
  std::optional<int> box{};
  std::optional<int> actor{};
  /// The box's, or empty. They last as long as the run.
  std::string_view layer{};
  std::string_view tag{};
};

/// A box of the level, where it is now.
struct BoxView {
  Vec3 center{};
  /// Full extents.
  Vec3 size{};
  /// Degrees, applied as in Unity: about Z, then X, then Y.
  Vec3 rotation{};
  std::string_view name{};
  std::string_view layer{};
  std::string_view tag{};
  bool one_way = false;
  bool trigger = false;
};

}  // namespace footfall::detail
