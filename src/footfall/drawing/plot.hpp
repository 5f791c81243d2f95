#pragma once

#include <footfall/drawing/figure.hpp>

// A figure as an SVG document.

namespace footfall {

/// The player's height and speeds over time, above its states and presses.
std::string time_plot(const Figure& figure);
/// The actors' paths through the level, to scale.
std::string side_plot(const Figure& figure);
std::string top_plot(const Figure& figure);

}  // namespace footfall
