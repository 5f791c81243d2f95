#pragma once

#include <footfall/document/value.hpp>
#include <footfall/scenario/settings.hpp>

// Between a scenario's tree and the flat list that a replay stores.

namespace footfall {

/// Adds every value under `value`, whose dotted key is `key`. List items are numbered from 1.
void flatten(const Value& value, const std::string& key, Settings& settings);

/// The tree that flattens to `settings`. Errors in it will name `file`.
Value unflatten(const Settings& settings, const std::string& file);

}  // namespace footfall
