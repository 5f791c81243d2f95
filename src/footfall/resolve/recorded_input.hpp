#pragma once

#include <footfall/core/platform.hpp>
#include <footfall/document/value.hpp>

namespace footfall {

/// Replaces `input_file`, if there is one, with the tracks that it holds, so that nothing later needs the
/// file. With no `duration`, the run is as long as the file. Returns the file.
std::optional<Path> take_recorded_input(Value& root, int rate);

}  // namespace footfall
