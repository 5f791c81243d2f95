#pragma once

#include <footfall/character/description.hpp>
#include <footfall/core/error.hpp>
#include <footfall/core/level.hpp>

#include <map>
#include <memory>

namespace footfall {

class World;

/// What a game turned out to hold, when it was loaded as a scenario's `[unity]` says. It takes the place of
/// the controllers, and the GameHost that loaded it can run it.
struct Game {
  struct Member {
    std::string name;
    Description description;
    /// Where it starts, unless the scenario says otherwise.
    Vec3 position;
    float yaw = 0;
  };

  /// The player, then the others by name.
  std::vector<Member> actors;
  int fixed_rate = 0;
  /// Whether the player walks about the XY plane with no gravity, so that a floor would be a wall.
  bool is_top_down = false;
  /// Null unless the level is the game's own.
  std::shared_ptr<const Level> level;
  std::shared_ptr<const World> world;
  /// The player's scripts, in the order in which they run.
  std::vector<std::string> order;
  /// The paths in the project of the player's own scripts, and of the plain classes that those use.
  std::vector<std::string> scripts;
  /// How many its scenes have and its start makes, which tells roughly how long a run takes.
  std::size_t components = 0;
  /// What those scripts know a wall by. Empty where it is as the ground.
  std::string wall_layer;
  std::string wall_tag;
  /// A hash of each file that runs depend on, by its path in the project.
  std::map<std::string, std::string> files;
  /// What stopped it as it was loaded, before all of its controls could be found.
  std::optional<Error> early_stop;
};

}  // namespace footfall
