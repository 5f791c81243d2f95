#pragma once

#include <footfall/core/vec.hpp>

// The C library's sin, cos, atan2 and exp differ between platforms in their last bit. These do not.
// Angles are in degrees.

namespace footfall {

/// Exact at every multiple of 90 degrees.
float sin_degrees(float angle);
float cos_degrees(float angle);
/// The angle of the point (x, y), from -180 to 180.
float atan2_degrees(float y, float x);
/// e to the power `x`.
float exponential(float x);

/// The yaw that faces along `direction`, from -180 to 180.
inline float yaw_of(Vec3 direction) { return atan2_degrees(direction.x, direction.z); }
/// The level unit vector that `yaw` faces along.
Vec3 direction_of(float yaw);

/// `angle` brought into [0, 360).
float wrap_angle(float angle);
/// The short turn from one angle to another, in (-180, 180].
float delta_angle(float from, float to);

/// Unity's Mathf.Lerp: `t` is clamped to 0..1.
float lerp(float from, float to, float t);
/// Unity's Mathf.MoveTowards.
float move_towards(float from, float to, float max_step);

/// Unity's SmoothDamp: eases toward `goal` in about `time` seconds. The caller keeps `velocity`.
float smooth_damp(float value, float goal, float& velocity, float time, float dt);
Vec3 smooth_damp(Vec3 value, Vec3 goal, Vec3& velocity, float time, float dt);
float smooth_damp_angle(float angle, float goal, float& velocity, float time, float dt);

}  // namespace footfall
