// A program of its own, because it replaces the allocator with one that counts.

#include "support/runs.hpp"

#include <cstdio>
#include <cstdlib>
#include <new>

namespace {

std::size_t allocations = 0;

/// The allocations of a busy run: walking, turning, jumping and attacking among boxes, beside an enemy, on
/// camera.
std::size_t allocations_in(const std::string& controller, const std::string& buttons, int frames) {
  const footfall::Registry registry(footfall::with_built_in());
  std::string turns;
  for (int frame = 0; frame < frames; frame += 40) {
    turns += "{ at = " + std::to_string(frame) + ", value = " + std::to_string(frame / 40 % 4 * 90) + " },";
  }
  const footfall::Scenario scenario =
      footfall::testing::scenario_of("duration = " + std::to_string(frames) + "\nplayer.controller = '" +
                                         controller + R"('
      actor.orc = { controller = "chaser", position = [3, 0, -3], tuning = { attack1.damage = 0, health = 100000 } }
      world.boxes = [{ center = [0, 0.1, 2], size = [3, 0.2, 1] }, { center = [2, 0, 1], size = [1, 1, 3], rotation = [20, 30, 0] }]
      camera.shots = [{ name = "follow", offset = [0, 2, -4], damping = [0.1, 0.2, 0.3] }]
      [input]
      move = [{ at = 0, value = [0.1, 1] }]
      camera_yaw = [)" + turns + "]\n" + buttons,
                                     registry);
  const std::size_t before = allocations;
  footfall::run_frames(scenario, registry);
  return allocations - before;
}

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() try {
  // The list of events doubles as it grows, and a rare state or contact is met for the first time.
  constexpr std::size_t most_more = 16;
  const std::string jumps = "jump = [{ at = 5, every = 170 }]\n";
  const std::string attacks = jumps + "attack = [{ at = 90, every = 230 }]";
  int failures = 0;
  for (const auto& [controller, buttons] : {std::pair{"walker", jumps},
                                            {"brawler", attacks},
                                            {"jump_loop", jumps},
                                            {"side_scroller", attacks},
                                            {"third_person", jumps}}) {
    const std::size_t few = allocations_in(controller, buttons, 5000);
    const std::size_t many = allocations_in(controller, buttons, 50'000);
    std::printf("%s: %zu allocations in 5,000 frames, %zu in 50,000\n", controller, few, many);
    if (few == 0 || many > few + most_more) ++failures;
  }
  return failures;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
