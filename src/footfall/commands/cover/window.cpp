#include <footfall/analysis/measuring/measure.hpp>
#include <footfall/commands/cover/catch.hpp>

#include <algorithm>
#include <ranges>
#include <tuple>

namespace footfall {
namespace {

/// The frames that a sweep takes on each side of the edge.
constexpr int sweep_margin = 3;
/// What a sweep may watch, the most telling first.
constexpr std::array<std::string_view, 9> window_watches{
    "jumps", "combo1.length", "combos", "states", "max.y", "top_speed", "end.x", "end.z", "end.y"};

class EdgeFinder {
 public:
  EdgeFinder(PlayPlan plan, std::size_t entry, std::size_t gap, const Courses& courses, const Sieve& sieve)
      : outline_(std::move(plan)), entry_(entry), gap_(gap), courses_(courses), sieve_(sieve) {
    const Play& play = outline_.play;
    // A bold change moves an edge by up to twice the window.
    const int reach = 2 * sieve.gaps[gap].window_frames + 2;
    const bool follows_own = entry > 0 && play[entry - 1].control == play[entry].control;
    floor_ = follows_own ? play[entry - 1].end + 1 : std::min(start(), courses.first_frame);
    earliest_ = std::clamp(start() - reach, std::min(floor_, start()), start());
    latest_ = std::max(std::min(start() + reach, courses.pad().frames - 2 * courses.pad().rate), start());
  }

  std::optional<Catch> find() {
    for (const int limit : {earliest_, latest_}) {
      if (limit == start() || shows(limit, gap_, Boldness::bold)) continue;
      int inside = start();
      for (int outside = limit; std::abs(outside - inside) > 1;) {
        const int middle = (inside + outside) / 2;
        (shows(middle, gap_, Boldness::bold) ? inside : outside) = middle;
      }
      if (const std::optional<int> frame = shows(inside, gap_, Boldness::small))
        return catch_at(inside, limit < start() ? -1 : 1, *frame);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] int start() const { return outline_.play[entry_].start; }

  void move(PlayEntry& entry, int by) const {
    if (entry.end < courses_.pad().frames) entry.end += by;
    entry.start += by;
  }

  /// Later presses go along, so that they still show what this one did.
  [[nodiscard]] PlayPlan pressed_on(int frame) const {
    PlayPlan moved = outline_;
    for (PlayEntry& entry : moved.play) {
      if (entry.start >= start() && !courses_.pad().is_stick(entry)) move(entry, frame - start());
    }
    moved.frames = courses_.frames_for(moved.course, moved.play);
    return moved;
  }

  /// A point of a sweep, which moves nothing but the press.
  [[nodiscard]] PlayPlan point_of(PlayPlan plan, int frame) const {
    move(plan.play[entry_], frame - plan.play[entry_].start);
    return plan;
  }

  /// The last frame to which a sweep can move the press.
  [[nodiscard]] int ceiling_in(const Play& play) const {
    const PlayEntry& press = play[entry_];
    const bool leads_own = entry_ + 1 < play.size() && play[entry_ + 1].control == press.control;
    return leads_own ? play[entry_ + 1].start - 1 - (press.end - press.start) : never;
  }

  /// Null if the run stops.
  const Baseline* baseline_on(int frame) {
    const auto [known, is_new] = baselines_.try_emplace(frame);
    try {
      if (is_new) known->second = sieve_.baseline_of(pressed_on(frame).scenario(courses_));
    } catch (const Error&) {
      return nullptr;
    }
    return known->second ? &*known->second : nullptr;
  }

  std::optional<int> shows(int frame, std::size_t gap, Boldness boldness) {
    const Baseline* baseline = baseline_on(frame);
    return baseline != nullptr ? sieve_.test(*baseline, gap, boldness) : std::nullopt;
  }

  /// Whether `check` would get through every point.
  [[nodiscard]] bool runs_in_full(const PlayPlan& plan, const Window& window) const {
    try {
      for (int point = window.first_frame; point <= window.last_frame; ++point)
        std::ignore = sieve_.baseline_of(point_of(plan, point).checked_scenario(courses_));
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  /// The change the other way shows just across the edge, which a sweep can take in.
  Catch catch_at(int edge, int outward, int frame) {
    Catch caught{pressed_on(edge), {{gap_, frame}}};
    const std::optional<std::size_t> twin = sieve_.gaps[gap_].twin;
    const int across = edge + outward;
    const int ceiling = ceiling_in(caught.plan.play);
    if (!twin || across < floor_ || across > ceiling) return caught;
    Window window{entry_, std::max(edge - sweep_margin, floor_), std::min(edge + sweep_margin, ceiling), "",
                  gap_};
    Baseline other = sieve_.baseline_of(point_of(caught.plan, across).scenario(courses_));
    other.scenario.leash.reset();
    other.judge = [&](const Trace& own, const Trace& changed) {
      Measurer here(baseline_on(edge)->trace);
      Measurer there(own);
      Measurer moved(changed);
      const auto* watch = std::ranges::find_if(window_watches, [&](std::string_view name) {
        return there.read(name) != here.read(name) && there.read(name) != moved.read(name);
      });
      if (watch != window_watches.end()) window.watch = *watch;
      return window.watch.empty() ? std::nullopt : std::optional(own.frames - 1);
    };
    const std::optional<int> twins_frame = sieve_.test(other, *twin);
    if (!twins_frame || window.watch.empty() || !runs_in_full(caught.plan, window)) return caught;
    caught.closes.emplace(*twin, *twins_frame);
    caught.window = window;
    return caught;
  }

  PlayPlan outline_;
  std::size_t entry_;
  std::size_t gap_;
  const Courses& courses_;
  const Sieve& sieve_;
  /// The frames to which the press can move at all, and those within which the edge must be.
  int floor_ = 0;
  int earliest_ = 0;
  int latest_ = 0;
  std::map<int, std::optional<Baseline>> baselines_;
};

}  // namespace

std::optional<Catch> catch_at_edge(PlayPlan plan, std::size_t gap, int frame, const Courses& courses,
                                   const Sieve& sieve) {
  Play& play = plan.play;
  std::erase_if(play, [&](const PlayEntry& entry) { return entry.start > frame; });
  std::vector<std::size_t> presses;
  for (std::size_t i = 0; i < play.size(); ++i) {
    if (!courses.pad().is_stick(play[i])) presses.push_back(i);
  }
  std::ranges::stable_sort(presses, std::greater(), [&](std::size_t i) { return play[i].start; });
  // A late jump that spends a double jump shows only at the press after it.
  for (const std::size_t press : presses | std::views::take(2)) {
    try {
      if (std::optional<Catch> caught = EdgeFinder(plan, press, gap, courses, sieve).find()) return caught;
    } catch (const Error&) {
      continue;  // a play that stops the run is no catch
    }
  }
  return std::nullopt;
}

}  // namespace footfall
