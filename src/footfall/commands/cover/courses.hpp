#pragma once

#include <footfall/commands/cover/layouts.hpp>
#include <footfall/commands/cover/subject.hpp>
#include <footfall/commands/search/playground.hpp>

namespace footfall {

/// The courses of a search, ready to be played.
class Courses {
 public:
  /// Tries the player on flat ground, and fits the others to its body, its speed and its jump. The subject
  /// must have a casting.
  Courses(const Subject& subject, const Registry& registry);

  [[nodiscard]] const Gamepad& pad() const { return grounds.front().pad; }
  /// The frames that it takes to see what a play leads to.
  [[nodiscard]] int frames_for(std::size_t course, const Play& play) const;

  /// The frame from which input is sure to be heard.
  int first_frame = 0;
  /// Whether the player walks along X, so that its stick points up and not forward.
  bool is_side_on = false;
  /// Flat ground is the first.
  std::vector<Course> all;
  std::vector<Playground> grounds;
  /// Flat ground as a whole, with the game as it is saved.
  Resolved flat;
  /// If the game has moves to unlock: what does so on every course but the last, and plays that try them.
  std::optional<Value> unlocking;
  std::vector<Play> locked_plays;

 private:
  /// Adds a course for each of the first few props that the player's code reacts to.
  void add_props(const std::vector<Prop>& props, const Casting& casting, const Build& build,
                 const std::string& length, const Registry& registry);
};

}  // namespace footfall
