#pragma once

#include <footfall/suite/project.hpp>
#include <footfall/suite/results.hpp>
#include <footfall/suite/traced_scenario.hpp>

namespace footfall {

struct AcceptOptions {
  std::vector<std::string> paths{};
  bool prune = false;
  bool force = false;
  /// Writes the text that goes beside a golden.
  std::function<std::string(const TracedScenario&)> summarize;
};

struct Acceptance {
  enum class Action { unchanged, created, updated, removed, refused, needs_no_golden };

  Action action = Action::refused;
  /// How the new golden differs from the old, or why it was refused.
  ScenarioResult result;
  /// The first of each kind.
  std::vector<Hazard> hazards{};
};

/// Records goldens. Each is left wholly old or wholly new, whatever happens.
std::vector<Acceptance> accept(const Project& project, const AcceptOptions& options, Harness& harness);

Verdict verdict_of(const std::vector<Acceptance>& acceptances);

}  // namespace footfall
