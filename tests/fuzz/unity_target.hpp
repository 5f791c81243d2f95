#pragma once

#include <string>

namespace footfall::fuzz {

/// Reads the bytes as a Unity project's scene, prefab, model, .meta and input actions, which refer to each
/// other. Returns whether any of them was taken for what it is. Anything but an Error is a finding.
bool try_unity(const std::string& bytes);

}  // namespace footfall::fuzz
