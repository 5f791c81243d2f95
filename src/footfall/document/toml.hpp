#pragma once

#include <footfall/document/value.hpp>

namespace footfall {

/// Parses one file's text. A syntax error comes with the cure for the slip that most likely caused it.
Value parse_toml(const std::shared_ptr<const Source>& source);

}  // namespace footfall
