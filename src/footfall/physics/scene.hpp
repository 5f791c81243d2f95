#pragma once

#include <footfall/physics/world.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace footfall {

/// The world's boxes as they are now in one run. The world must outlive it.
class Scene {
 public:
  explicit Scene(const World& world) : world_(&world) {
    for (const std::size_t index : world.moving()) moving_.push_back(world.boxes()[index]);
  }

  /// Gives a box that has a path a new pose. It pushes nobody.
  void place(std::size_t index, const OrientedBox& box) {
    OrientedBox& placed = moving_[slot_of(index)] = box;
    placed.moves = true;
    placed.index = static_cast<std::uint32_t>(index);
  }

  const World& world() const { return *world_; }
  const OrientedBox& operator[](std::size_t index) const {
    const OrientedBox& box = world_->boxes()[index];
    return box.moves ? moving_[slot_of(index)] : box;
  }

  /// Calls `visit` with at least each box, of any kind, that meets `region`, in no set order.
  template <class Visit>
  void search(const Bounds& region, Visit visit) const {
    world_->tree().search(region, [&](std::size_t index) { visit((*this)[index]); });
  }

 private:
  std::size_t slot_of(std::size_t index) const {
    const std::span<const std::size_t> indices = world_->moving();
    return static_cast<std::size_t>(std::ranges::lower_bound(indices, index) - indices.begin());
  }

  const World* world_;
  std::vector<OrientedBox> moving_;
};

/// A space for queries: the ground at some height, and those boxes of a scene that pass a test.
template <class Sees>
struct SceneView {
  const Scene& scene;
  double ground;
  Sees sees;

  double ground_height() const { return ground; }
  template <class Visit>
  void search(const Bounds& region, Visit visit) const {
    scene.search(region, [&](const OrientedBox& box) {
      if (sees(box)) visit(box);
    });
  }
};

template <class Sees>
SceneView<Sees> view_of(const Scene& scene, Sees sees) {
  return {scene, scene.world().ground_height(), sees};
}

}  // namespace footfall
