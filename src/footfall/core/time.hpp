#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

namespace footfall {

/// Frames a second.
inline constexpr int default_rate = 60;

/// Absorbs the rounding in seconds times rate, so that 0.1 s at 60 a second is 6 frames and not 7.
inline constexpr double frame_rounding_slack = 0.0001;

/// Later than any run lasts, yet safe to add to a frame number.
inline constexpr int never = 1'000'000'000;

/// The whole frames that a duration takes.
inline int frames_in(double seconds, int rate) {
  const double frames = std::ceil(seconds * rate - frame_rounding_slack);
  return frames > 0 ? static_cast<int>(std::min<double>(frames, never)) : 0;
}

/// The frame nearest to a moment; a tie goes to the later one.
inline int nearest_frame(double seconds, int rate) {
  return static_cast<int>(std::min<double>(std::floor(seconds * rate + 0.5 + frame_rounding_slack), never));
}

/// The seconds in a time with a unit: "0.5s" or "80ms".
std::optional<double> parse_seconds(std::string_view text);

}  // namespace footfall
