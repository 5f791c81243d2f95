#include <footfall/physics/obstacles.hpp>

#include <algorithm>

namespace footfall {
namespace {

/// Metres that a neighbourhood reaches beyond the move that found it. More means fewer searches, but more
/// boxes to sift on every move.
constexpr Vec3d neighbourhood_margin{1.5, 2, 1.5};

/// False only if the capsule cannot touch the box from anywhere within `range`.
bool in_range(const OrientedBox& box, const Capsule& capsule, Range range) {
  if (!box.upright) return true;
  const Vec3d apart = box.yaw_to_local(capsule.center - box.center).abs() - box.half;
  const double x = std::max(apart.x, 0.0);
  const double z = std::max(apart.z, 0.0);
  return x * x + z * z <= square(capsule.radius + range.level) &&
         apart.y <= capsule.half_size().y + range.vertical;
}

}  // namespace

Obstacles::Obstacles(const World& world, Culling culling)
    : world_(&world), ground_(world.ground() ? *world.ground() : -Impact::never), culling_(culling) {
  near_boxes_.reserve(world.boxes().size());
}

std::size_t Obstacles::add(const Capsule& capsule) {
  neighbourhoods_.emplace_back();
  near_actors_.reserve(neighbourhoods_.capacity());
  return actors_.add(capsule);
}

void Obstacles::focus(std::size_t actor, const Capsule& capsule, Range range) {
  if (culling_ == Culling::none) return list_everything(actor);
  range = {range.level + search_margin, range.vertical + search_margin};
  const Vec3d half = capsule.half_size() + Vec3d{range.level, range.vertical, range.level};
  const Bounds region = Bounds::around(capsule.center, half);

  if (actors_.size() > 1) {
    actors_.search(region, near_actors_);
    std::erase(near_actors_, actor);
  }

  Neighbourhood& known = neighbourhoods_[actor];
  if (!known.region.holds(region) && !survey(known, region)) return list_boxes(region);
  near_boxes_.clear();
  for (const OrientedBox* box : std::span(known.boxes).first(known.count)) {
    if (in_range(*box, capsule, range)) near_boxes_.push_back(box);
  }
}

template <class CastAtUpright>
Hit Obstacles::first_hit(const Capsule& capsule, const Path& path, CastAtUpright cast_at_upright) const {
  Hit first{cast_at_ground(capsule, path, ground_)};
  for (const OrientedBox* box : near_boxes_) {
    const Impact impact = box->upright ? cast_at_upright(*box) : cast_at_box(capsule, path, *box);
    if (impact.distance < first.distance) first = {impact, Hit::Kind::box, box};
  }
  for (const std::size_t actor : near_actors_) {
    const Impact impact = cast_at_capsule(capsule, path, actors_[actor]);
    if (impact.distance < first.distance) first = {impact, Hit::Kind::actor};
  }
  return first;
}

Hit Obstacles::cast(const Capsule& capsule, const Path& path) const {
  return first_hit(capsule, path,
                   [&](const OrientedBox& box) { return cast_at_upright_box(capsule, path, box); });
}

Hit Obstacles::cast_vertically(const Capsule& capsule, double sign, double reach) const {
  return first_hit(capsule, {{0, sign, 0}, reach}, [&](const OrientedBox& box) {
    return cast_vertically_at_upright_box(capsule, sign, reach, box);
  });
}

/// Finds the neighbourhood around `region`. Returns false, and leaves it as it was, if there are too many
/// boxes.
bool Obstacles::survey(Neighbourhood& neighbourhood, const Bounds& region) {
  const Bounds wider{region.low - neighbourhood_margin, region.high + neighbourhood_margin};
  list_boxes(wider);
  if (near_boxes_.size() > neighbourhood.boxes.size()) return false;
  neighbourhood.region = wider;
  neighbourhood.count = near_boxes_.size();
  std::copy(near_boxes_.begin(), near_boxes_.end(), neighbourhood.boxes.begin());
  return true;
}

void Obstacles::list_boxes(const Bounds& region) {
  near_boxes_.clear();
  world_->tree().search(region,
                        [this](std::size_t index) { near_boxes_.push_back(&world_->boxes()[index]); });
  // The boxes are in one array, so this is the order of their indices.
  std::sort(near_boxes_.begin(), near_boxes_.end());
}

void Obstacles::list_everything(std::size_t actor) {
  near_boxes_.clear();
  for (const OrientedBox& box : world_->boxes()) near_boxes_.push_back(&box);
  near_actors_.clear();
  for (std::size_t other = 0; other < actors_.size(); ++other) {
    if (other != actor) near_actors_.push_back(other);
  }
}

}  // namespace footfall
