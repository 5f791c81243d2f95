#pragma once

#include <footfall/core/vec.hpp>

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

  /// A box's name, or else its place in the list, as in "box3".
  [[nodiscard]] std::string label_of(std::size_t box) const {
    return boxes[box].name.empty() ? "box" + std::to_string(box + 1) : boxes[box].name;
  }
};

}  // namespace footfall
