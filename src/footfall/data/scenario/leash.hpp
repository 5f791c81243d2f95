#pragma once

#include <footfall/core/vec.hpp>

#include <vector>

namespace footfall {

/// Ends a game's run as soon as its player leaves the path of another run. A search that only asks whether
/// the two differ has no use for the rest.
struct Leash {
  /// The player's feet on frame 0, and every `stride` frames after it.
  std::vector<Vec3> path;
  int stride = 1;
  /// In metres, along each axis.
  double length = 0;
};

/// What a run throws when its leash ends it.
struct Strayed {
  int frame = 0;
};

}  // namespace footfall
