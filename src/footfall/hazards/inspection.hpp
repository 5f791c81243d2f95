#pragma once

#include <footfall/hazards/hazards.hpp>
#include <footfall/physics/world.hpp>

#include <algorithm>

// What detectors work with. docs/measurements.md lists their thresholds.

namespace footfall {

inline constexpr double time_slack_seconds = 1e-6;

/// One actor's rows, and the hazards that a detector has found in them.
class Inspection : public ActorTrace {
 public:
  Inspection(const ActorTrace& actor, const Motion& its_motion) : ActorTrace(actor), motion(its_motion) {}

  void report(Hazard hazard) { found.push_back(std::move(hazard)); }

  [[nodiscard]] bool lasts(int from, int to, double seconds) const {
    return trace.seconds_between(from, to) >= seconds - time_slack_seconds;
  }

  /// Built only if a suspect needs it. Null for a recording.
  const World* world() {
    if (!world_ && trace.level) world_.emplace(*trace.level);
    return world_ ? &*world_ : nullptr;
  }

  const Motion& motion;
  const Body& body = trace.actors[index].body;
  std::vector<Hazard> found;

 private:
  std::optional<World> world_;
};

std::vector<HazardKind> ground_hazards();
std::vector<HazardKind> air_hazards();
/// Those of the run as a whole.
std::vector<HazardKind> run_hazards();

}  // namespace footfall
