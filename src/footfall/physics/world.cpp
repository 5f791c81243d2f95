#include <footfall/geometry/cast.hpp>
#include <footfall/geometry/overlap.hpp>
#include <footfall/physics/world.hpp>

namespace footfall {

World::World(const Level& level)
    : ground_(level.ground),
      boxes_(level.boxes.begin(), level.boxes.end()),
      tree_(boxes_),
      lowest_point_(level.ground) {
  for (const OrientedBox& box : boxes_) {
    const float lowest = narrow(box.bounds().low).y;
    lowest_point_ = std::min(lowest, lowest_point_.value_or(lowest));
  }
}

std::optional<RayHit> World::raycast(Vec3 origin, Vec3 unit_direction, float reach) const {
  const Vec3d start = widen(origin);
  const Travel path{widen(unit_direction), reach};
  Impact first;
  if (ground_ && start.y >= *ground_ && path.direction.y < 0) {
    const double distance = (*ground_ - start.y) / path.direction.y;
    if (distance <= path.reach) first = {std::abs(distance), straight_up};
  }

  const Vec3d end = start + path.direction * std::min(path.reach, first.distance);
  const Vec3d margin{search_margin, search_margin, search_margin};
  std::size_t first_index = 0;  // No box is below 0, so the ground wins its ties.
  tree_.search(Bounds::around(start, margin).joined(Bounds::around(end, margin)), [&](std::size_t index) {
    const Impact impact = cast_ray(start, path, boxes_[index]);
    if (impact.distance < first.distance || (impact.distance == first.distance && index < first_index)) {
      first = impact;
      first_index = index;
    }
  });
  if (!first.happened()) return std::nullopt;
  return RayHit{static_cast<float>(first.distance), narrow(start + path.direction * first.distance),
                narrow(first.normal)};
}

bool World::overlaps_sphere(Vec3 center, float radius) const {
  const Capsule ball{widen(center), 0, radius};
  if (ground_ && ball.bottom() <= *ground_) return true;
  const auto touches = [&](const OrientedBox& box) { return separation(box, ball).length() <= ball.radius; };
  return first_box(ball, 0, touches).has_value();
}

std::optional<std::size_t> World::box_holding(const Body& body, Vec3 feet) const {
  const Capsule capsule = capsule_of(body, widen(feet));
  return first_box(capsule, 0, [&](const OrientedBox& box) { return separation(box, capsule) == Vec3d{}; });
}

}  // namespace footfall
