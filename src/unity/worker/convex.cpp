#include <unity/worker/convex.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace footfall::unity {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

double dot_of(Point2 a, Point2 b) { return a.real() * b.real() + a.imag() * b.imag(); }
Point2 left_of(Point2 way) { return {-way.imag(), way.real()}; }
/// Not std::abs, whose last bit differs between systems.
double length_of(Point2 way) { return std::sqrt(dot_of(way, way)); }
Point2 unit_of(Point2 way) { return way == 0.0 ? way : way / length_of(way); }

template <typename Visit>
void for_each_edge(const Convex& shape, Visit visit) {
  const std::span points = shape.points();
  for (std::size_t i = 0; i < points.size(); ++i) visit(points[i], points[i + 1 < points.size() ? i + 1 : 0]);
}

struct Stretch {
  double low = endless;
  double high = -endless;
};

Stretch stretch_along(const Convex& shape, Point2 axis) {
  Stretch whole;
  for (const Point2 point : shape.points())
    whole = {std::min(whole.low, dot_of(point, axis)), std::max(whole.high, dot_of(point, axis))};
  return whole;
}

/// A quick test for the floor under a body that casts along it, and the like.
bool stays_clear_along(Point2 axis, const Convex& shape, const Sweep& sweep, const Convex& obstacle,
                       double clearance) {
  const Stretch own = stretch_along(shape, axis);
  const Stretch other = stretch_along(obstacle, axis);
  const double travel = dot_of(sweep.direction, axis) * sweep.reach;
  const double least_gap = clearance + 2 * plane_rounding;
  return own.low + std::min(travel, 0.0) - other.high > least_gap ||
         other.low - own.high - std::max(travel, 0.0) > least_gap;
}

Point2 nearest_on_edge(Point2 point, Point2 from, Point2 to) {
  if (from == to) return from;
  const Point2 along = to - from;
  return from + along * std::clamp(dot_of(point - from, along) / dot_of(along, along), 0.0, 1.0);
}

/// A length, and the normal from the obstacle that goes with it.
struct Approach {
  double distance = endless;
  Point2 normal{0, 1};
};

/// The widest gap along any edge or across it. It is below 0 only if they overlap.
Approach widest_gap(const Convex& shape, const Convex& obstacle) {
  Approach widest{-endless};
  Point2 tried;
  const auto try_edge = [&](Point2 from, Point2 to) {
    const Point2 along = unit_of(to - from);
    // The edges of upright boxes all have the same two axes.
    const std::array same_axes{tried, -tried, left_of(tried), -left_of(tried)};
    if (from == to || std::ranges::count(same_axes, along) > 0) return;
    tried = along;
    for (const Point2 axis : {left_of(along), along}) {
      const Stretch own = stretch_along(shape, axis);
      const Stretch other = stretch_along(obstacle, axis);
      if (own.low - other.high > widest.distance) widest = {own.low - other.high, axis};
      if (other.low - own.high > widest.distance) widest = {other.low - own.high, -axis};
    }
  };
  for_each_edge(obstacle, try_edge);
  for_each_edge(shape, try_edge);
  return widest;
}

Approach nearest_gap(const Convex& shape, const Convex& obstacle) {
  Approach nearest;
  const auto consider = [&](Point2 apart) {
    if (const double length = length_of(apart); length < nearest.distance) nearest = {length, unit_of(apart)};
  };
  for_each_edge(obstacle, [&](Point2 from, Point2 to) {
    for (const Point2 point : shape.points()) consider(point - nearest_on_edge(point, from, to));
  });
  for_each_edge(shape, [&](Point2 from, Point2 to) {
    for (const Point2 point : obstacle.points()) consider(nearest_on_edge(point, from, to) - point);
  });
  return nearest;
}

Approach approach_of(const Convex& shape, const Convex& obstacle) {
  const Approach widest = widest_gap(shape, obstacle);
  const bool are_points = widest.distance == -endless;
  return widest.distance > 0 || are_points ? nearest_gap(shape, obstacle) : widest;
}

/// Where the corner or the face that is furthest along `axis` lies, measured along `tangent`.
Stretch face_of(const Convex& shape, Point2 axis, Point2 tangent) {
  // Metres. The corners of a face came from floats, so they are not quite level.
  constexpr double flatness = 1e-4;
  const double furthest = stretch_along(shape, axis).high;
  Stretch face;
  for (const Point2 point : shape.points()) {
    if (dot_of(point, axis) < furthest - flatness) continue;
    face = {std::min(face.low, dot_of(point, tangent)), std::max(face.high, dot_of(point, tangent))};
  }
  return face;
}

Point2 point_on(const Convex& obstacle, Point2 normal, const Convex& shape, Point2 travel) {
  const Point2 tangent = left_of(normal);
  const Stretch own = face_of(shape, -normal, tangent);
  const Stretch other = face_of(obstacle, normal, tangent);
  const double shift = dot_of(travel, tangent);
  const double middle = (std::max(own.low + shift, other.low) + std::min(own.high + shift, other.high)) / 2;
  return normal * stretch_along(obstacle, normal).high + tangent * middle;
}

/// A point against an edge, and the round end at its start, both thickened by `radius`.
Approach cast_point(Point2 point, Point2 direction, Point2 from, Point2 to, double radius) {
  const Point2 along = unit_of(to - from);
  const Point2 offset = point - from;
  const Point2 normal = dot_of(offset, left_of(along)) < 0 ? -left_of(along) : left_of(along);
  if (const double closing = -dot_of(direction, normal); closing > 0 && dot_of(offset, normal) >= radius) {
    const double distance = (dot_of(offset, normal) - radius) / closing;
    const double place = dot_of(offset + direction * distance, along);
    if (place >= -plane_rounding && place <= length_of(to - from) + plane_rounding) return {distance, normal};
  }
  const double nearest = -dot_of(offset, direction);
  const double aside = dot_of(offset, left_of(direction));
  const double squared_chord = radius * radius - aside * aside;
  if (squared_chord <= 0 || nearest <= 0) return {};
  const double distance = nearest - std::sqrt(squared_chord);
  return {distance, unit_of(offset + direction * distance)};
}

}  // namespace

PlaneGap gap_between(const Convex& shape, const Convex& obstacle) {
  const Approach gap = approach_of(shape, obstacle);
  return {gap.distance, gap.normal, point_on(obstacle, gap.normal, shape, 0)};
}

std::optional<Meeting> cast_convex(const Convex& shape, const Sweep& sweep, const Convex& obstacle,
                                   double clearance) {
  const auto stays_clear = [&](const Sweep& way) {
    return stays_clear_along({0, 1}, shape, way, obstacle, clearance) ||
           stays_clear_along({1, 0}, shape, way, obstacle, clearance);
  };
  if (stays_clear(sweep)) return std::nullopt;
  const Approach gap = stays_clear({sweep.direction, 0}) ? Approach() : approach_of(shape, obstacle);
  if (gap.distance <= clearance + plane_rounding) {
    return Meeting{0, {gap.distance, gap.normal, point_on(obstacle, gap.normal, shape, 0)}};
  }
  Approach first;
  for_each_edge(obstacle, [&](Point2 from, Point2 to) {
    for (const Point2 point : shape.points()) {
      const Approach found = cast_point(point, sweep.direction, from, to, clearance);
      if (found.distance < first.distance) first = found;
    }
  });
  for_each_edge(shape, [&](Point2 from, Point2 to) {
    for (const Point2 point : obstacle.points()) {
      const Approach found = cast_point(point, -sweep.direction, from, to, clearance);
      if (found.distance < first.distance - plane_rounding) first = {found.distance, -found.normal};
    }
  });
  if (first.distance > sweep.reach) return std::nullopt;
  const Point2 point = point_on(obstacle, first.normal, shape, sweep.direction * first.distance);
  return Meeting{first.distance, {clearance, first.normal, point}};
}

}  // namespace footfall::unity
