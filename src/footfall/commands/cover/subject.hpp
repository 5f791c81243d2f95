#pragma once

#include <footfall/run/harness/runs.hpp>

namespace footfall {

/// An actor of one of the project's scenarios.
struct Appearance {
  const Resolved* resolved = nullptr;
  std::size_t actor = 0;
};

/// What a new scenario has to say to play a subject on flat ground.
struct Casting {
  /// The file to include, if the project has one that says just this.
  std::optional<Path> fragment{};
  /// What that file holds, or else what to write in its place.
  Value document{};

  [[nodiscard]] Casting with(Value more) const;
};

/// A controller, or a game's player, whose coverage is reported.
struct Subject {
  std::string name;
  /// The first is the plainest.
  std::vector<Appearance> appearances{};
  OwnCode code{};
  /// None if it is never the player.
  std::optional<Casting> casting{};

  [[nodiscard]] const Scenario& model() const { return appearances.front().resolved->scenario; }
  [[nodiscard]] const Description& description() const {
    return *model().actors[appearances.front().actor].description;
  }
  /// Whether a scenario puts a value of its own in the place of one that lives in the code or in the game's
  /// files. A change to that one then passes.
  [[nodiscard]] bool is_overridden(const std::string& tuning, const Appearance& appearance) const;
};

/// In order of name. The scenarios must outlive them.
std::vector<Subject> subjects_of(const std::vector<Resolved>& scenarios, const Registry& registry);

/// The scenario of a casting with the lines of `text`.
Resolved cast_in(const Casting& casting, const std::string& text, const Registry& registry);

}  // namespace footfall
