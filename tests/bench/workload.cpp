#include "workload.hpp"

#include <footfall/core/math.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

namespace footfall::bench {

Field::Field(int boxes) : half_width(std::sqrt(16 * static_cast<float>(boxes)) / 2) {
  std::mt19937 engine(1);
  // The standard distributions differ between libraries.
  const auto between = [&](float low, float high) {
    return lerp(low, high, static_cast<float>(engine()) / static_cast<float>(std::mt19937::max()));
  };
  while (std::cmp_less(level.boxes.size(), boxes)) {
    const Vec3 size{between(0.5F, 3), between(0.2F, 2), between(0.5F, 3)};
    const Vec3 center{between(-half_width, half_width), size.y / 2, between(-half_width, half_width)};
    const bool clear_of_start = length(flat(center)) > length(flat(size)) / 2 + 2 * body.radius;
    if (clear_of_start) level.boxes.push_back({center, size, {0, between(0, 360), 0}});
  }
  random_headings.resize(frames / frames_per_heading + 1);
  for (Vec3& heading : random_headings) heading = direction_of(between(0, 360));
}

Vec3 Field::heading(int frame, Vec3 feet) const {
  constexpr float border_metres = 2;
  const bool near_edge = std::max(std::abs(feet.x), std::abs(feet.z)) > half_width - border_metres;
  return near_edge ? normalized(flat(-feet)) : random_headings[frame / frames_per_heading];
}

std::string Tally::summary() const {
  return fmt::format("{:.2f} m/s, {:.0f}% grounded", distance_ / (frames * dt),
                     100.0 * grounded_frames_ / frames);
}

}  // namespace footfall::bench
