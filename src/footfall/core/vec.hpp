#pragma once

#include <cmath>

namespace footfall {

/// A stick's position: x is right, y is forward.
struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, float s) { return {a.x * s, a.y * s}; }
  friend constexpr Vec2 operator*(float s, Vec2 a) { return a * s; }
  friend constexpr Vec2 operator/(Vec2 a, float s) { return {a.x / s, a.y / s}; }
};

/// A point or a vector. Y is up, yaw 0 faces +Z and yaw 90 faces +X.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
  friend constexpr Vec3 operator*(Vec3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
  friend constexpr Vec3 operator*(float s, Vec3 a) { return a * s; }
  friend constexpr Vec3 operator/(Vec3 a, float s) { return {a.x / s, a.y / s, a.z / s}; }
  constexpr Vec3& operator+=(Vec3 b) { return *this = *this + b; }
  constexpr Vec3& operator-=(Vec3 b) { return *this = *this - b; }
  constexpr Vec3& operator*=(float s) { return *this = *this * s; }
  constexpr Vec3& operator/=(float s) { return *this = *this / s; }
};

/// A vector shorter than this has no direction, as in Unity.
inline constexpr float zero_length = 1e-5F;

/// The vector that goes straight up by `height`.
constexpr Vec3 upward(float height) { return {0, height, 0}; }
/// The level part of `v`: the same with y removed.
constexpr Vec3 flat(Vec3 v) { return {v.x, 0, v.z}; }

constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(Vec3 v) { return std::sqrt(dot(v, v)); }
inline float length(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }

constexpr bool is_zero(Vec3 v) { return dot(v, v) < zero_length * zero_length; }
constexpr bool is_zero(Vec2 v) { return is_zero(Vec3{v.x, v.y, 0}); }

/// `v` at length 1, or zero if it has no direction.
inline Vec3 normalized(Vec3 v) { return is_zero(v) ? Vec3{} : v / length(v); }

}  // namespace footfall
