#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Floats as differences of their bits, which is exact. Rest and steady motion become runs of zeros.

namespace footfall {

void append_deltas(std::string& bytes, std::span<const float> values);
/// Takes `count` values off the front of `bytes` and appends them. False if the bytes are not such a run.
[[nodiscard]] bool take_deltas(std::string_view& bytes, std::size_t count, std::vector<float>& values);

}  // namespace footfall
