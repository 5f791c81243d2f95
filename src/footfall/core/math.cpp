#include <footfall/core/math.hpp>

#include <algorithm>
#include <array>
#include <cfloat>
#include <limits>
#include <numbers>

#ifdef __FAST_MATH__
#error "footfall gives the same bits everywhere only without fast-math: build it without that flag"
#endif
static_assert(FLT_EVAL_METHOD == 0, "floats must be computed at their own precision: on x86, use SSE2");

// The series below run in double precision with only + - * /, which IEEE 754 rounds the same way
// everywhere, and have enough terms that rounding to float is the only error left.

namespace footfall {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

template <std::size_t Terms>
double polynomial(double x, const std::array<double, Terms>& highest_first) {
  double sum = 0;
  for (const double coefficient : highest_first) sum = sum * x + coefficient;
  return sum;
}

struct SineAndCosine {
  float sine;
  float cosine;
};

SineAndCosine sine_and_cosine(float angle) {
  if (!std::isfinite(angle)) return {not_a_number, not_a_number};
  // Reducing in degrees is exact, which is what makes right angles exact.
  const double turn = std::abs(angle) <= 360 ? angle : std::fmod(angle, 360.0F);
  const int quarters = static_cast<int>(turn / 90 + 4.5) - 4;
  const double x = (turn - quarters * 90.0) * radians_per_degree;
  constexpr std::array sine_terms{-1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1.0};
  constexpr std::array cosine_terms{-1.0 / 3628800, 1.0 / 40320, -1.0 / 720, 1.0 / 24, -1.0 / 2, 1.0};
  const auto sine = static_cast<float>(x * polynomial(x * x, sine_terms));
  const auto cosine = static_cast<float>(polynomial(x * x, cosine_terms));
  switch ((quarters + 4) % 4) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, 0 - sine};
    case 2:
      return {0 - sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

/// The angle of (large, small) for 0 <= small <= large, so from 0 to 45 degrees.
double first_octant_degrees(double small, double large) {
  // Measuring from 45 degrees where that is nearer keeps the series short.
  const bool near_diagonal = small > (std::numbers::sqrt2 - 1) * large;
  const double x = near_diagonal ? (small - large) / (small + large) : small / large;
  constexpr std::array terms{-1.0 / 19, 1.0 / 17, -1.0 / 15, 1.0 / 13, -1.0 / 11,
                             1.0 / 9,   -1.0 / 7, 1.0 / 5,   -1.0 / 3, 1.0};
  return (near_diagonal ? 45 : 0) + x * polynomial(x * x, terms) * (1 / radians_per_degree);
}

float dot(float a, float b) { return a * b; }

template <typename T>
T damp(T value, T goal, T& velocity, float time, float dt) {
  constexpr float shortest_time = 0.0001F;
  const float stiffness = 2 / std::max(time, shortest_time);
  const float x = stiffness * dt;
  const float decay = 1 / (1 + x + 0.48F * x * x + 0.235F * x * x * x);
  const T gap = value - goal;
  const T drift = (velocity + gap * stiffness) * dt;
  velocity = (velocity - drift * stiffness) * decay;
  const T result = goal + (gap + drift) * decay;
  if (dot(goal - value, result - goal) > 0) {
    velocity = T{};
    return goal;
  }
  return result;
}

}  // namespace

float sin_degrees(float angle) { return sine_and_cosine(angle).sine; }

float cos_degrees(float angle) { return sine_and_cosine(angle).cosine; }

float atan2_degrees(float y, float x) {
  if (x == 0 && y == 0) return 0;
  const double across = std::abs(x);
  const double along = std::abs(y);
  double angle =
      along <= across ? first_octant_degrees(along, across) : 90 - first_octant_degrees(across, along);
  if (x < 0) angle = 180 - angle;
  return static_cast<float>(y < 0 ? -angle : angle);
}

float exponential(float x) {
  if (std::isnan(x)) return x;
  constexpr float beyond_float = 110;  // e to this power overflows a float, and its inverse underflows
  const double power = std::clamp(x, -beyond_float, beyond_float);
  const double doublings = std::floor(power / std::numbers::ln2 + 0.5);
  constexpr std::array terms{1.0 / 362880, 1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120,
                             1.0 / 24,     1.0 / 6,     1.0 / 2,    1.0,       1.0};
  const double rest = polynomial(power - doublings * std::numbers::ln2, terms);
  return static_cast<float>(std::ldexp(rest, static_cast<int>(doublings)));
}

Vec3 direction_of(float yaw) {
  const auto [sine, cosine] = sine_and_cosine(yaw);
  return {sine, 0, cosine};
}

float wrap_angle(float angle) {
  if (angle >= 0 && angle < 360) return angle;
  const float turn = std::abs(angle) < 360 ? angle : std::fmod(angle, 360.0F);
  const float wrapped = turn < 0 ? turn + 360 : turn;
  return wrapped == 360 ? 0 : wrapped;  // a tiny negative angle rounds up to a whole turn
}

float delta_angle(float from, float to) {
  const float turn = wrap_angle(to - from);
  return turn > 180 ? turn - 360 : turn;
}

float lerp(float from, float to, float t) { return from + (to - from) * std::clamp(t, 0.0F, 1.0F); }

float move_towards(float from, float to, float max_step) {
  return std::abs(to - from) <= max_step ? to : from + std::copysign(max_step, to - from);
}

float smooth_damp(float value, float goal, float& velocity, float time, float dt) {
  return damp(value, goal, velocity, time, dt);
}

Vec3 smooth_damp(Vec3 value, Vec3 goal, Vec3& velocity, float time, float dt) {
  return damp(value, goal, velocity, time, dt);
}

float smooth_damp_angle(float angle, float goal, float& velocity, float time, float dt) {
  return damp(angle, angle + delta_angle(angle, goal), velocity, time, dt);
}

}  // namespace footfall
