#pragma once

#include <footfall/core/platform.hpp>

namespace footfall {

/// Throws Error if a command other than `accept` must not write to `output`: it is one of `inputs` or a
/// scenario, or it is under a project's `replays/`.
void guard_output(const Path& output, std::span<const Path> inputs);

/// Whether two paths lead to one file, which need not exist yet.
bool is_same_place(const Path& a, const Path& b);

}  // namespace footfall
