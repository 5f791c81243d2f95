#pragma once

#include <footfall/data/scenario/own_code.hpp>

// The small levels that a search plays, as a scenario writes them.

namespace footfall {

/// A small level, in which the player starts at the origin.
struct Course {
  /// One word, or none for flat ground.
  std::string name;
  /// As a description has it: "At a ledge".
  std::string where;
  /// Its `[world]` table, and whatever of the game's it stages.
  std::string world;
  /// What it adds to a scenario for its reader, counted in entries of input.
  double length = 0.7;
  /// How long a run goes on after its last input.
  double seconds_to_settle = 2;
  /// Whether it leaves off the switches that unlock a game's moves.
  bool is_locked = false;
  /// Any line of `[input]` that belongs to it.
  std::string aim{};
};

/// What the courses are fitted to, in metres.
struct Build {
  float radius = 0;
  float height = 0;
  /// From the start to an obstacle: about half a second's walk.
  float run_up = 0;
  /// The height of its body, if it does not jump.
  float jump = 0;
  /// The control that makes that jump.
  std::optional<std::size_t> jump_control{};
  /// In degrees, if its tuning has one.
  std::optional<float> slope_limit{};
  /// Whether it walks along X, as in a side-scroller, and not along Z.
  bool is_side_on = false;
  bool is_top_down = false;
  /// Whether a file that its scenarios include says which way the camera looks.
  bool has_aimed_camera = false;
  /// The keys that make a box a wall to the game, each after a comma.
  std::string wall_keys{};
};

/// To a multiple of `step`, but never to zero.
float rounded_to(float step, float metres);

/// All but flat ground.
std::vector<Course> courses_that_fit(const Build& build);

/// The player starts inside a trigger, or on top of a solid that is within a jump of the ground.
Course course_around(const Prop& prop, const Build& build);

}  // namespace footfall
