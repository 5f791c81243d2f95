#pragma once

#include <footfall/scenario/scenario.hpp>
#include <footfall/trace/trace.hpp>

namespace footfall {

/// Throws an Error, with a suggestion, unless the trace's actors and controls could give this measurement.
void require_measurement(const Mention& measurement, const Trace& trace);

/// Throws an Error for the first measurement, channel or hazard that the scenario names and the trace
/// cannot have, since a check on it would test nothing.
void require_known_names(const Scenario& scenario, const Trace& trace);
void require_known_names(const Tolerance& tolerance, const Trace& trace);

}  // namespace footfall
