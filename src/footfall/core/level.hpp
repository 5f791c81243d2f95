#pragma once

#include <footfall/core/vec.hpp>

#include <optional>
#include <string>
#include <vector>

namespace footfall {

struct Box {
  Vec3 center{};
  /// Full extents.
  Vec3 size{};
  /// Degrees, applied as in Unity: about Z, then X, then Y.
  Vec3 rotation{};
  std::string name{};
};

/// The fixed geometry of a scenario, as its author wrote it.
struct Level {
  /// The height of an endless plane.
  std::optional<float> ground = 0.0F;
  std::vector<Box> boxes{};
};

}  // namespace footfall
