#include <footfall/character/forces.hpp>
#include <footfall/core/math.hpp>

namespace footfall {

Forces::Forces(const Setup& setup)
    : gravity(setup.param("gravity", 9.81F, Unit::acceleration, {0, 1000})),
      drag(setup.param("drag", 0.3F, Unit::seconds, {0, 60})) {}

void Forces::update(const Context& c) {
  const float dt = c.dt();
  if (c.grounded() && vertical_speed < 0) vertical_speed = 0;
  vertical_speed -= gravity * dt;

  if (impact == Vec3{} && fade_velocity_ == Vec3{}) return;
  impact = smooth_damp(impact, {}, fade_velocity_, drag, dt);
  // Left alone, it would fade through the denormal floats, which are many times slower.
  constexpr float negligible_speed = 1e-9F;  // metres a second
  if (dot(impact, impact) + dot(fade_velocity_, fade_velocity_) < negligible_speed * negligible_speed) {
    impact = fade_velocity_ = {};
  }
}

void Forces::reset() {
  impact = {};
  vertical_speed = 0;
}

}  // namespace footfall
