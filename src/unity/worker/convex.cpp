#include <unity/worker/convex.hpp>

namespace footfall::unity {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

constexpr Vec3d across(const Vec3d& way) { return {-way.y, way.x, 0}; }

template <typename Visit>
void for_each_edge(const Convex& shape, Visit visit) {
  for (std::size_t i = 0; i < shape.points.size(); ++i)
    visit(shape.points[i], shape.points[(i + 1) % shape.points.size()]);
}

Vec3d furthest(const Convex& shape, const Vec3d& direction) {
  return *std::ranges::max_element(shape.points, {},
                                   [&](const Vec3d& point) { return point.dot(direction); });
}

Vec3d nearest_on_edge(const Vec3d& point, const Vec3d& from, const Vec3d& to) {
  const Vec3d along = to - from;
  return along.squared() == 0
             ? from
             : from + along * std::clamp((point - from).dot(along) / along.squared(), 0.0, 1.0);
}

/// The widest gap between the cores along any edge or across it. It is below 0 only if they overlap.
Gap widest_gap(const Convex& shape, const Convex& obstacle) {
  Gap widest{-endless};
  const auto try_edge = [&](const Vec3d& from, const Vec3d& to) {
    const Vec3d along = (to - from).unit();
    for (const Vec3d& axis : {across(along), -across(along), along, -along}) {
      const Vec3d deepest = furthest(shape, -axis);
      const double apart = (deepest - furthest(obstacle, axis)).dot(axis);
      if (from != to && apart > widest.distance) widest = {apart, axis, deepest - axis * apart};
    }
  };
  for_each_edge(obstacle, try_edge);
  for_each_edge(shape, try_edge);
  return widest;
}

Gap nearest_gap(const Convex& shape, const Convex& obstacle) {
  Gap nearest{endless};
  const auto consider = [&](const Vec3d& own, const Vec3d& other) {
    if (const double apart = (own - other).length(); apart < nearest.distance)
      nearest = {apart, (own - other).unit(), other};
  };
  for_each_edge(obstacle, [&](const Vec3d& from, const Vec3d& to) {
    for (const Vec3d& point : shape.points) consider(point, nearest_on_edge(point, from, to));
  });
  for_each_edge(shape, [&](const Vec3d& from, const Vec3d& to) {
    for (const Vec3d& point : obstacle.points) consider(nearest_on_edge(point, from, to), point);
  });
  return nearest;
}

/// A point against an edge, and the round end at its start, both thickened by `radius`.
Impact cast_point(const Vec3d& point, const Vec3d& direction, const Vec3d& from, const Vec3d& to,
                  double radius) {
  const Vec3d along = (to - from).unit();
  const Vec3d offset = point - from;
  const Vec3d normal = across(along) * (offset.dot(across(along)) < 0 ? -1 : 1);
  if (const double approach = -direction.dot(normal); approach > 0 && offset.dot(normal) >= radius) {
    const double distance = (offset.dot(normal) - radius) / approach;
    const double place = (offset + direction * distance).dot(along);
    if (place >= -touching_gap && place <= (to - from).length() + touching_gap) return {distance, normal};
  }
  const double nearest = -offset.dot(direction);
  const double squared_chord = square(radius) - square(offset.dot(across(direction)));
  if (squared_chord <= 0 || nearest < 0) return {};
  const double distance = nearest - std::sqrt(squared_chord);
  return {distance, (offset + direction * distance).unit()};
}

}  // namespace

Gap gap_between(const Convex& shape, const Convex& obstacle) {
  Gap gap = widest_gap(shape, obstacle);
  if (gap.distance > 0 || gap.distance == -endless) gap = nearest_gap(shape, obstacle);
  return {gap.distance - shape.radius - obstacle.radius, gap.normal,
          gap.point + gap.normal * obstacle.radius};
}

std::optional<Touch> cast_convex(const Convex& shape, const Travel& path, const Convex& obstacle) {
  if (const Gap gap = gap_between(shape, obstacle); gap.touches()) {
    return Touch{{0, gap.normal},
                 shape.points.size() == 1 && shape.radius == 0 ? shape.points.front() : gap.point};
  }
  const double radius = shape.radius + obstacle.radius;
  Touch first;
  for_each_edge(obstacle, [&](const Vec3d& from, const Vec3d& to) {
    for (const Vec3d& point : shape.points) {
      const Impact impact = cast_point(point, path.direction, from, to, radius);
      if (impact.distance < first.distance)
        first = {impact, point + path.direction * impact.distance - impact.normal * shape.radius};
    }
  });
  for_each_edge(shape, [&](const Vec3d& from, const Vec3d& to) {
    for (const Vec3d& point : obstacle.points) {
      const Impact impact = cast_point(point, -path.direction, from, to, radius);
      if (impact.distance < first.distance - touching_gap)
        first = {{impact.distance, -impact.normal}, point - impact.normal * obstacle.radius};
    }
  });
  return first.distance <= path.reach ? std::optional(first) : std::nullopt;
}

}  // namespace footfall::unity
