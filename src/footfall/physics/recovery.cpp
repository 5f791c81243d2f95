#include <footfall/physics/overlap.hpp>
#include <footfall/physics/recovery.hpp>

namespace footfall {

Vec3d recover(const World& world, Capsule capsule) {
  constexpr int most_pushes = 4;
  const auto penetrates = [&](const OrientedBox& box) { return push_out(box, capsule).has_value(); };
  int pushes = 0;
  for (int pushes_before = -1; pushes > pushes_before && pushes < most_pushes;) {
    pushes_before = pushes;
    if (world.ground() && *world.ground() - capsule.bottom() > touching_gap) {
      capsule.center.y += *world.ground() - capsule.bottom();
      ++pushes;
    }
    for (std::size_t next = 0; pushes < most_pushes; ++pushes) {
      const std::optional<std::size_t> index = world.first_box(capsule, next, penetrates);
      if (!index) break;
      capsule.center = capsule.center + *push_out(world.boxes()[*index], capsule);
      next = *index + 1;
    }
  }
  return capsule.center;
}

}  // namespace footfall
