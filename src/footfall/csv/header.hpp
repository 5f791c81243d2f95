#pragma once

#include <footfall/scenario/recording.hpp>

namespace footfall {

struct HeaderPlace {
  int line = 0;
  char separator = ',';
};

/// Finds the header among the file's first lines: the line, and the separator, that give the most known
/// column names. Titles and settings above it are passed over. Throws Error if there is no header.
HeaderPlace find_header(const Recording& recording);

}  // namespace footfall
