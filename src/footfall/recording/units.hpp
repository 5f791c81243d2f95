#pragma once

#include <footfall/csv/column_names.hpp>
#include <footfall/csv/table.hpp>
#include <footfall/csv/timing.hpp>

#include <string>
#include <string_view>
#include <vector>

// From an engine's clock, axes and units to footfall's.

namespace footfall {

/// An engine's file, with what is known of it.
struct EngineLog {
  CsvTable& table;
  const Recording& recording;
  ColumnMap columns;
  std::vector<std::string>& notes;

  /// Null if the file has no column for `key`.
  [[nodiscard]] Column* find(std::string_view key) const {
    const auto found = columns.find(key);
    return found == columns.end() ? nullptr : &table.columns[found->second];
  }
};

/// Throws Error if the file lacks heights or a clock. It needs only the header.
void require_height_and_clock(const EngineLog& log);

// These need the table loaded.

Timing take_timing(const EngineLog& log);
/// footfall's `axis` in metres: zeros if the file lacks it.
Samples positions_in(const EngineLog& log, std::string_view axis);
/// Degrees from 0 up to 360.
Samples yaw_in(const EngineLog& log);

}  // namespace footfall
