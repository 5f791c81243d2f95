#pragma once

#include <footfall/trace/trace.hpp>

#include <string>
#include <vector>

namespace footfall {

/// A wrong axis, unit or column still gives a trace, so this points out what looks like one.
void note_unlikely_motion(const Trace& trace, std::vector<std::string>& notes);

}  // namespace footfall
