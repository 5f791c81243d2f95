#pragma once

#include <footfall/core/level.hpp>
#include <footfall/geometry/geometry.hpp>

#include <array>

namespace footfall {

/// Bits 0, 1 and 2 of a corner's index choose the far side along the box's own x, y and z.
std::array<Vec3, 8> corners_of(const Box& box);

/// What the slope and step limits need to know of a surface.
struct Face {
  /// The upward part of its normal.
  double normal_y = 1;
  /// The height of its highest corner.
  double top = 0;
};

/// A box with its rotation worked out. *Local* coordinates run along its axes, from its centre.
struct OrientedBox {
  explicit OrientedBox(const Box& box);

  Vec3d to_local(const Vec3d& vector) const {
    return {axes[0].dot(vector), axes[1].dot(vector), axes[2].dot(vector)};
  }
  Vec3d to_world(const Vec3d& local) const {
    return axes[0] * local.x + axes[1] * local.y + axes[2] * local.z;
  }
  /// The same two, in fewer steps, for an upright box.
  Vec3d yaw_to_local(const Vec3d& vector) const {
    return {axes[0].x * vector.x + axes[0].z * vector.z, vector.y,
            axes[2].x * vector.x + axes[2].z * vector.z};
  }
  Vec3d yaw_to_world(const Vec3d& local) const {
    return {axes[0].x * local.x + axes[2].x * local.z, local.y, axes[0].z * local.x + axes[2].z * local.z};
  }

  /// From `point`, seen from above. For a tilted box it may be too little.
  double squared_level_distance(const Vec3d& point) const {
    const Vec3d apart = point - center;
    const Vec3d outside = upright ? yaw_to_local(apart).abs() - half : apart.abs() - extent;
    return square(positive_part(outside.x)) + square(positive_part(outside.z));
  }
  /// How far the box reaches from its centre along a unit vector.
  double extent_along(const Vec3d& direction) const { return to_local(direction).abs().dot(half); }
  Bounds bounds() const { return Bounds::around(center, extent); }
  /// Numbered as in `corners_of`.
  Vec3d corner(unsigned index) const;
  /// Of the faces that meet at a contact with this normal, the one that most opposes `direction`.
  Face face_at(const Vec3d& normal, const Vec3d& direction) const;

  Vec3d center;
  Vec3d half;
  std::array<Vec3d, 3> axes;
  /// Half the size of its bounds.
  Vec3d extent;
  /// Turned about the vertical only.
  bool upright;
};

}  // namespace footfall
