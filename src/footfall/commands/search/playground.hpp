#pragma once

#include <footfall/commands/search/play.hpp>
#include <footfall/run/harness/runs.hpp>

// What every search for input runs on.

namespace footfall {

/// The tracks of a game's scenario that aim its camera and its pointer. They set the scene, so a search keeps
/// them. Empty if it has none.
Value aiming_of(const Value& document);

/// A scenario with its input taken out, for plays to be run in.
class Playground {
 public:
  Playground(const Resolved& base, const Registry& registry);

  [[nodiscard]] Scenario scenario_of(const Play& play) const;
  /// The same, cut off after `frames`. Its frames must be even ones.
  [[nodiscard]] Scenario scenario_of(const Play& play, int frames) const;
  /// A play of `other` as one of this playground, less the controls that are not here.
  [[nodiscard]] Play translated(const Play& play, const Playground& other) const;

  /// It has only what a run and a comparison need, since every run copies it.
  const Scenario blank;
  const Gamepad pad;
};

/// The frame from which `check` would find that a run has changed, if it would. What was pressed is not
/// compared, but what came of it is.
std::optional<int> first_change(const Trace& before, const Trace& after, const Scenario& scenario);

/// The same, but only for what the actors did, and so not for any event.
std::optional<int> first_change_of_course(const Trace& before, const Trace& after,
                                          const Tolerance& tolerance);

/// Lets a search be cut short from outside, as by Ctrl-C. That may also end a run's process, so whatever a
/// run showed while it is set must be thrown away.
struct Halt {
  const std::atomic<bool>* flag = nullptr;

  explicit operator bool() const { return flag != nullptr && *flag; }
};

}  // namespace footfall
