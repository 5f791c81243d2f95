#pragma once

#include <footfall/scenario/scenario.hpp>
#include <footfall/trace/trace.hpp>

namespace footfall {

struct UnmetExpectation {
  std::string measurement;
  /// "jump1.height is 0.866 m, expected 0.78 to 0.79".
  std::string message;
  Location location;
};

/// Holds a trace, and the sweep results in it, to the scenario's `[expect]` and its sweeps' `expect`.
std::vector<UnmetExpectation> unmet_expectations(const Scenario& scenario, const Trace& trace);

/// The same for one sweep.
std::vector<UnmetExpectation> unmet_expectations(const SweepPlan& plan, const SweepResult& result);

}  // namespace footfall
