#pragma once

#include <footfall/core/platform.hpp>
#include <footfall/scenario/input_track.hpp>

#include <string>
#include <vector>

namespace footfall {

struct RecordedTrack {
  enum class Kind { button, stick, angle };

  std::string control;
  Kind kind = Kind::button;
  InputTrack entries;
};

struct RecordedInput {
  int rate = 0;
  int frames = 0;
  std::vector<RecordedTrack> tracks;
  /// An export's input ends with its last row. In a file that lists changes, that row holds.
  bool is_export = false;
};

/// The `input.*` columns of a CSV, for a scenario's `input_file`. Only they and `time` need be there.
RecordedInput read_recorded_controls(const Path& path);

}  // namespace footfall
