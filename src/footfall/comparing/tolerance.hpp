#pragma once

#include <footfall/scenario/scenario.hpp>
#include <footfall/trace/trace.hpp>

namespace footfall {

/// The amount of the most specific pattern that matches: the one with the most literal characters.
std::optional<double> allowance_for(std::string_view name, const std::vector<Allowance>& allowances);

/// Whether two values are equal, or are numbers no further apart than `amount`.
bool is_within(const Reading& before, const Reading& after, double amount);

}  // namespace footfall
