#pragma once

#include <footfall/core/platform.hpp>
#include <footfall/document/value.hpp>

namespace footfall {

/// Reads a scenario file and merges what it includes.
Value read_document(const Path& path);

/// The file that a value names, which is relative to the file that the value is in.
Path path_named_by(const Value& value);

/// Gives `rate` to every value in the tree that has none yet.
void stamp_rate(Value& value, int rate);

}  // namespace footfall
