// footfall::simulate gives a test every frame of a run, for what no measurement covers.
// It works in any test framework.

#include "platformer.hpp"

#include <footfall/footfall.hpp>

#include <cmath>
#include <iostream>

namespace {

/// Whether the frame after `frame` takes `gravity` off the vertical speed.
bool is_pulled_by(const footfall::Run& run, int frame, float gravity) {
  constexpr float rate = 60;
  constexpr float tolerance = 0.01F;  // metres a second squared
  const float lost = run.number("vertical_speed", frame) - run.number("vertical_speed", frame + 1);
  if (std::abs(lost * rate - gravity) < tolerance) return true;
  std::cerr << "gravity after frame " << frame << " is " << lost * rate << ", not " << gravity << '\n';
  return false;
}

}  // namespace

int main() {
  const footfall::Run run =
      footfall::simulate("scenarios/jump/full.toml", {platformer()}, {"player.tuning.apex_gravity=12"});
  const auto frame_of = [&](const char* name) { return static_cast<int>(run.measurement(name)); };
  return is_pulled_by(run, frame_of("jump1.start"), 30) && is_pulled_by(run, frame_of("jump1.apex"), 12) ? 0
                                                                                                         : 1;
}
