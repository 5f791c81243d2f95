#include <footfall/comparing/compare.hpp>
#include <footfall/comparing/tolerance.hpp>
#include <footfall/core/text.hpp>
#include <footfall/measuring/reading_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

namespace footfall {
namespace {

double tolerance_of(const Channel& channel, const Tolerance& tolerance) {
  if (const std::optional<double> amount = allowance_for(channel.name, tolerance.channels)) return *amount;
  if (channel.name.starts_with("input.")) return 0;
  const std::string_view last = std::string_view(channel.name).substr(channel.name.rfind('.') + 1);
  if (last == "x" || last == "y" || last == "z") return tolerance.position;
  if (last == "vx" || last == "vy" || last == "vz") return tolerance.velocity;
  return channel.kind == ChannelKind::angle ? tolerance.angle : 0;
}

/// The first frame before `frames` on which two channels disagree, or else `frames`.
int first_mismatch(const Channel& golden, const Channel& fresh, double amount, int frames) {
  int frame = 0;
  if (golden.kind == ChannelKind::label) {
    while (frame < frames && golden.label_at(frame) == fresh.label_at(frame)) ++frame;
    return frame;
  }
  for (; frame < frames; ++frame) {
    double gap = std::abs(double{fresh.values[frame]} - golden.values[frame]);
    if (golden.kind == ChannelKind::angle && gap > 180) gap = std::abs(std::remainder(gap, 360));
    if (!(gap <= amount)) break;  // written so that a NaN is never within it
  }
  return frame;
}

FirstDifference difference_of(int frame, const std::string& name, double before, double after) {
  const int decimals = before == std::floor(before) && after == std::floor(after)
                           ? 0
                           : decimals_to_tell_apart(before, after, 4);
  return {frame, name, fmt::format("{:.{}f}", before, decimals), fmt::format("{:.{}f}", after, decimals)};
}

void compare_times(const Trace& golden, const Trace& fresh, const Tolerance& tolerance, int frames,
                   Comparison& result) {
  if (golden.times.empty() && fresh.times.empty() && golden.rate == fresh.rate) return;
  const double amount = allowance_for("time", tolerance.channels).value_or(0);
  for (int frame = 0; frame < frames; ++frame) {
    if (std::abs(fresh.time_of(frame) - golden.time_of(frame)) <= amount) continue;
    result.first_difference = difference_of(frame, "time", golden.time_of(frame), fresh.time_of(frame));
    return;
  }
}

std::string listed(const std::vector<std::string_view>& names) {
  constexpr std::size_t most_listed = 6;
  if (names.size() <= most_listed) return join(names, ", ");
  return fmt::format("{} and {} more", join(std::span(names).first(most_listed), ", "),
                     names.size() - most_listed);
}

}  // namespace

void compare_channels(const Trace& golden, const Trace& fresh, const Tolerance& tolerance,
                      Comparison& result) {
  std::map<std::string_view, const Channel*> unmatched;
  for (const Channel& channel : fresh.channels) unmatched.emplace(channel.name, &channel);

  const int shared_frames = std::min(golden.frames, fresh.frames);
  int agreed_frames = shared_frames;
  std::vector<std::string_view> missing;
  for (const Channel& old_channel : golden.channels) {
    const auto match = unmatched.extract(old_channel.name);
    if (!match || (match.mapped()->kind == ChannelKind::label) != (old_channel.kind == ChannelKind::label)) {
      missing.emplace_back(old_channel.name);
      continue;
    }
    const Channel& new_channel = *match.mapped();
    const int frame =
        first_mismatch(old_channel, new_channel, tolerance_of(old_channel, tolerance), agreed_frames);
    if (frame == agreed_frames) continue;
    agreed_frames = frame;
    result.first_difference =
        old_channel.kind == ChannelKind::label
            ? FirstDifference{frame, old_channel.name, old_channel.label_at(frame),
                              new_channel.label_at(frame)}
            : difference_of(frame, old_channel.name, old_channel.values[frame], new_channel.values[frame]);
  }
  compare_times(golden, fresh, tolerance, agreed_frames, result);

  if (golden.frames != fresh.frames) {
    result.shape.push_back(fmt::format("the run has {} frames, had {}", fresh.frames, golden.frames));
    if (!result.first_difference) {
      result.first_difference = {shared_frames, "frames", std::to_string(golden.frames),
                                 std::to_string(fresh.frames)};
    }
  }
  if (!missing.empty())
    result.shape.push_back("the new trace lacks channels that the golden has: " + listed(missing));
  std::vector<std::string_view> added;
  added.reserve(unmatched.size());
  for (const auto& [name, channel] : unmatched) added.push_back(name);
  if (!added.empty())
    result.notes.push_back("not compared, as the golden lacks these channels: " + listed(added));
}

}  // namespace footfall
