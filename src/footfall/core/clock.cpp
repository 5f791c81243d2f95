#include <footfall/core/clock.hpp>

#include <algorithm>
#include <cstdint>
#include <map>

namespace footfall {
namespace {

/// In ticks. A moment up to half a usual frame after a frame's time still belongs to that frame.
constexpr double half_frame = 0.5 - frame_rounding_slack;

/// From -1 to 1, by SplitMix64. It goes by the frame's number, so a hitch leaves the other frames as they
/// were.
double noise_of(int seed, int frame) {
  std::uint64_t bits = ((static_cast<std::uint64_t>(seed) << 32U) + static_cast<std::uint64_t>(frame) + 1) *
                       0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-52 - 1;
}

/// Takes the entries up to `key` out of `hitches`, and returns the longest of them, or 0.
template <class Key>
double take_longest(std::multimap<Key, double>& hitches, Key key) {
  double longest = 0;
  for (; !hitches.empty() && hitches.begin()->first <= key; hitches.erase(hitches.begin())) {
    longest = std::max(longest, hitches.begin()->second);
  }
  return longest;
}

}  // namespace

int Clock::frame_at(double seconds) const {
  if (times.empty())
    return static_cast<int>(std::clamp<double>(std::floor(seconds * rate + 1 - half_frame), 0, never));
  return static_cast<int>(std::ranges::upper_bound(times, seconds - half_frame / rate) - times.begin());
}

int Clock::frame_after(int frame, double seconds) const {
  if (ticks.empty()) return frame + frames_in(seconds, static_cast<int>(rate));
  const auto start = ticks.begin() + frame + 1;
  return frame +
         static_cast<int>(
             std::lower_bound(start, ticks.end(), *start + seconds * rate - frame_rounding_slack) - start);
}

Clock paced_clock(int rate, int usual_frames, const Pacing& pacing) {
  Clock clock{.rate = static_cast<double>(rate)};
  if (pacing.hitches.empty() && pacing.jitter == 0) return clock;
  std::multimap<int, double> by_frame;
  std::multimap<double, double> by_moment;
  for (const Hitch& hitch : pacing.hitches) {
    if (hitch.frame) by_frame.emplace(*hitch.frame, hitch.seconds * rate);
    if (!hitch.frame) by_moment.emplace(hitch.at * rate, hitch.seconds * rate);
  }

  const double longest_step = std::max(pacing.max_step * rate, 1.0);
  double true_ticks = 0;
  for (int frame = 0; frame == 0 || true_ticks + half_frame <= usual_frames - 1; ++frame) {
    const double usual = 1 + pacing.jitter * noise_of(pacing.seed, frame);
    const double usual_end = frame == 0 ? 0 : true_ticks + usual;
    const double hitch =
        std::max(take_longest(by_frame, frame), take_longest(by_moment, usual_end + half_frame));
    const double length = hitch > 0 ? hitch : usual;
    // Frame 0 ends at time 0, however long it is.
    if (frame == 0) clock.ticks.push_back(-std::min(length, longest_step));
    if (frame > 0) true_ticks += length;
    clock.ticks.push_back(clock.ticks.back() + std::min(length, longest_step));
    clock.times.push_back(true_ticks / rate);
  }
  return clock;
}

}  // namespace footfall
