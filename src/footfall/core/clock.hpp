#pragma once

#include <footfall/core/time.hpp>

#include <optional>
#include <vector>

namespace footfall {

/// When each frame of a run or a recording is. Frame k is the step from the time of frame k - 1 to its own.
///
/// A run also has *game time*, which its controllers go by. That is the true time, less what the longest
/// frames had over the limit on a step. It is counted in *ticks*, the length of a usual frame, so that whole
/// frames add up exactly.
struct Clock {
  /// Frames a second; the median, for a recording with uneven steps.
  double rate = default_rate;
  /// Each frame's time, from 0. Empty when frame k is at k / rate.
  std::vector<double> times{};
  /// The game time before frame 0, and then at each frame. Empty when frame k is at tick k. No file keeps it.
  std::vector<double> ticks{};

  [[nodiscard]] double time_of(int frame) const { return times.empty() ? frame / rate : times[frame]; }
  [[nodiscard]] double seconds_between(int from, int to) const {
    return times.empty() ? (to - from) / rate : times[to] - times[from];
  }
  [[nodiscard]] float length_of(int frame) const {
    return times.empty() || frame == 0 ? dt_of(frame) : static_cast<float>(seconds_between(frame - 1, frame));
  }
  /// The frame in which a moment arrives: on an even clock the nearest, and the long frame for a moment
  /// inside one.
  [[nodiscard]] int frame_at(double seconds) const;

  /// `frame` may be -1.
  [[nodiscard]] double ticks_by(int frame) const { return ticks.empty() ? frame : ticks[frame + 1]; }
  [[nodiscard]] double ticks_in(int frame) const { return ticks_by(frame) - ticks_by(frame - 1); }
  /// The seconds of game time in a frame.
  [[nodiscard]] float dt_of(int frame) const {
    return static_cast<float>(ticks_in(frame)) / static_cast<float>(rate);
  }
  /// The first frame by which `seconds` of game time have passed since `frame`. It may be after the run's
  /// end.
  [[nodiscard]] int frame_after(int frame, double seconds) const;
  /// How many fixed steps are due by a frame, in all. The first is at time 0.
  [[nodiscard]] long long steps_by(int frame, int fixed_rate) const {
    if (frame < 0) return 0;
    // Dividing last keeps a whole number of steps whole, so the two clocks never drift.
    constexpr double rounding = 1e-6;
    return static_cast<long long>((ticks_by(frame) * fixed_rate + rounding) / rate) + 1;
  }
};

/// One frame that lasts `seconds`: frame `frame`, or else the one in which the moment `at` arrives.
struct Hitch {
  std::optional<int> frame{};
  double at = 0;
  double seconds = 0;
};

/// How the frames of a run differ from the usual length.
struct Pacing {
  std::vector<Hitch> hitches{};
  /// Each frame that has no hitch is longer or shorter by up to this share.
  double jitter = 0;
  int seed = 1;
  /// The most seconds of game time in one frame. It never shortens a usual frame.
  double max_step = 1.0 / 3;
};

/// The clock of a run that lasts as long as `usual_frames` even frames. Of two hitches on a frame, the longer
/// counts.
Clock paced_clock(int rate, int usual_frames, const Pacing& pacing);

}  // namespace footfall
