#pragma once

#include <footfall/commands/cover/layouts.hpp>
#include <footfall/commands/cover/subject.hpp>
#include <footfall/commands/search/playground.hpp>

// A game may keep the moves that the player earns later behind switches, such as `hasDash`.

namespace footfall {

/// The part of a scenario that turns those switches on. None if the game has no such switch.
std::optional<Value> unlocking_of(const Subject& subject);

/// A few plays that the switches change, each from another frame. Input begins on frame `start`.
std::vector<Play> plays_of_locked_moves(const Playground& locked, const Playground& unlocked,
                                        const Build& build, int start, const Registry& registry);

}  // namespace footfall
