#pragma once

#include <footfall/core/platform.hpp>

// The text file beside a golden. Only its checksum line is ever read.

namespace footfall {

std::string with_checksum(std::string summary, const std::string& checksum);

/// The file's text with plain line ends, or none if it is missing.
std::optional<std::string> read_summary(const Path& path);

/// Whether the summary names this checksum, and no other.
bool names_checksum(std::string_view summary, std::string_view checksum);

}  // namespace footfall
