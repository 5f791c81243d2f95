#include <footfall/commands/cover/hunt.hpp>
#include <footfall/commands/search/shrink.hpp>
#include <footfall/commands/search/situation.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace footfall {
namespace {

// Shares of the effort. What is left over is for shrinking.
constexpr double share_for_scouting_and_sifting = 0.9;
constexpr double least_share_for_sifting = 0.45;
constexpr double most_share_for_sifting = 0.57;
constexpr double share_for_choosing = 0.07;
constexpr std::size_t first_round = 64;
constexpr std::size_t runs_to_seek_an_edge = 20;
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
    harness_.workers.for_each(result.kept.size(), [&](std::size_t i) {
      if (!result.kept[i].window) simplify(result.kept[i]);
    });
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

  /// Goes on until it has spent this many runs on sifting in all, or the plays have no more to give.
  void sift_until(std::size_t runs) {
    // Plays of one batch cannot spare each other work, so they go one by one while they close much.
    constexpr std::size_t gaps_of_a_rich_batch = 12;
    constexpr std::size_t plays_of_a_batch = 4;
    const std::size_t most_barren_plays = std::max<std::size_t>(80, effort_.runs / 100);
    std::size_t size = 1;
    std::size_t barren_plays = 0;
    while (runs_sifting_ < runs && barren_plays < most_barren_plays && !effort_.halt) {
      const std::size_t open = candidates().size();
      std::vector<Scout::Choice> batch;
      while (open > 0 && batch.size() < size) {
        std::optional<Scout::Choice> best = scout_.take_best();
        if (!best) break;
        batch.push_back(std::move(*best));
      }
      if (batch.empty()) return;
      examine(batch);
      const std::size_t closed = open - candidates().size();
      size = closed >= gaps_of_a_rich_batch ? 1 : plays_of_a_batch;
      barren_plays = closed > 0 ? 0 : barren_plays + batch.size();
      if (effort_.on_step) effort_.on_step();
    }
  }

  /// A move that comes too early is a regression too, and only the game as it is saved shows that.
  void try_locked_moves() {
    const std::size_t course = courses_.all.size() - 1;
    for (const Play& play : courses_.locked_plays)
      examine({{.plan = {course, play, courses_.frames_for(course, play)}, .fresh_feats = {}}});
  }

  /// None if the run stops.
  [[nodiscard]] std::optional<Baseline> baseline_of(Scenario scenario) const {
    try {
      return sieve_.baseline_of(std::move(scenario));
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  void examine(const std::vector<Scout::Choice>& batch) {
    const std::vector<std::size_t> open = candidates();
    const std::size_t runs_before = sieve_.runs;
    std::vector<Sifting> siftings(batch.size());
    std::vector<std::optional<Error>> errors(batch.size());
    harness_.workers.for_each(batch.size(), [&](std::size_t i) {
      try {
        if (effort_.halt) return;
        const Baseline run = sieve_.baseline_of(batch[i].plan.checked_scenario(courses_));
        siftings[i] = sieve_.sift(run, open, Boldness::bold);
      } catch (const Error& error) {
        errors[i] = error;
      }
    });
    runs_sifting_ += sieve_.runs - runs_before;

    std::vector<Catch> near_misses;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (errors[i] && !effort_.halt) scout_.give_back(batch[i], *errors[i]);
      sieve_.note(siftings[i]);
      if (!siftings[i].closed.empty()) found_.push_back({batch[i].plan, siftings[i].closed});
      for (const auto& nearly : siftings[i].nearly) near_misses.push_back({batch[i].plan, {nearly}});
    }
    seek_edges(std::move(near_misses));
  }

  /// Each has one gap, which it closes if the change is bold.
  void seek_edges(std::vector<Catch> near_misses) {
    constexpr int most_edge_searches = 2;
    const auto gap_of = [](const Catch& near) { return near.closes.begin()->first; };
    std::set<std::size_t> sought;
    std::erase_if(near_misses, [&](const Catch& near) {
      const CoverGap& gap = sieve_.gaps[gap_of(near)];
      // One edge serves a gap and its twin.
      return gap.is_closed || !sought.insert(std::min(gap_of(near), gap.twin.value_or(gap_of(near)))).second;
    });
    const std::vector<std::size_t> open = candidates();
    std::vector<std::optional<Catch>> catches(near_misses.size());
    harness_.workers.for_each(catches.size(),
                              [&](std::size_t i) { catches[i] = edge_of(near_misses[i], open); });
    // How many runs it really takes depends on the threads.
    runs_sifting_ += runs_to_seek_an_edge * near_misses.size();

    for (std::size_t i = 0; i < catches.size(); ++i) {
      const std::size_t gap = gap_of(near_misses[i]);
      if (catches[i]) {
        sieve_.note({.closed = catches[i]->closes, .nearly = {}, .tried = {}, .meddlers = {}});
        found_.push_back(std::move(*catches[i]));
      } else if (++edge_searches_[gap] >= most_edge_searches) {
        // It is no window after all, and its bold change would only cost runs.
        sieve_.gaps[gap].window_frames = 0;
      }
    }
  }

  [[nodiscard]] std::optional<Catch> edge_of(Catch near, std::vector<std::size_t> open) const {
    if (near.plan.play.size() > entries_of_long_play) shrink(near, Boldness::bold);
    const auto [gap, frame] = *near.closes.begin();
    std::optional<Catch> caught = catch_at_edge(near.plan, gap, frame, courses_, sieve_);
    const std::optional<Baseline> baseline =
        caught ? baseline_of(caught->plan.checked_scenario(courses_)) : std::nullopt;
    if (!baseline) return std::nullopt;
    // The code's own comparison has the same edge.
    std::erase_if(open, [&](std::size_t other) { return caught->closes.contains(other); });
    caught->closes.merge(sieve_.sift(*baseline, open, Boldness::small).closed);
    return caught;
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
    const auto is_reached = [&](const auto& each) { return sieve_.may_close(*baseline, each.first); };
    if (!std::ranges::all_of(caught.closes, is_reached)) return std::nullopt;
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

  void shrink(Catch& caught, Boldness boldness) const {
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
    const std::size_t tests = caught.plan.play.size() * (1 + effort_.runs / runs_for_a_test_an_entry);
    Dice dice(effort_.seed);
    Play play = shrunk(caught.plan.play, caught.last_frame() + 1, courses_.pad(), works, tests, dice,
                       harness_.workers);
    if (play != caught.plan.play) try_instead(with(std::move(play)), caught, boldness);
  }

  void simplify(Catch& caught) const {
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
  std::vector<Catch> found_;
  std::map<std::size_t, int> edge_searches_;
  Scout scout_{courses_, sieve_, harness_, effort_};
  std::size_t runs_sifting_ = 0;
};

}  // namespace

Hunt hunt(const Subject& subject, const Courses& courses, Sieve& sieve, std::size_t most, Harness& harness,
          const SearchEffort& effort) {
  return Hunter(subject, courses, sieve, harness, effort).run(most);
}

}  // namespace footfall
