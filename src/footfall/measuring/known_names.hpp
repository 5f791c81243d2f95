#pragma once

#include <footfall/core/suggest.hpp>
#include <footfall/measuring/names.hpp>

namespace footfall {

template <typename Names>
void require_among(const Origin& origin, const std::string& what, std::string_view name, const Names& known) {
  if (std::ranges::count(known, name) == 0)
    origin.fail("unknown " + what + " `" + std::string(name) + '`', suggest(name, known));
}

std::vector<std::string> buttons_of(const Trace& trace);

/// Throws an Error, with a suggestion, unless the trace's actors and controls could give this measurement.
void require_measurement(const Mention& measurement, const Trace& trace);

/// Throws an Error for the first measurement, channel or hazard that the scenario names and the trace
/// cannot have, since a check on it would test nothing.
void require_known_names(const Scenario& scenario, const Trace& trace);
void require_known_names(const Tolerance& tolerance, const Trace& trace);

}  // namespace footfall
