#include <footfall/drawing/figure.hpp>

#include <fmt/core.h>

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

std::string Figure::difference_text() const {
  return fmt::format("first difference: frame {}, {} {} -> {}", difference->frame, difference->what,
                     difference->before, difference->after);
}

}  // namespace footfall
