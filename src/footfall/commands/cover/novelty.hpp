#pragma once

#include <footfall/commands/search/playground.hpp>

#include <set>

namespace footfall {

/// Tells what a game's code reacts to, by the branches that the same few plays take on each playground.
class NoveltyTrial {
 public:
  NoveltyTrial(std::vector<Play> plays, int frames, const Registry& registry)
      : plays_(std::move(plays)), frames_(frames), registry_(registry) {}

  /// Whether the code does anything there that it has not done on those before. A play that stops shows
  /// nothing, and neither does the playground.
  bool shows_news(const Playground& ground);

 private:
  std::vector<Play> plays_;
  int frames_;
  const Registry& registry_;
  std::set<std::size_t> marks_;
};

}  // namespace footfall
