#pragma once

#include <cstddef>
#include <cstdint>

/// Input past any of these is refused at once, with an error that names the limit.
namespace footfall::limits {

inline constexpr std::size_t scenario_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t key_depth = 32;
inline constexpr std::size_t include_depth = 8;
inline constexpr std::size_t boxes = 200'000;
inline constexpr std::size_t actors = 256;
inline constexpr int rate = 1000;
inline constexpr float coordinate_metres = 100'000;
/// Beyond this a float32 is too coarse for a quarter of a millimetre, which earns a warning.
inline constexpr float precise_metres = 2000;
inline constexpr int frames = 10'000'000;
inline constexpr std::size_t sweep_runs = 1'000'000;
/// Runs times actors times (frames + fixed steps).
inline constexpr double work = 1e9;
/// Transitions and messages of one actor in one frame.
inline constexpr int reactions_per_frame = 1000;
/// Over all threads.
inline constexpr std::uint64_t trace_bytes = std::uint64_t{2} << 30U;

}  // namespace footfall::limits
