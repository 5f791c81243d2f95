#pragma once

#include <footfall/trace/trace.hpp>

#include <optional>
#include <vector>

namespace footfall {

/// The frames on which things happened to one attack.
struct Attack {
  int number = 1;
  int start = 0;
  std::optional<int> end{};
  std::optional<int> link{};
  std::optional<int> hit{};
};

/// A run of attacks whose numbers rise by one.
using Combo = std::vector<Attack>;

/// An actor that reports no attacks has one for each state with the attack role.
std::vector<Combo> combos_of(const ActorTrace& actor);

}  // namespace footfall
