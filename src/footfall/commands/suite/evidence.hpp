#pragma once

#include <footfall/commands/suite/last_pass.hpp>
#include <footfall/commands/suite/project.hpp>
#include <footfall/commands/suite/results.hpp>
#include <footfall/commands/suite/traced_scenario.hpp>

#include <map>
#include <mutex>

namespace footfall {

/// Finds out why runs differ from their goldens. It is safe to share between threads.
class Investigator {
 public:
  /// The arguments must outlive it.
  Investigator(const Project& project, const Registry& registry) : project_(project), registry_(registry) {}

  /// For a result whose comparison is made, finds what changed. If a game's run differs, it also finds the
  /// errors that are new, and plays it again to see what its scripts did where the traces part.
  void explain(const TracedScenario& golden, const LastPass& last_pass, const Scenario& scenario,
               Settings settings, const Trace& fresh, ScenarioResult& result);

 private:
  /// One golden of the same player for each state that the game's files have been in.
  std::vector<const Settings*> siblings_of(const Settings& settings);
  void read_goldens();

  const Project& project_;
  const Registry& registry_;
  std::once_flag has_read_;
  /// By the player, and then by the game's files and kind of level.
  std::map<std::string, std::map<std::string, Settings>> goldens_;
};

}  // namespace footfall
