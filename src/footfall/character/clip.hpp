#pragma once

#include <string>
#include <vector>

namespace footfall {

/// What a clip does at its end: stay there, start again, or turn round.
enum class Wrap { once, loop, swing };

/// A message that the controller gets whenever the clip passes `progress` (0 to 1).
struct AnimationEvent {
  double progress = 0;
  std::string name;
};

/// The timing of an animation.
struct Clip {
  std::string name{};
  /// Seconds, at speed 1.
  double length = 1;
  Wrap wrap = Wrap::once;
  /// Below 0, the clip plays backwards from its end.
  double speed = 1;
  std::vector<AnimationEvent> events{};
};

}  // namespace footfall
