#include <footfall/hazards/inspection.hpp>

namespace footfall {
namespace {

void find_flicker(Inspection& actor) {
  constexpr float still_metres = 0.002F;
  constexpr int least_losses = 2;
  const Trace& trace = actor.trace;
  const std::vector<Flight>& flights = actor.motion.flights;
  const Channel& wall = *trace.find(trace.channel_name(static_cast<std::size_t>(actor.index), "wall"));
  for (std::size_t first = 0; first < flights.size();) {
    const int start = flights[first].start;
    std::size_t end = first;
    // Each loss of the ground that ends in regaining it, while the actor stays where it was before the first.
    for (int frame = start; frame > 0 && end < flights.size() && flights[end].end < trace.frames; ++frame) {
      if (length(actor.position(frame) - actor.position(start - 1)) > still_metres) break;
      if (wall.values[frame] != 0) break;  // pushing against a ledge, which is not standing still
      if (frame == flights[end].end) ++end;
    }
    if (end - first >= least_losses)
      actor.report({start, flights[end - 1].end, static_cast<double>(end - first)});
    first = std::max(end, first + 1);
  }
}

}  // namespace

std::vector<HazardKind> ground_hazards() {
  return {{"flicker",
           find_flicker,
           {{"grounded is lost {amount:.0f} times while standing still",
             "set the body's min_move to 0, or push into the ground by more than min_move in every frame"}}}};
}

}  // namespace footfall
