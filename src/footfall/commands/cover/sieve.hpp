#pragma once

#include <footfall/commands/cover/gap.hpp>
#include <footfall/commands/search/playground.hpp>

#include <map>

namespace footfall {

/// A run with nothing changed.
struct Baseline {
  /// For changed runs to start from. Take off its leash if a judge does not go by the path.
  Scenario scenario;
  Trace trace;
  std::size_t actor = 0;
  /// The frame from which a changed run would fail `check`, if it would. With none, the traces are compared.
  std::function<std::optional<int>(const Trace& own, const Trace& changed)> judge{};
};

/// Gaps by their index, and for each the frame by which a run has closed it.
using Closures = std::map<std::size_t, int>;

/// What one run does for some gaps.
struct Sifting {
  Closures closed;
  /// Those that it would close if their change were bold.
  Closures nearly;
  /// The changes that were tried, and those of them that only show along with a team-mate's.
  std::vector<std::size_t> tried, meddlers;
};

/// Finds which gaps a run closes. Most changes make no difference to most runs, so it makes a whole team of
/// them at once, and splits the team only if that shows. Its const members are safe on any thread.
class Sieve {
 public:
  Sieve(const Subject& subject, Harness& harness, Halt halt);

  /// Throws Error if the run cannot finish.
  [[nodiscard]] Baseline baseline_of(Scenario scenario, std::size_t actor = 0) const;
  /// False if the run never gets to the gap's state or code. It takes no run to tell.
  [[nodiscard]] bool may_close(const Baseline& run, std::size_t gap) const;
  /// The frame by which the run closes one gap, if it does.
  [[nodiscard]] std::optional<int> test(const Baseline& run, std::size_t gap,
                                        Boldness boldness = Boldness::small) const;
  [[nodiscard]] Sifting sift(const Baseline& run, const std::vector<std::size_t>& candidates,
                             Boldness boldness) const;
  /// Closes gaps, and keeps meddlers apart from then on.
  void note(const Sifting& sifting);

  [[nodiscard]] std::vector<std::size_t> open_gaps() const;

  std::vector<CoverGap> gaps;
  /// How many it has made.
  mutable std::atomic<std::size_t> runs = 0;

 private:
  using Group = std::vector<std::size_t>;

  [[nodiscard]] std::optional<int> frame_reached(const Baseline& run, const CoverGap& gap) const;
  [[nodiscard]] std::optional<int> try_together(const Baseline& run, const Group& group,
                                                Boldness boldness) const;
  /// Adds to `groups` the teams of one side, meddlers included.
  void enter_teams(const std::map<int, Group>& teams, Team side, const Closures& closed,
                   std::vector<Group>& groups) const;
  /// Returns whether the group's changes show.
  bool sift_group(const Baseline& run, const Group& group, Boldness boldness, Sifting& result) const;
  /// Returns whether those of any group do.
  bool sift_groups(const Baseline& run, const std::vector<Group>& groups, Boldness boldness,
                   Sifting& result) const;

  const Subject& subject_;
  Harness& harness_;
  Halt halt_;
};

}  // namespace footfall
