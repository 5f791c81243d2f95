#pragma once

#include <footfall/cli/invocation.hpp>

// The arguments that `sweep`, `explore` and `solve` share.

namespace footfall {

/// The operand's scenario, with `--set` applied.
Resolved scenario_to_vary(Invocation& invocation);

/// A name from the command line, at which an error can point.
Mention mention_in(const std::string& option, const std::string& name);
/// Adds the names after `--watch` that are not there yet.
std::vector<Mention> watched_by(const Arguments& arguments, std::vector<Mention> watched = {});

std::optional<int> runs_of(const Arguments& arguments);
int seed_of(const Arguments& arguments);
inline Option seed_option() {
  return {"--seed", "N", "Search differently; the same seed gives the same result (default: 1)"};
}

}  // namespace footfall
