#include <footfall/physics/crowd.hpp>

namespace footfall {

std::size_t Crowd::add(const Body& body, Vec3 feet) {
  actors_.push_back({Mover(body), feet});
  return obstacles_.add(actors_.back().mover.capsule_at(widen(feet)));
}

void Crowd::place(std::size_t actor, Vec3 feet) {
  actors_[actor].feet = feet;
  obstacles_.move(actor, actors_[actor].mover.capsule_at(widen(feet)).center);
}

void Crowd::overlapping(Vec3 center, float radius, std::vector<std::size_t>& actors) const {
  const double half = radius + search_margin;
  obstacles_.actors().search(Bounds::around(widen(center), {half, half, half}), actors);
  std::erase_if(actors, [&](std::size_t actor) {
    const Capsule& capsule = obstacles_.actors()[actor];
    return capsule.offset_to(widen(center)).length() > capsule.radius + radius;
  });
}

}  // namespace footfall
