#pragma once

#include <footfall/core/vec.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace footfall {

enum class BoxKind : std::uint8_t {
  solid,
  /// Blocks only feet that were above its top.
  one_way,
  /// Blocks nothing.
  trigger,
};

constexpr BoxKind box_kind(bool one_way, bool trigger) {
  return trigger ? BoxKind::trigger : (one_way ? BoxKind::one_way : BoxKind::solid);
}

/// What a box does after the last key of its path: stay there, jump back to the start, or go back the same
/// way.
enum class Repeat : std::uint8_t { none, loop, bounce };

/// Where a box is at one moment.
struct PathKey {
  double seconds = 0;
  Vec3 center{};
  Vec3 rotation{};
};

struct Box {
  Vec3 center{};
  /// Full extents.
  Vec3 size{};
  /// Degrees, applied as in Unity: about Z, then X, then Y.
  Vec3 rotation{};
  std::string name{};
  BoxKind kind = BoxKind::solid;
  Repeat repeat = Repeat::none;
  /// Empty if the scenario gives none.
  std::string layer{};
  std::string tag{};
  /// The times rise, and the last is above 0. The pose above is the one at time 0, unless a key is.
  std::vector<PathKey> path{};
};

/// The geometry of a scenario, as its author wrote it.
struct Level {
  /// The height of an endless plane.
  std::optional<float> ground = 0.0F;
  std::vector<Box> boxes{};

  /// Whether its numbers are finite, no size is below 0, and no centre or half size is past `metres`.
  [[nodiscard]] bool is_within(float metres) const {
    const auto fits = [](Vec3 v, float low, float high) {
      return v.x >= low && v.y >= low && v.z >= low && v.x <= high && v.y <= high && v.z <= high;
    };
    return fits(upward(ground.value_or(0)), -metres, metres) &&
           std::ranges::all_of(boxes, [&](const Box& box) {
             return fits(box.center, -metres, metres) && fits(box.size, 0, 2 * metres) &&
                    std::isfinite(length(box.rotation));
           });
  }
  /// A box's name, or else its place in the list, as in "box3".
  [[nodiscard]] std::string label_of(std::size_t box) const {
    return boxes[box].name.empty() ? "box" + std::to_string(box + 1) : boxes[box].name;
  }
};

}  // namespace footfall
