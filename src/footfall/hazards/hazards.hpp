#pragma once

#include <footfall/motion/motion.hpp>
#include <footfall/scenario/scenario.hpp>

#include <array>
#include <string>

namespace footfall {

enum class HazardKind {
  flicker,
  ceiling_stick,
  air_jump,
  swallowed_jump,
  hover,
  missed_fall,
  false_fall,
  snap,
  state_churn,
  out_of_world,
};

/// The names of the kinds, in their order.
inline constexpr std::array<std::string_view, 10> hazard_names{
    "flicker",     "ceiling_stick", "air_jump", "swallowed_jump", "hover",
    "missed_fall", "false_fall",    "snap",     "state_churn",    "out_of_world"};

constexpr std::string_view name_of(HazardKind kind) { return hazard_names[static_cast<std::size_t>(kind)]; }

/// What usually mends it.
std::string_view cure_of(HazardKind kind);

/// A fault that shows in a trace without any golden.
struct Hazard {
  HazardKind kind;
  int frame = 0;
  int last_frame = 0;
  /// What happened, with its figures.
  std::string detail;
  int actor = 0;
};

std::vector<Hazard> hazards_of(const ActorTrace& actor, const Motion& motion);

/// Every actor's hazards in order of time, but for the kinds that are `allowed`.
std::vector<Hazard> hazards_of(const Trace& trace, const std::vector<Mention>& allowed);

/// One line for each kind and actor: where it first shows, how often it recurs, and its usual cure.
std::vector<std::string> describe_with_cures(const std::vector<Hazard>& hazards, const Trace& trace);

}  // namespace footfall
