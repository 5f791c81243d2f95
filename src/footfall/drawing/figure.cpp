#include <footfall/drawing/figure.hpp>

namespace footfall {

double Figure::seconds() const {
  double longest = 0;
  for (const FigureRun& run : runs) longest = std::max(longest, run.trace->time_of(run.trace->frames - 1));
  return longest;
}

double Figure::seconds_to_difference() const {
  // If the difference is that a run ends, only the longer ones have the frame.
  for (const FigureRun& run : runs) {
    if (difference->frame < run.trace->frames) return run.trace->time_of(difference->frame);
  }
  return seconds();
}

}  // namespace footfall
