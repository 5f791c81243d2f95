#include <footfall/commands/cover/hunt.hpp>
#include <footfall/commands/search/shrink.hpp>
#include <footfall/commands/search/situation.hpp>

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

// Shares of the effort. What is left over is for shrinking.
constexpr double share_for_scouting_and_sifting = 0.85;
constexpr double least_share_for_sifting = 0.4;
constexpr double most_share_for_sifting = 0.6;
constexpr double share_for_choosing = 0.07;
constexpr std::size_t first_round = 64;
/// About the runs that it takes to sift one play.
constexpr std::size_t runs_to_sift_a_play = 8;
/// About the runs of sifting, for each gap, after which new plays are worth more.
constexpr double runs_to_sift_a_gap = 4;
constexpr std::size_t entries_of_long_play = 5;

class Hunter {
 public:
  Hunter(const Subject& subject, const Courses& courses, Sieve& sieve, Harness& harness,
         const SearchEffort& effort)
      : subject_(subject), courses_(courses), sieve_(sieve), harness_(harness), effort_(effort) {}

  Hunt run(std::size_t most) && {
    const std::vector<std::size_t> open = sieve_.open_gaps();
    const double share_for_sifting = std::clamp(
        runs_to_sift_a_gap * static_cast<double>(sieve_.gaps.size()) / static_cast<double>(effort_.runs),
        least_share_for_sifting, most_share_for_sifting);
    const std::size_t to_scout = share(share_for_scouting_and_sifting - share_for_sifting).runs;
    // A short round first, so that a search that is cut short has something to show.
    scout_.play_until(std::min(first_round, to_scout));
    sift_until(first_round / 2);
    scout_.play_until(candidates().empty() ? 0 : to_scout);
    sift_until(share(share_for_sifting).runs);
    try_locked_moves();

    Hunt result{fewest_of(std::move(found_), most, courses_, sieve_, share(share_for_choosing)),
                std::move(scout_.dead_ends), std::vector<bool>(sieve_.gaps.size())};
    for (const std::size_t gap : open)
      result.is_closable[gap] = std::exchange(sieve_.gaps[gap].is_closed, false);
    for (Catch& caught : result.kept) {
      if (!caught.window) simplify(caught);
      if (effort_.on_step) effort_.on_step();
    }
    return result;
  }

 private:
  [[nodiscard]] SearchEffort share(double part) const {
    SearchEffort effort = effort_;
    effort.runs = static_cast<std::size_t>(part * static_cast<double>(effort.runs));
    return effort;
  }

  [[nodiscard]] std::vector<std::size_t> candidates() const {
    std::vector<std::size_t> open = sieve_.open_gaps();
    std::erase_if(open, [&](std::size_t index) {
      const CoverGap& gap = sieve_.gaps[index];
      return gap.kind == CoverGap::Kind::tuning && subject_.is_overridden(gap.name, {&courses_.flat});
    });
    return open;
  }

  /// Goes on until it has spent this many runs on sifting in all. It takes no more plays for their being
  /// cheap, as they are when few gaps are open.
  void sift_until(std::size_t runs) {
    while (runs_sifting_ < runs && plays_sifted_ * runs_to_sift_a_play < runs && !effort_.halt) {
      const std::size_t before = sieve_.runs.load();
      const std::optional<Scout::Choice> best = candidates().empty() ? std::nullopt : scout_.take_best();
      if (!best) return;
      if (best->run) examine(best->plan, *best->run);
      runs_sifting_ += sieve_.runs.load() - before;
      ++plays_sifted_;
      if (effort_.on_step) effort_.on_step();
    }
  }

  /// A move that comes too early is a regression too, and only the game as it is saved shows that.
  void try_locked_moves() {
    const std::size_t course = courses_.all.size() - 1;
    for (const Play& play : courses_.locked_plays) {
      const PlayPlan plan{course, play, courses_.frames_for(course, play)};
      if (effort_.halt) return;
      if (const std::optional<Baseline> run = baseline_of(plan.checked_scenario(courses_)))
        examine(plan, *run);
    }
  }

  /// None if the run stops.
  [[nodiscard]] std::optional<Baseline> baseline_of(Scenario scenario) const {
    try {
      return sieve_.baseline_of(std::move(scenario));
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  void examine(const PlayPlan& plan, const Baseline& run) {
    const Sifting sifting = sieve_.sift(run, candidates(), Boldness::bold);
    sieve_.note(sifting);
    if (!sifting.closed.empty()) found_.push_back({plan, sifting.closed});
    for (const auto& [gap, frame] : sifting.nearly) {
      if (!sieve_.gaps[gap].is_closed) seek_edge({plan, {{gap, frame}}});
    }
  }

  /// `near` has one gap, which it closes if the change is bold.
  void seek_edge(Catch near) {
    constexpr int most_edge_searches = 3;
    if (near.plan.play.size() > entries_of_long_play) {
      // How many runs that takes depends on the threads, so they must not count.
      const std::size_t runs = sieve_.runs;
      shrink(near, Boldness::bold);
      sieve_.runs = runs;
    }
    const auto [gap, frame] = *near.closes.begin();
    std::optional<Catch> caught = catch_at_edge(near.plan, gap, frame, courses_, sieve_);
    if (!caught) {
      // It is no window after all, and its bold change would only cost runs.
      if (++edge_searches_[gap] >= most_edge_searches) sieve_.gaps[gap].window_frames = 0;
      return;
    }
    const std::optional<Baseline> baseline = baseline_of(caught->plan.checked_scenario(courses_));
    if (!baseline) return;
    sieve_.note({.closed = caught->closes, .nearly = {}, .tried = {}, .meddlers = {}});
    // The code's own comparison has the same edge.
    Sifting more = sieve_.sift(*baseline, candidates(), Boldness::small);
    sieve_.note(more);
    caught->closes.merge(more.closed);
    found_.push_back(std::move(*caught));
  }

  /// None unless the play closes all that the catch does.
  [[nodiscard]] std::optional<Closures> closures_by(const PlayPlan& plan, const Catch& caught,
                                                    Boldness boldness) const {
    if (effort_.halt) return std::nullopt;
    const std::optional<Baseline> baseline = baseline_of(plan.scenario(courses_));
    if (!baseline) return std::nullopt;
    // The last to be closed is the likeliest to be lost.
    std::vector<std::pair<int, std::size_t>> by_frame;
    by_frame.reserve(caught.closes.size());
    for (const auto& [gap, frame] : caught.closes) by_frame.emplace_back(-frame, gap);
    std::ranges::sort(by_frame);
    Closures closures;
    for (const auto& [lateness, gap] : by_frame) {
      const std::optional<int> frame = sieve_.test(*baseline, gap, boldness);
      if (!frame) return std::nullopt;
      closures.emplace(gap, *frame);
    }
    return closures;
  }

  /// Gives the catch another plan, if that closes all the same.
  void try_instead(PlayPlan plan, Catch& caught, Boldness boldness) const {
    std::optional<Closures> closures = closures_by(plan, caught, boldness);
    if (closures && baseline_of(plan.checked_scenario(courses_)))
      caught = {std::move(plan), std::move(*closures)};
  }

  void shrink(Catch& caught, Boldness boldness) {
    constexpr std::size_t runs_for_a_test_an_entry = 2000;
    const auto with = [&](Play play) {
      return PlayPlan{caught.plan.course, std::move(play), caught.plan.frames};
    };
    const auto is_early = [&](const PlayEntry& entry) { return entry.start < courses_.first_frame; };
    const StillWorks works = [&](const Play& play) {
      const bool is_timely =
          std::ranges::none_of(play, is_early) || std::ranges::any_of(caught.plan.play, is_early);
      return is_timely && closures_by(with(play), caught, boldness).has_value();
    };
    const int needed = std::ranges::max_element(caught.closes, {}, &Closures::value_type::second)->second + 1;
    const std::size_t tests = caught.plan.play.size() * (1 + effort_.runs / runs_for_a_test_an_entry);
    Play play = shrunk(caught.plan.play, needed, courses_.pad(), works, tests, dice_, harness_.workers);
    if (play != caught.plan.play) try_instead(with(std::move(play)), caught, boldness);
  }

  void simplify(Catch& caught) {
    // Each test takes a run for each gap, and a play that closes many is among the first and plainest.
    const std::size_t most_gaps = effort_.runs / 200 + 1;
    if (caught.closes.size() > most_gaps && caught.plan.play.size() <= entries_of_long_play) return;
    if (caught.plan.course != 0)
      try_instead({0, caught.plan.play, caught.plan.frames}, caught, Boldness::small);
    if (caught.plan.play.size() > 1) shrink(caught, Boldness::small);
  }

  const Subject& subject_;
  const Courses& courses_;
  Sieve& sieve_;
  Harness& harness_;
  const SearchEffort& effort_;
  Dice dice_{effort_.seed};
  std::vector<Catch> found_;
  std::map<std::size_t, int> edge_searches_;
  Scout scout_{courses_, sieve_, harness_, effort_};
  std::size_t runs_sifting_ = 0;
  std::size_t plays_sifted_ = 0;
};

}  // namespace

Hunt hunt(const Subject& subject, const Courses& courses, Sieve& sieve, std::size_t most, Harness& harness,
          const SearchEffort& effort) {
  return Hunter(subject, courses, sieve, harness, effort).run(most);
}

}  // namespace footfall
