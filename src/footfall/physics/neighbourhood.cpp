#include <footfall/physics/neighbourhood.hpp>

#include <algorithm>

namespace footfall {
namespace {

/// Metres that a survey reaches beyond the move that asks for it. More means fewer surveys, but more boxes
/// to sift.
constexpr double survey_margin = 2;

/// Seen from above. For a tilted box it may be too little, which only costs time.
inline double squared_level_distance(const OrientedBox& box, const Vec3d& point) {
  const Vec3d apart = point - box.center;
  const Vec3d offset = box.upright ? excess(box.yaw_to_local(apart), box.half) : excess(apart, box.extent);
  return square(offset.x) + square(offset.z);
}

/// In no set order.
[[gnu::noinline]] void list_boxes(const World& world, const Zone& zone,
                                  std::vector<const OrientedBox*>& boxes) {
  boxes.clear();
  world.tree().search(zone.bounds(), [&](std::size_t index) {
    const OrientedBox& box = world.boxes()[index];
    if (squared_level_distance(box, zone.center) <= square(zone.radius)) boxes.push_back(&box);
  });
}

/// The boxes are in one array, so their addresses are in the order of their indices.
[[gnu::noinline]] void sort_by_index(std::vector<const OrientedBox*>& boxes) {
  std::sort(boxes.begin(), boxes.end());
}

}  // namespace

void Neighbourhood::sift(const World& world, const Zone& zone, std::vector<const OrientedBox*>& boxes) {
  if (!surveyed_.holds(zone) && !survey(world, zone, boxes)) {
    list_boxes(world, zone, boxes);
    return sort_by_index(boxes);
  }

  double squared_clearance = square(surveyed_.radius);
  for (const OrientedBox* box : std::span(boxes_).first(count_)) {
    const double squared_distance = squared_level_distance(*box, zone.center);
    squared_clearance = std::min(squared_clearance, squared_distance);
    if (squared_distance <= square(zone.radius) &&
        std::abs(box->center.y - zone.center.y) <= box->extent.y + zone.half_height) {
      boxes.push_back(box);
    }
  }
  if (squared_clearance <= square(zone.radius)) return;
  const double to_edge = surveyed_.radius - (zone.center - surveyed_.center).level().length();
  clearing_ = {{zone.center.x, surveyed_.center.y, zone.center.z},
               std::min(std::sqrt(squared_clearance), to_edge),
               surveyed_.half_height};
}

/// Returns false, and changes nothing, if there are too many boxes to keep.
bool Neighbourhood::survey(const World& world, const Zone& zone, std::vector<const OrientedBox*>& scratch) {
  const Zone wider{zone.center, zone.radius + survey_margin, zone.half_height + survey_margin};
  list_boxes(world, wider, scratch);
  if (scratch.size() > boxes_.size()) return false;
  sort_by_index(scratch);
  surveyed_ = wider;
  count_ = scratch.size();
  std::copy(scratch.begin(), scratch.end(), boxes_.begin());
  scratch.clear();
  return true;
}

}  // namespace footfall
