#include <footfall/core/math.hpp>
#include <footfall/geometry/box.hpp>

namespace footfall {
namespace {

/// A unit normal with less than this along an axis owes it to rounding, not to an edge.
constexpr double least_normal_part = 1e-9;

/// Turns two axes in their own plane, `from` toward `to`.
void turn(Vec3d& from, Vec3d& to, float degrees) {
  if (degrees == 0) return;
  // Made unit again as doubles, or a long box would be skewed by the rounding of floats.
  const Vec3d angle = Vec3d{cos_degrees(degrees), sin_degrees(degrees), 0}.unit();
  const Vec3d turned = from * angle.x + to * angle.y;
  to = to * angle.x - from * angle.y;
  from = turned;
}

std::array<Vec3d, 3> axes_of(Vec3 rotation) {
  Vec3d x{1, 0, 0};
  Vec3d y{0, 1, 0};
  Vec3d z{0, 0, 1};
  // Z, X, Y about the world's axes is Y, X, Z about the box's own.
  turn(z, x, rotation.y);
  turn(y, z, rotation.x);
  turn(x, y, rotation.z);
  return {x, y, z};
}

}  // namespace

std::array<Vec3, 8> corners_of(const Box& box) {
  const OrientedBox oriented(box);
  std::array<Vec3, 8> corners;
  for (unsigned index = 0; index < corners.size(); ++index) corners[index] = narrow(oriented.corner(index));
  return corners;
}

OrientedBox::OrientedBox(const Box& box)
    : center(widen(box.center)),
      half(widen(box.size).abs() * 0.5),
      axes(axes_of(box.rotation)),
      extent(axes[0].abs() * half.x + axes[1].abs() * half.y + axes[2].abs() * half.z),
      upright(axes[1] == straight_up) {}

Vec3d OrientedBox::corner(unsigned index) const {
  const auto side = [index](unsigned bit) { return (index & bit) != 0 ? 1.0 : -1.0; };
  return center + to_world({side(1) * half.x, side(2) * half.y, side(4) * half.z});
}

Face OrientedBox::face_at(const Vec3d& normal, const Vec3d& direction) const {
  if (upright && direction.y == -1) return {.top = center.y + half.y};
  Face face;
  double least_alignment = std::numeric_limits<double>::infinity();
  for (const std::size_t axis : Vec3d::axes) {
    const double part = axes[axis].dot(normal);
    if (std::abs(part) < least_normal_part) continue;
    const Vec3d outward = part > 0 ? axes[axis] : -axes[axis];
    if (outward.dot(direction) >= least_alignment) continue;
    least_alignment = outward.dot(direction);
    const auto rise = [&](std::size_t along) { return std::abs(axes[along % 3].y) * half[along % 3]; };
    face = {outward.y, center.y + outward.y * half[axis] + rise(axis + 1) + rise(axis + 2)};
  }
  return face;
}

}  // namespace footfall
