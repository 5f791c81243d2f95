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
  const Vec3d offset = excess(box.yaw_to_local(capsule.center - box.center), box.half);
  const double level = capsule.radius + range.level;
  return offset.x * offset.x + offset.z * offset.z <= level * level;
}

}  // namespace

Obstacles::Obstacles(const World& world, Culling culling) : world_(&world), culling_(culling) {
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
  if (!known.region.holds(region)) {
    const Bounds wider = Bounds::around(capsule.center, half + neighbourhood_margin);
    list_boxes(wider);
    if (near_boxes_.size() > known.boxes.size()) return list_boxes(region);
    known.region = wider;
    known.count = near_boxes_.size();
    std::copy(near_boxes_.begin(), near_boxes_.end(), known.boxes.begin());
  }
  near_boxes_.clear();
  for (const OrientedBox* box : std::span(known.boxes).first(known.count)) {
    if (in_range(*box, capsule, range)) near_boxes_.push_back(box);
  }
}

Hit Obstacles::cast(const Capsule& capsule, const Path& path) const {
  Hit first;
  if (world_->ground()) first = {cast_at_ground(capsule, path, *world_->ground())};
  for (const OrientedBox* box : near_boxes_) {
    const Impact impact =
        box->upright ? cast_at_upright_box(capsule, path, *box) : cast_at_box(capsule, path, *box);
    if (impact.distance < first.distance) first = {impact, Hit::Kind::box, box};
  }
  for (const std::size_t actor : near_actors_) {
    const Impact impact = cast_at_capsule(capsule, path, actors_[actor]);
    if (impact.distance < first.distance) first = {impact, Hit::Kind::actor};
  }
  return first;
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
