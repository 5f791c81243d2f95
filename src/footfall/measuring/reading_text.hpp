#pragma once

#include <footfall/measuring/names.hpp>

namespace footfall {

/// "0.782 m", "frame 35", "none". Lengths, speeds and times get `decimals` decimals.
std::string format_reading(const Reading& reading, Quantity quantity, int decimals = 3);
/// The fewest decimals, from `least` up, at which two numbers read differently.
int decimals_to_tell_apart(double a, double b, int least = 3);
int decimals_to_tell_apart(const Reading& a, const Reading& b);

}  // namespace footfall
