#pragma once

#include <footfall/scenario/settings.hpp>
#include <footfall/trace/trace.hpp>

#include <optional>
#include <string>

// All other code trusts the rules that trace.hpp and settings.hpp state, so whatever comes from a file is
// held against them here. Each function returns the first broken rule, or nothing.

namespace footfall {

std::optional<std::string> find_fault(const Trace& trace);
std::optional<std::string> find_fault(const Settings& settings);

bool is_valid_rate(double rate);
/// Whether a trace of this size is within the limits on frames and memory.
bool fits_in_memory(std::size_t frames, std::size_t channels);

}  // namespace footfall
