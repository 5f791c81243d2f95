#include <footfall/geometry/overlap.hpp>
#include <footfall/physics/recovery.hpp>

namespace footfall {

namespace {

bool penetrates_ground(const World& world, const Capsule& capsule) {
  return world.ground() && *world.ground() - capsule.bottom() > touching_gap;
}

std::optional<std::size_t> first_penetrated_box(const World& world, const Capsule& capsule,
                                                std::size_t from) {
  return world.first_box(capsule, from,
                         [&](const OrientedBox& box) { return push_out(box, capsule).has_value(); });
}

}  // namespace

[[gnu::noinline]] bool penetrates(const World& world, const Capsule& capsule) {
  return penetrates_ground(world, capsule) || first_penetrated_box(world, capsule, 0);
}

[[gnu::noinline]] Vec3d recover(const World& world, Capsule capsule) {
  constexpr int most_pushes = 4;
  int pushes = 0;
  for (int pushes_before = -1; pushes > pushes_before && pushes < most_pushes;) {
    pushes_before = pushes;
    if (penetrates_ground(world, capsule)) {
      capsule.center.y += *world.ground() - capsule.bottom();
      ++pushes;
    }
    for (std::size_t next = 0; pushes < most_pushes; ++pushes) {
      const std::optional<std::size_t> index = first_penetrated_box(world, capsule, next);
      if (!index) break;
      capsule.center = capsule.center + *push_out(world.boxes()[*index], capsule);
      next = *index + 1;
    }
  }
  return capsule.center;
}

}  // namespace footfall
