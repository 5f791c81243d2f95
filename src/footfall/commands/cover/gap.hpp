#pragma once

#include <footfall/commands/cover/subject.hpp>

namespace footfall {

/// Changes that might hide each other are in different teams from the start.
enum Team : int { team_up, team_down };

/// Something about a subject that its scenarios should guard. A run closes it by getting there, if it is a
/// state or a branch, and otherwise by coming out differently once the change is made.
struct CoverGap {
  enum class Kind {
    state,
    branch,
    /// The change leaves out the control's input.
    control,
    tuning,
    /// The change is to one site of a game's code. These are searched for, but not reported: they see to it
    /// that what a branch does reaches the trace.
    code,
  };

  Kind kind = Kind::state;
  /// Of the state, the control or the tuning value.
  std::string name{};
  std::size_t site = 0;
  /// What a run has to make to take the branch, or for the change to the code to matter.
  std::optional<std::size_t> mark{};
  /// For a number or a switch: 1 if the change raises it, and -1 if it lowers it.
  int direction = 0;
  /// For a number that may be a time: the frames that it would then last.
  int window_frames = 0;
  /// The change of the same number the other way.
  std::optional<std::size_t> twin{};
  /// The changes of one team are tried together.
  int team = 0;
  bool is_closed = false;
  bool was_tried = false;

  [[nodiscard]] bool is_change() const { return kind >= Kind::control; }
};

/// All of a subject's, in the order of the report, and none closed.
std::vector<CoverGap> gaps_of(const Subject& subject);

/// A gap's change is small. A bold one moves the edge of a time window so far that a press need not be timed.
enum class Boldness { small, bold };

/// Makes a gap's change to a scenario. Returns false if that has no such thing, or it cannot go that way.
bool make_change(const CoverGap& gap, Boldness boldness, const OwnCode& code, std::size_t actor,
                 Scenario& scenario);

}  // namespace footfall
