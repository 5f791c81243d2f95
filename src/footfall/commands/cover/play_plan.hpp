#pragma once

#include <footfall/commands/cover/courses.hpp>

namespace footfall {

/// A play on one of the courses, for so many frames.
struct PlayPlan {
  std::size_t course = 0;
  Play play{};
  int frames = 0;

  /// As `check` would run it, for a play that may be kept.
  [[nodiscard]] Scenario checked_scenario(const Courses& courses) const;
  /// With its guesses unchecked, which may save two runs in three.
  [[nodiscard]] Scenario scenario(const Courses& courses) const;

  /// Ends it with the half second in which, by its trace, nothing more happens and frame `needed` is past.
  void cut_once_settled(const Trace& trace, int needed, const Gamepad& pad);
};

}  // namespace footfall
