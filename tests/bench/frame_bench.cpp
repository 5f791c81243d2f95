#include <footfall/physics/crowd.hpp>

#include "suite.hpp"
#include "workload.hpp"

#include <fmt/core.h>

#include <memory>

namespace footfall::bench {
namespace {

/// The arithmetic of the `walker` controller, straight on the mover.
class BareWalker {
 public:
  explicit BareWalker(const World& world) : crowd_(world) { crowd_.add(body, {}); }

  Pose operator()(Vec3 heading, bool jump) {
    if (grounded_ && vertical_speed_ < 0) vertical_speed_ = -ground_push;
    if (grounded_ && jump) vertical_speed_ = jump_speed;
    vertical_speed_ -= gravity * dt;
    grounded_ = crowd_.move(0, (heading * speed + upward(vertical_speed_)) * dt, grounded_).grounded;
    return {crowd_.position(0), grounded_};
  }

 private:
  Crowd crowd_;
  float vertical_speed_ = 0;
  bool grounded_ = false;
};

std::function<std::string()> mover_walk(const Field& field) {
  return [&field, world = World(field.level)] { return walk(field, BareWalker(world)); };
}

}  // namespace

void add_frame_benchmarks(Suite& suite) {
  for (const int boxes : {20, 10'000}) {
    const auto field = std::make_shared<const Field>(boxes);
    const auto name = [boxes](const char* who) { return fmt::format("{}/{}", who, boxes); };
    const auto add = [&](const char* who, auto prepare) {
      // The copy of `field` keeps it alive.
      suite.entries.push_back({name(who), frames, [field, run = prepare(*field)] { return run(); }});
    };
    add("mover", mover_walk);
#ifdef FOOTFALL_BENCH_JOLT
    add("jolt", jolt_walk);
#endif
    add("bullet", bullet_walk);
    for (const char* peer : {"jolt", "bullet"}) suite.ratios.push_back({name(peer), name("mover")});
  }
#ifndef FOOTFALL_BENCH_JOLT
  suite.skipped.emplace_back("Jolt was not found; add its folder to CMAKE_PREFIX_PATH");
#endif
}

}  // namespace footfall::bench
