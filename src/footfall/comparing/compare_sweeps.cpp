#include <footfall/comparing/compare.hpp>
#include <footfall/comparing/tolerance.hpp>
#include <footfall/core/text.hpp>
#include <footfall/measuring/reading_text.hpp>
#include <footfall/measuring/sweep_ranges.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

using Ranges = std::vector<WatchRange>;

constexpr std::size_t most_lines = 3;

/// Points at which the two sweeps disagree.
struct Disagreement {
  WatchRange fresh;
  const Reading* golden;
};

bool has_same_points(const SweepResult& a, const SweepResult& b) {
  return std::ranges::equal(a.axes, b.axes, [](const Axis& first, const Axis& second) {
    if (first.key() != second.key() || first.size() != second.size()) return false;
    std::size_t same = first.text() == second.text() ? first.size() : 0;
    while (same < first.size() && first.at(same) == second.at(same)) ++same;
    return same == first.size();
  });
}

std::string describe_axes(const SweepResult& sweep) {
  std::vector<std::string> parts;
  parts.reserve(sweep.axes.size());
  for (const Axis& axis : sweep.axes) parts.push_back(axis.key() + '=' + axis.text());
  return join(parts, " ");
}

std::vector<Disagreement> disagreements(const Ranges& golden, const Ranges& fresh, double amount) {
  std::vector<Disagreement> found;
  auto old_range = golden.begin();
  auto new_range = fresh.begin();
  for (std::size_t point = 0; old_range != golden.end() && new_range != fresh.end();) {
    const std::size_t end = std::min(old_range->end(), new_range->end());
    const Reading* before = old_range->reading;
    const Reading* after = new_range->reading;
    const bool agree =
        before != nullptr && after != nullptr ? is_within(*before, *after, amount) : before == after;
    if (!agree) found.push_back({{point, end - point, after}, before});
    point = end;
    if (old_range->end() == end) ++old_range;
    if (new_range->end() == end) ++new_range;
  }
  return found;
}

std::vector<std::string> places_of(const Reading* reading, const Ranges& ranges, const SweepResult& sweep) {
  std::vector<std::string> places;
  for (const WatchRange& range : ranges) {
    if (same_reading(range.reading, reading))
      places.push_back(describe_points(sweep.axes, range.first, range.points));
  }
  return places;
}

/// For a measurement with few values, such as a combo's length: the window of each value that moved.
/// Empty if that view does not fit.
std::vector<std::string> describe_windows(const std::vector<Disagreement>& found, const Ranges& golden,
                                          const Ranges& fresh, const SweepResult& sweep, Quantity quantity) {
  constexpr std::size_t most_ranges = 12;
  if (golden.size() > most_ranges || fresh.size() > most_ranges) return {};
  std::vector<const Reading*> moved;
  for (const Disagreement& disagreement : found) {
    for (const Reading* reading : {disagreement.golden, disagreement.fresh.reading}) {
      if (std::ranges::none_of(moved, [&](const Reading* seen) { return same_reading(seen, reading); })) {
        moved.push_back(reading);
      }
    }
  }
  const bool is_discrete = quantity == Quantity::count || quantity == Quantity::states;
  if (moved.size() > (is_discrete ? most_lines : 2)) return {};

  std::vector<std::string> lines;
  // A window is what has few places, so it comes first. With two values, the other is only its outside.
  const auto place_count = [&](const Reading* reading) { return places_of(reading, golden, sweep).size(); };
  std::ranges::stable_sort(moved, {}, place_count);
  if (moved.size() == 2 && place_count(moved[0]) == 1 && place_count(moved[1]) > 1) moved.pop_back();
  for (const Reading* reading : moved) {
    const std::vector<std::string> now = places_of(reading, fresh, sweep);
    const std::vector<std::string> was = places_of(reading, golden, sweep);
    if (now.empty() || was.empty()) return {};
    lines.push_back(fmt::format("is {} for {}, was {}", format_outcome(reading, quantity), join(now, " and "),
                                join(was, " and ")));
  }
  return lines;
}

std::vector<std::string> describe_values(const std::vector<Disagreement>& found, const SweepResult& sweep,
                                         Quantity quantity) {
  std::vector<std::string> lines;
  std::size_t more = 0;
  for (const auto& [now, was] : found) {
    if (lines.size() == most_lines) {
      more += now.points;
      continue;
    }
    const int decimals =
        now.reading != nullptr && was != nullptr ? decimals_to_tell_apart(*was, *now.reading) : 3;
    lines.push_back(fmt::format("is {} for {}, was {}", format_outcome(now.reading, quantity, decimals),
                                describe_settings(sweep.axes, now.first, now.points),
                                format_outcome(was, quantity, decimals)));
  }
  if (more > 0) lines.push_back("differs at " + counted(more, "more point"));
  return lines;
}

void compare_sweep(const SweepResult& golden, const SweepResult& fresh, const Tolerance& tolerance,
                   std::vector<std::string>& lines) {
  if (!has_same_points(golden, fresh)) {
    lines.push_back(
        fmt::format("{}: varies {}, was {}", fresh.name, describe_axes(fresh), describe_axes(golden)));
    return;
  }
  for (const std::string& name : golden.watch) {
    if (std::ranges::count(fresh.watch, name) == 0)
      lines.push_back(fmt::format("{}: no longer watches {}", fresh.name, name));
  }
  for (std::size_t watch = 0; watch < fresh.watch.size(); ++watch) {
    const std::string& name = fresh.watch[watch];
    const auto old_watch =
        static_cast<std::size_t>(std::ranges::find(golden.watch, name) - golden.watch.begin());
    if (old_watch == golden.watch.size()) {
      lines.push_back(fmt::format("{}: watches {}, which the golden does not", fresh.name, name));
      continue;
    }
    const Ranges before = ranges_of(golden, old_watch);
    const Ranges after = ranges_of(fresh, watch);
    const std::vector<Disagreement> found =
        disagreements(before, after, allowance_for(name, tolerance.measurements).value_or(0));
    std::vector<std::string> texts = describe_windows(found, before, after, fresh, quantity_of(name));
    if (texts.empty()) texts = describe_values(found, fresh, quantity_of(name));
    for (const std::string& text : texts) lines.push_back(fmt::format("{}: {} {}", fresh.name, name, text));
  }
}

}  // namespace

std::vector<std::string> compare_sweeps(const Trace& golden, const Trace& fresh, const Tolerance& tolerance) {
  std::vector<std::string> lines;
  for (const SweepResult& sweep : fresh.sweeps) {
    const auto old_sweep = std::ranges::find(golden.sweeps, sweep.name, &SweepResult::name);
    if (old_sweep == golden.sweeps.end()) {
      lines.push_back(sweep.name + ": this sweep is not in the golden");
    } else {
      compare_sweep(*old_sweep, sweep, tolerance, lines);
    }
  }
  for (const SweepResult& sweep : golden.sweeps) {
    if (std::ranges::count(fresh.sweeps, sweep.name, &SweepResult::name) == 0) {
      lines.push_back(sweep.name + ": the golden's sweep is gone");
    }
  }
  return lines;
}

}  // namespace footfall
