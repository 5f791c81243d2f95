#pragma once

#include <footfall/trace/trace.hpp>

#include <string>
#include <vector>

namespace footfall {

/// The events that a recording's rows imply: a transition wherever the state or the role changes, and, if the
/// trace has a `combo` channel, the start of each attack.
EventLog implied_events(const Trace& trace, std::vector<std::string>& notes);

}  // namespace footfall
