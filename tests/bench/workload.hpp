#pragma once

#include <footfall/core/body.hpp>
#include <footfall/core/level.hpp>

#include <functional>
#include <string>
#include <vector>

// The same job for every mover: one walker that wanders and jumps in a field of boxes.

namespace footfall::bench {

inline constexpr int frames = 200'000;
inline constexpr float dt = 1.0F / 60;
inline constexpr int frames_per_heading = 60;
inline constexpr int frames_per_jump = 90;

// The defaults of the `walker` controller.
inline constexpr Body body;
inline constexpr float speed = 5;
inline constexpr float jump_speed = 5;
inline constexpr float gravity = 9.81F;
inline constexpr float ground_push = 2;

/// A square of ground with one box for each 16 m², and a clear start at its centre.
struct Field {
  explicit Field(int boxes);

  /// The level unit vector that a walker at `feet` takes on `frame`: a random one, but inward near the edge.
  Vec3 heading(int frame, Vec3 feet) const;

  float half_width;
  Level level;
  std::vector<Vec3> random_headings;
};

/// Where a frame left the walker.
struct Pose {
  Vec3 feet;
  bool grounded = false;
};

/// Sums up a walk, to show that each mover did like work.
class Tally {
 public:
  void add(Pose pose) {
    distance_ += length(flat(pose.feet - feet_));
    grounded_frames_ += pose.grounded ? 1 : 0;
    feet_ = pose.feet;
  }
  std::string summary() const;

 private:
  Vec3 feet_;
  double distance_ = 0;
  int grounded_frames_ = 0;
};

/// Calls `step(heading, jump_pressed)`, which returns a Pose, for every frame. Returns the tally's summary.
template <class Step>
std::string walk(const Field& field, Step step) {
  Tally tally;
  Pose pose;
  Vec3 heading;
  for (int frame = 0; frame < frames; ++frame) {
    if (frame % frames_per_heading == 0) heading = field.heading(frame, pose.feet);
    pose = step(heading, frame % frames_per_jump == 0);
    tally.add(pose);
  }
  return tally.summary();
}

/// Each builds its engine's world, and returns a function that takes a fresh character on the whole walk.
/// The field must outlive it.
std::function<std::string()> jolt_walk(const Field& field);
std::function<std::string()> bullet_walk(const Field& field);

}  // namespace footfall::bench
