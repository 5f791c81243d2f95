#include <footfall/physics/obstacles.hpp>

namespace footfall {

Obstacles::Obstacles(const World& world, Culling culling)
    : world_(&world), ground_(world.ground() ? *world.ground() : -Impact::never), culling_(culling) {
  near_boxes_.reserve(world.boxes().size());
  scratch_.reserve(world.boxes().size());
}

std::size_t Obstacles::add(const Capsule& capsule) {
  neighbourhoods_.emplace_back();
  near_actors_.reserve(neighbourhoods_.capacity());
  return actors_.add(capsule);
}

[[gnu::noinline]] void Obstacles::list_actors(std::size_t actor, const Zone& zone) {
  actors_.search(zone.bounds(), near_actors_);
  std::erase(near_actors_, actor);
}

[[gnu::noinline]] void Obstacles::list_everything(std::size_t actor) {
  near_boxes_.clear();
  for (const OrientedBox& box : world_->boxes()) near_boxes_.push_back(&box);
  near_actors_.clear();
  for (std::size_t other = 0; other < actors_.size(); ++other) {
    if (other != actor) near_actors_.push_back(other);
  }
}

}  // namespace footfall
