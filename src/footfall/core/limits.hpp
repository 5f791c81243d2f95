#pragma once

#include <cstdint>
#include <string>

/// Input past any of these is refused at once, with an error that names the limit.
namespace footfall::limits {

inline constexpr std::size_t scenario_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t key_depth = 32;
inline constexpr std::size_t include_depth = 8;
inline constexpr std::size_t boxes = 200'000;
inline constexpr std::size_t moving_boxes = 10'000;
inline constexpr std::size_t path_keys = 10'000;
inline constexpr double path_seconds = 1e7;
/// Metres a second, at a box's corners. It bounds the steps of a push.
inline constexpr double box_speed = 100'000;
inline constexpr std::size_t hitches = 10'000;
inline constexpr double hitch_seconds = 60;
/// Of a hitch, and between two keys of a path.
inline constexpr double shortest_seconds = 0.001;
inline constexpr std::size_t actors = 256;
/// Every shot is followed on every frame, so these two bound a frame's work.
inline constexpr std::size_t shots = 64;
inline constexpr std::size_t rail_points = 1000;
/// Each is a pass over the trace.
inline constexpr std::size_t spans = 256;
inline constexpr int rate = 1000;
/// Rows a second. A simulation's least is 1.
inline constexpr double least_recording_rate = 0.001;
inline constexpr float coordinate_metres = 100'000;
/// Beyond this a float32 is too coarse for a quarter of a millimetre, which earns a warning.
inline constexpr float precise_metres = 2000;
inline constexpr int frames = 10'000'000;
inline constexpr std::size_t sweep_runs = 1'000'000;
/// Runs times actors times (frames + fixed steps), plus runs times moving boxes times frames.
inline constexpr double work = 1e9;
/// Transitions and messages of one actor in one frame.
inline constexpr int reactions_per_frame = 1000;
/// Over all threads.
inline constexpr std::uint64_t trace_bytes = std::uint64_t{2} << 30U;

/// A limit as messages give it: "200,000", "10 million", "10^9", "16 MiB".
inline std::string spelled(auto limit) {
  const auto count = static_cast<std::uint64_t>(limit);
  if (count < 1000) return std::to_string(count);
  if (count % (1U << 30U) == 0) return std::to_string(count >> 30U) + " GiB";
  if (count % (1U << 20U) == 0) return std::to_string(count >> 20U) + " MiB";
  if (count == 1'000'000'000) return "10^9";
  if (count % 1'000'000 == 0) return spelled(count / 1'000'000) + " million";
  return spelled(count / 1000) + ',' + std::to_string(1000 + count % 1000).substr(1);
}

/// "past the limit of 256 actors".
inline std::string past(auto limit, std::string_view what) {
  return "past the limit of " + spelled(limit) + ' ' + std::string(what);
}

}  // namespace footfall::limits
