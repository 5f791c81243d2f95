#pragma once

#include <footfall/character/registry.hpp>
#include <footfall/document/value.hpp>
#include <footfall/scenario/scenario.hpp>

// One reader for each part of a scenario, in the order in which they run: each may use what those above it
// have put in the Scenario.

namespace footfall {

Recording read_recording(const Value& table);

/// `world` may be null.
Level read_level(const Value* world);

/// Throws UnknownKey if `table`, whose keys are `keys_of(path)`, holds some of `actor`'s tuning instead.
void refuse_stray_tuning(const Value& table, std::string_view path, const Value& actor,
                         const Registry& registry);
void read_actors(const Value& root, const Registry& registry, Scenario& scenario);

void read_input(const Value& table, const Description& player, Scenario& scenario);
void read_script(const Value& table, Scenario& scenario);
CameraPlan read_camera(const Value& table, const Description& player);

std::vector<Expectation> read_expectations(const Value& table, bool in_sweep);
Tolerance read_tolerance(const Value& table);
std::vector<Mention> read_mentions(const Value& list);
SweepPlan read_sweep(const Value& table);
/// Adds the axis of one `vary` key or `--vary` argument.
void add_axis(const std::string& key, const Value& values, SweepPlan& sweep);

}  // namespace footfall
