#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace footfall {

/// A table of a scenario whose keys are fixed.
struct TableKeys {
  /// Its dotted path; `*` stands for a name or an item of a list, and the top of the file is "".
  std::string_view path;
  std::vector<std::string_view> keys;
};

/// All of them. The reader takes no other keys, and a test holds the JSON Schema to the same list.
std::span<const TableKeys> scenario_tables();

/// The keys of the table at `path`, which must be one of the above.
const std::vector<std::string_view>& keys_of(std::string_view path);

}  // namespace footfall
