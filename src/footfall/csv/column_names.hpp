#pragma once

#include <footfall/core/error.hpp>
#include <footfall/scenario/recording.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

// What the names in a recording's header stand for.

namespace footfall {

struct ColumnMeaning {
  /// One of `recording_column_keys`, or empty if the name is not a usual one.
  std::string_view key;
  /// In lower case: "ms" from `Time (ms)` or `time_ms`. Empty if the name gives none.
  std::string unit;
  /// Of two columns with one key the higher rank is taken, and equal ranks are an error.
  int rank = 0;
};

ColumnMeaning meaning_of(std::string_view name);

/// From each key that the file has a column for, to that column's index.
using ColumnMap = std::map<std::string_view, std::size_t>;

/// Follows `recording.columns`, in which an empty name means "none", and then the usual names.
/// `header` is the place of errors.
ColumnMap match_columns(const std::vector<std::string>& names, const Recording& recording,
                        const Location& header, std::vector<std::string>& notes);

/// Lower-case letters and digits, and any text beyond ASCII.
std::string letters_of(std::string_view name);
/// "`a`, `b`, `c`", cut short if there are many.
std::string listed(const std::vector<std::string>& names);

}  // namespace footfall
