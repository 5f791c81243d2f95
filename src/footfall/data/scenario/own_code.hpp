#pragma once

#include <footfall/core/level.hpp>

#include <string>
#include <vector>

// The code of a game's player, as far as a run can watch it and change it.

namespace footfall {

/// A place in a script that has a probe.
struct CodeSite {
  enum class Kind {
    /// A test that holds no `&&`, `||` or `!`. It has two branches, and a change forces one.
    condition,
    /// A case of a switch, which is one branch.
    arm,
    /// A constant, which a change replaces.
    number,
    /// An assignment or a call, which a change skips.
    statement,
  };

  Kind kind = Kind::condition;
  /// From the game's project.
  std::string file;
  int line = 0;
  std::string method;
  std::string text;
  bool is_changeable = false;

  /// A number's.
  double value = 0;
  bool is_whole = false;
  /// Whether it may be a limit, which matters on one side only, as against a factor.
  bool is_limit = false;
};

/// A kind of thing in a game's scene that its player might tell from the ground, such as a ladder.
struct Prop {
  /// Its name and kind. A prefab's also has its extent, about its pivot; any other has its layer and tag.
  Box box;
  /// What brings its scripts along: a prefab, or else the path of a trigger in the scene. With neither, a box
  /// stands for it.
  std::string prefab;
  std::string object;
};

/// What cannot bear on movement, such as a sound's volume, is only counted.
struct OwnCode {
  /// File by file, in the order of the code.
  std::vector<CodeSite> sites{};
  std::size_t branches_left_out = 0;
  /// The names of the numbers and switches that the player's scripts and their assets hold.
  std::vector<std::string> tuning{};
  std::size_t tuning_left_out = 0;
  /// The names of the switches of any script that the code reads, and that are saved as off.
  std::vector<std::string> switches_off{};
  std::vector<Prop> props{};
};

struct CodeChange {
  std::size_t site = 0;
  /// For a condition, 1 or 0.
  double value = 0;
};

}  // namespace footfall
