#pragma once

#include <footfall/core/time.hpp>

#include <vector>

namespace footfall {

/// When each frame of a run or a recording is. Frame k is the step from the time of frame k - 1 to its own.
struct Clock {
  /// Frames a second; the median, for a recording with uneven steps.
  double rate = default_rate;
  /// Each frame's time, from 0. Empty when frame k is at k / rate.
  std::vector<double> times{};

  [[nodiscard]] double time_of(int frame) const { return times.empty() ? frame / rate : times[frame]; }
  [[nodiscard]] double seconds_between(int from, int to) const {
    return times.empty() ? (to - from) / rate : times[to] - times[from];
  }
  [[nodiscard]] float length_of(int frame) const {
    return times.empty() || frame == 0 ? 1 / static_cast<float>(rate)
                                       : static_cast<float>(seconds_between(frame - 1, frame));
  }
  /// How many fixed steps are due by a frame, in all. The first is at time 0.
  [[nodiscard]] long long steps_by(int frame, int fixed_rate) const {
    if (frame < 0) return 0;
    // Dividing last keeps a whole number of steps whole, so the two clocks never drift.
    const double steps =
        times.empty() ? frame * static_cast<double>(fixed_rate) / rate : times[frame] * fixed_rate;
    return static_cast<long long>(steps) + 1;
  }
};

}  // namespace footfall
