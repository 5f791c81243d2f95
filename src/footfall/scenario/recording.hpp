#pragma once

#include <footfall/core/platform.hpp>
#include <footfall/core/role.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace footfall {

/// The keys of `[recording.columns]`: what a column of a recording can stand for.
inline constexpr std::array<std::string_view, 13> recording_column_keys{
    "time", "frame", "state", "x", "y", "z", "yaw", "grounded", "ceiling", "wall", "role", "combo", "clip"};

/// `[recording]`: how to read a CSV that an engine wrote. What is left out is detected.
struct Recording {
  Path file;
  /// From one of `recording_column_keys` to the file's name for that column.
  std::map<std::string, std::string> columns{};
  /// By state name.
  std::map<std::string, Role> roles{};
  /// The file's axis that points up: "y", "z", "-y" or "-z".
  std::string up = "y";
  /// Metres in one of the file's units. By default what a column's name says, or else 1.
  std::optional<double> scale{};
  /// Rows a second, for a file with no time column.
  std::optional<double> rate{};
  /// ',', ';', '\t' or '|'.
  std::optional<char> separator{};
  /// '.' or ','.
  std::optional<char> decimal{};
  /// Seconds in one unit of the time column: 0.001 for milliseconds.
  std::optional<double> time_scale{};
  /// A name that iconv knows, or empty.
  std::string encoding{};
};

}  // namespace footfall
