#pragma once

#include <footfall/character/context.hpp>

namespace footfall {

/// Gravity and knockback for a controller that moves a capsule. Declares the tuning `gravity` and `drag`.
class Forces {
 public:
  explicit Forces(const Setup& setup);

  /// The velocity to add to the character's own.
  [[nodiscard]] Vec3 push() const { return impact + upward(vertical_speed); }
  /// Call once a frame: applies gravity, and lets the impact fade.
  void update(const Context& c);
  /// Stops the fall and the impact.
  void reset();

  /// Metres a second squared.
  float gravity;
  /// The seconds over which an impact fades.
  float drag;
  /// Metres a second. A jump adds to it.
  float vertical_speed = 0;
  /// Metres a second. An impulse adds to it.
  Vec3 impact;

 private:
  Vec3 fade_velocity_;
};

}  // namespace footfall
