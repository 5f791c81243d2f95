#include <footfall/commands/cover/catch.hpp>

#include <algorithm>
#include <ranges>
#include <set>

namespace footfall {
namespace {

/// A catch of more gaps than this is not worth the runs that it would take to replace it.
constexpr std::size_t most_gaps_to_hand_over = 6;

/// What is reported comes before what is not.
int worth_of(const CoverGap& gap) {
  switch (gap.kind) {
    case CoverGap::Kind::state:
    case CoverGap::Kind::control:
      return 1000;
    case CoverGap::Kind::tuning:
      return 4;
    case CoverGap::Kind::branch:
      return 2;
    case CoverGap::Kind::code:
      break;
  }
  return 1;
}

/// The first frame on which two runs may differ.
int frames_in_common(const PlayPlan& a, const PlayPlan& b) {
  if (a.course != b.course) return 0;
  int frame = std::min(a.frames, b.frames);
  for (const auto& [one, other] : {std::pair(&a.play, &b.play), std::pair(&b.play, &a.play)}) {
    for (const PlayEntry& entry : *one) {
      const auto same = std::ranges::find_if(*other, [&](const PlayEntry& each) {
        return each.control == entry.control && each.start == entry.start && each.value == entry.value;
      });
      if (same == other->end()) frame = std::min(frame, entry.start);
      if (same != other->end() && same->end != entry.end) frame = std::min({frame, entry.end, same->end});
    }
  }
  return frame;
}

/// A play closes whatever another one does before they part.
void share_common_starts(std::vector<Catch>& found) {
  for (Catch& heir : found) {
    for (const Catch& other : found) {
      // A gap that takes the whole run may owe it to a sweep, or to a stop on some frame unknown.
      const int common = std::min(frames_in_common(heir.plan, other.plan), other.plan.frames - 1);
      for (const auto& [gap, frame] : other.closes) {
        if (frame < common) heir.closes.emplace(gap, frame);
      }
    }
  }
}

/// A catch was tried only on the gaps that those before it had left. This goes back through them, and tries
/// each that has to stay on the gaps of the earlier, small ones.
void hand_over_gaps(std::vector<Catch>& found, const std::set<std::size_t>& spare, const Courses& courses,
                    const Sieve& sieve, const SearchEffort& effort) {
  const std::size_t last_run = sieve.runs.load() + effort.runs;
  std::set<std::size_t> closed;
  for (Catch& caught : std::views::reverse(found)) {
    if (effort.halt || sieve.runs.load() >= last_run) return;
    if (std::ranges::all_of(caught.closes, [&](const auto& each) { return closed.contains(each.first); }))
      continue;
    std::vector<std::size_t> wanted;
    std::ranges::copy_if(spare, std::back_inserter(wanted), [&](std::size_t gap) {
      return !closed.contains(gap) && !caught.closes.contains(gap);
    });
    try {
      Sifting sifting = sieve.sift(sieve.baseline_of(caught.plan.scenario(courses)), wanted, Boldness::small);
      caught.closes.merge(sifting.closed);
    } catch (const Error&) {
      if (!effort.halt) throw;
    }
    for (const auto& [gap, frame] : caught.closes) closed.insert(gap);
    if (effort.on_step) effort.on_step();
  }
}

/// Indices into `found`.
std::vector<std::size_t> chosen_greedily(const std::vector<Catch>& found, const std::vector<CoverGap>& gaps) {
  std::vector<bool> is_closed(gaps.size());
  const auto gain = [&](const Catch& caught) {
    int worth = 0;
    for (const auto& [gap, frame] : caught.closes) worth += is_closed[gap] ? 0 : worth_of(gaps[gap]);
    return std::pair(worth, -std::ssize(caught.plan.play));
  };
  std::vector<std::size_t> chosen;
  while (true) {
    const auto best = std::ranges::max_element(found, {}, gain);
    if (best == found.end() || gain(*best).first == 0) return chosen;
    for (const auto& [gap, frame] : best->closes) is_closed[gap] = true;
    chosen.push_back(static_cast<std::size_t>(best - found.begin()));
  }
}

/// Drops the catch that would be missed least, for as long as none of them would be or there are too many.
void drop_weakest(std::vector<Catch>& kept, std::size_t most, const std::vector<CoverGap>& gaps) {
  while (!kept.empty()) {
    std::vector<int> closers(gaps.size());
    for (const Catch& caught : kept) {
      for (const auto& [gap, frame] : caught.closes) ++closers[gap];
    }
    const auto loss = [&](const Catch& caught) {
      int worth = 0;
      for (const auto& [gap, frame] : caught.closes) worth += closers[gap] == 1 ? worth_of(gaps[gap]) : 0;
      return std::pair(worth, -std::ssize(caught.plan.play));
    };
    const auto weakest = std::ranges::min_element(kept, {}, loss);
    const int least = loss(*weakest).first;
    if (least > 0 && (kept.size() <= most || least >= worth_of({CoverGap::Kind::state}))) return;
    kept.erase(weakest);
  }
}

}  // namespace

std::vector<Catch> fewest_of(std::vector<Catch> found, std::size_t most, const Courses& courses,
                             const Sieve& sieve, const SearchEffort& effort) {
  std::set<std::size_t> spare;
  // Plain plays read best, so they give way to busy ones only if there is no room for both.
  const std::size_t most_gaps = found.size() > most ? 3 * most_gaps_to_hand_over : most_gaps_to_hand_over;
  for (const Catch& caught : found) {
    if (caught.closes.size() > most_gaps || caught.window) continue;
    for (const auto& [gap, frame] : caught.closes) spare.insert(gap);
  }
  share_common_starts(found);
  hand_over_gaps(found, spare, courses, sieve, effort);

  std::vector<Catch> kept;
  for (const std::size_t index : chosen_greedily(found, sieve.gaps)) kept.push_back(std::move(found[index]));
  drop_weakest(kept, most, sieve.gaps);

  // Each gap goes to the simplest play that closes it, but the edges of a window stay with its sweep.
  std::ranges::stable_sort(kept, {}, [](const Catch& caught) { return caught.plan.play.size(); });
  std::set<std::size_t> given;
  const auto is_edge_of = [&](const Catch& caught, std::size_t gap) {
    return caught.window && (gap == caught.window->gap || gap == sieve.gaps[caught.window->gap].twin);
  };
  for (Catch& caught : kept) {
    std::erase_if(caught.closes, [&](const auto& each) {
      if (is_edge_of(caught, each.first)) return false;
      return std::ranges::any_of(kept, [&](const Catch& other) { return is_edge_of(other, each.first); }) ||
             !given.insert(each.first).second;
    });
  }
  std::erase_if(kept, [](const Catch& caught) { return caught.closes.empty(); });
  return kept;
}

}  // namespace footfall
