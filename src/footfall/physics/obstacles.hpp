#pragma once

#include <footfall/geometry/cast.hpp>
#include <footfall/physics/actor_grid.hpp>
#include <footfall/physics/neighbourhood.hpp>
#include <footfall/physics/world.hpp>

#include <cstddef>
#include <vector>

namespace footfall {

/// `none` makes every cast try every obstacle. The results are the same, which is what tests use it to show.
enum class Culling { nearby, none };

/// The first obstacle on a path.
struct Blocker : Impact {
  enum class Kind { ground, box, actor };

  Kind kind = Kind::ground;
  const OrientedBox* box = nullptr;

  bool has_face() const { return happened() && !is_overlap() && kind != Kind::actor; }
};

/// How far a capsule may stray from where it is, in metres.
struct Reach {
  double level = 0;
  double vertical = 0;
};

/// Everything that an actor can run into: the world, and the other actors.
class Obstacles {
 public:
  Obstacles(const World& world, Culling culling);

  /// Returns the actor's index.
  std::size_t add(const Capsule& capsule);
  void move(std::size_t actor, const Vec3d& center) { actors_.move(actor, center); }

  const World& world() const { return *world_; }
  /// Infinitely far down if the world has none.
  double ground() const { return ground_; }
  const ActorGrid& actors() const { return actors_; }

  /// Picks out what `actor` could touch within `range` of where `capsule` is. Casts see only that.
  void focus(std::size_t actor, const Capsule& capsule, Reach range) {
    if (culling_ == Culling::none) return list_everything(actor);
    const Zone zone{capsule.center, capsule.radius + range.level + search_margin,
                    capsule.half_size().y + range.vertical + search_margin};
    near_boxes_.clear();
    for (const OrientedBox* box : neighbourhoods_[actor].around(*world_, zone, scratch_)) {
      if (zone.may_meet(*box)) near_boxes_.push_back(box);
    }
    if (actors_.size() > 1) list_actors(actor, zone);
  }
  /// True only if `zone` has no box in it, and no actor but `actor`.
  bool is_empty(std::size_t actor, const Zone& zone) {
    if (culling_ == Culling::none) return false;
    for (const OrientedBox* box : neighbourhoods_[actor].around(*world_, zone, scratch_)) {
      if (zone.may_meet(*box)) return false;
    }
    if (actors_.size() == 1) return true;
    list_actors(actor, zone);
    return near_actors_.empty();
  }

  /// Ties go to the ground, then to boxes, then to actors, each by index.
  Blocker cast(const Capsule& capsule, const Travel& path) const {
    return first_hit(capsule, path,
                     [&](const OrientedBox& box) { return cast_at_upright_box(capsule, path, box); });
  }
  /// The same, sooner, for a path straight up (`sign` 1) or down (-1).
  Blocker cast_vertically(const Capsule& capsule, double sign, double reach) const {
    return first_hit(capsule, {{0, sign, 0}, reach}, [&](const OrientedBox& box) {
      return cast_vertically_at_upright_box(capsule, sign, reach, box);
    });
  }
  /// For a hit that has a face.
  Face face_of(const Blocker& hit, const Vec3d& direction) const {
    return hit.kind == Blocker::Kind::box ? hit.box->face_at(hit.normal, direction) : Face{.top = ground_};
  }

 private:
  template <class CastAtUpright>
  Blocker first_hit(const Capsule& capsule, const Travel& path, CastAtUpright cast_at_upright) const {
    Blocker first{cast_at_ground(capsule, path, ground_)};
    for (const OrientedBox* box : near_boxes_) {
      const Impact impact = box->upright ? cast_at_upright(*box) : cast_at_box(capsule, path, *box);
      if (impact.distance < first.distance) first = {impact, Blocker::Kind::box, box};
    }
    for (const std::size_t actor : near_actors_) {
      const Impact impact = cast_at_capsule(capsule, path, actors_[actor]);
      if (impact.distance < first.distance) first = {impact, Blocker::Kind::actor};
    }
    return first;
  }

  void list_actors(std::size_t actor, const Zone& zone);
  void list_everything(std::size_t actor);

  const World* world_;
  double ground_;
  Culling culling_;
  ActorGrid actors_;
  std::vector<Neighbourhood> neighbourhoods_;
  /// In focus, by rising index. The lists have room for everything, so that a move never allocates.
  BoxList near_boxes_;
  std::vector<std::size_t> near_actors_;
  BoxList scratch_;
};

}  // namespace footfall
