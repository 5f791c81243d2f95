#pragma once

#include <footfall/commands/cover/feats.hpp>
#include <footfall/commands/cover/sieve.hpp>
#include <footfall/commands/search/drills.hpp>
#include <footfall/commands/search/places.hpp>

#include <queue>

namespace footfall {

/// Input that stopped a run.
struct DeadEnd {
  std::string course;
  std::vector<std::string> input;
  Error error;
};

struct SearchEffort {
  std::size_t runs = 0;
  std::uint64_t seed = 0;
  Halt halt{};
  /// Called on the searching thread, every few runs.
  std::function<void()> on_step{};
};

/// Plays the courses in as many ways as it can, to learn which plays are worth sifting. It pays no heed to
/// which gaps are open, so that a search finds nothing more for being run again.
class Scout {
 public:
  Scout(const Courses& courses, const Sieve& sieve, Harness& harness, const SearchEffort& effort)
      : courses_(courses), sieve_(sieve), harness_(harness), effort_(effort) {}

  /// Goes on until it has tried this many plays in all.
  void play_until(std::size_t runs);
  struct Choice {
    PlayPlan plan;
    std::vector<std::uint64_t> fresh_feats;
  };
  /// Takes the play that does the most, for its length, that those taken before it do not.
  std::optional<Choice> take_best();
  /// For one that `check` would stop, at a guess. Its feats are left for other plays.
  void give_back(const Choice& choice, const Error& error);

  /// The first for each cause.
  std::vector<DeadEnd> dead_ends;

 private:
  struct Scouted {
    PlayPlan plan;
    std::vector<Feat> feats{};
    std::optional<DrillLog> log{};
    std::vector<Place> news{};
    std::optional<Error> error{};
  };
  /// A play's worth, and its index negated, so that the earlier of equals wins.
  using Rank = std::pair<double, std::ptrdiff_t>;

  std::vector<Drill> rambles();
  [[nodiscard]] Scouted try_one(const Drill& drill) const;
  void try_batch(const std::vector<Drill>& batch, bool are_drills);
  void note_dead_end(const PlayPlan& plan, const Error& error);
  [[nodiscard]] Rank rank_of(std::size_t index) const;

  const Courses& courses_;
  const Sieve& sieve_;
  Harness& harness_;
  const SearchEffort& effort_;
  Drills drills_{courses_.pad(), courses_.all.size(), courses_.first_frame};
  std::vector<Places> places_{courses_.all.size()};
  Dice dice_{effort_.seed};
  std::size_t runs_ = 0;
  std::vector<Scouted> scouted_;
  std::priority_queue<Rank> queue_;
  std::unordered_set<std::uint64_t> feats_taken_;
};

}  // namespace footfall
