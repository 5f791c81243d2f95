#pragma once

#include <footfall/commands/cover/play_plan.hpp>
#include <footfall/commands/search/situation.hpp>

namespace footfall {

/// One thing that a run does, and what it is worth if no play that was sifted has done it.
struct Feat {
  std::uint64_t key = 0;
  int worth = 1;

  friend auto operator<=>(const Feat&, const Feat&) = default;
};

/// The things that a run does, each once. Two runs that share them all are likely to close the same gaps.
std::vector<Feat> feats_of(const PlayPlan& plan, const Trace& trace, const std::vector<Situation>& situations,
                           int rate);

}  // namespace footfall
