#include <footfall/recording/heights.hpp>

#include <algorithm>
#include <cmath>

namespace footfall {
namespace {

/// Metres. A smaller change of height between rows is noise.
constexpr double still_metres = 0.0001;
/// Metres. A smaller rise or drop is not a flight.
constexpr double least_flight_metres = 0.05;
/// Seconds. A quicker one is a step being climbed.
constexpr double least_flight_seconds = 0.06;
/// Seconds for which a position may stand still because physics steps come slower than rows.
constexpr double physics_hold_seconds = 0.045;
/// Seconds for which a jump may stand still at its top, held against a ceiling.
constexpr double apex_hold_seconds = 0.6;
/// Metres a second squared. A rise that slows this much is a flight, however soon a ceiling ends it.
constexpr double least_gravity = 4;
/// Metres. A lower rise that slows, with no drop after it, is a capsule rolling up a step.
constexpr double highest_step_metres = 0.5;
/// A flight covers at least this many times more height in its fast half than in its slow half. Free fall
/// has 3.
constexpr double least_curvature = 1.25;
/// Rows slower than this share of a flight's top speed, at its ground end, are a slope that it joins.
constexpr double slope_speed_share = 0.5;
/// Rows by which an engine's `grounded` may stay true after a jump has begun to rise.
constexpr int grounded_lag_rows = 2;

double rise_at(const Heights& heights, int row) {
  return row == 0 ? 0 : double{heights.y[row]} - heights.y[row - 1];
}

int direction_at(const Heights& heights, int row) {
  const double rise = rise_at(heights, row);
  if (std::abs(rise) <= still_metres) return 0;
  return rise > 0 ? 1 : -1;
}

double speed_at(const Heights& heights, int row) {
  return std::abs(rise_at(heights, row)) / heights.clock.seconds_between(row - 1, row);
}

/// Rows `first` to `last`, which all move one way.
struct Stretch {
  int first = 0;
  int last = 0;
  int direction = 0;
};

std::vector<Stretch> stretches_of(const Heights& heights) {
  std::vector<Stretch> stretches;
  for (int row = 1; row < heights.clock.frames; ++row) {
    const int direction = direction_at(heights, row);
    if (direction == 0) continue;
    if (stretches.empty() || stretches.back().direction != direction ||
        heights.clock.seconds_between(stretches.back().last, row - 1) > physics_hold_seconds) {
      stretches.push_back({row, row, direction});
    }
    stretches.back().last = row;
  }
  return stretches;
}

/// Cuts off the slope before a launch or after a landing. One slow row stays: a step may be partly in the
/// air.
Stretch without_slope(const Heights& heights, Stretch stretch) {
  double top_speed = 0;
  for (int row = stretch.first; row <= stretch.last; ++row)
    top_speed = std::max(top_speed, speed_at(heights, row));
  int& ground_end = stretch.direction > 0 ? stretch.first : stretch.last;
  int fast = ground_end;
  while (speed_at(heights, fast) < slope_speed_share * top_speed) fast += stretch.direction;
  if (std::abs(fast - ground_end) > 1) ground_end = fast;
  return stretch;
}

bool is_sizeable(const Heights& heights, const Stretch& stretch) {
  return std::abs(heights.y[stretch.last] - heights.y[stretch.first - 1]) >= least_flight_metres &&
         heights.clock.seconds_between(stretch.first - 1, stretch.last) >= least_flight_seconds;
}

/// Whether a rise slows, or a drop speeds up.
bool is_curved(const Heights& heights, const Stretch& stretch) {
  const int start = stretch.first - 1;
  const int middle = (start + stretch.last) / 2;
  if (middle == start) return false;
  const auto speed = [&](int from, int to) {
    return std::abs(heights.y[to] - heights.y[from]) / heights.clock.seconds_between(from, to);
  };
  const double early = speed(start, middle);
  const double late = speed(middle, stretch.last);
  if (stretch.direction < 0) return late > least_curvature * early;
  const double slowing = (early - late) / (heights.clock.seconds_between(start, stretch.last) / 2);
  return early > least_curvature * late || slowing >= least_gravity;
}

/// The row on which a jump that is first off the ground on `row` began to rise.
int launch_row(const Heights& heights, const std::vector<Role>& roles, int row) {
  const auto is_launching = [&](int earlier) {
    return earlier > 0 && roles[earlier] == Role::ground && direction_at(heights, earlier) > 0 &&
           speed_at(heights, earlier) >= slope_speed_share * speed_at(heights, row);
  };
  int launch = row;
  while (row - launch <= grounded_lag_rows && is_launching(launch - 1)) --launch;
  return row - launch > grounded_lag_rows ? row : launch;  // a longer rise on the ground is a slope
}

}  // namespace

Samples grounded_from_heights(const Heights& heights) {
  Samples grounded(heights.y.size(), 1);
  const std::vector<Stretch> stretches = stretches_of(heights);
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    const Stretch flight = without_slope(heights, stretches[i]);
    if (!is_sizeable(heights, flight) || !is_curved(heights, flight)) continue;
    const bool drop_follows =
        flight.direction > 0 && i + 1 < stretches.size() && stretches[i + 1].direction < 0 &&
        heights.clock.seconds_between(flight.last, stretches[i + 1].first - 1) <= apex_hold_seconds;
    const double rise = double{heights.y[flight.last]} - heights.y[flight.first - 1];
    if (!drop_follows && rise > 0 && rise < highest_step_metres) continue;
    const int landing = drop_follows ? without_slope(heights, stretches[i + 1]).last : flight.last;
    // A recording may start or stop in mid-air.
    const bool starts_aloft = flight.first == 1 && heights.y[0] > heights.y[landing] + least_flight_metres;
    const bool stops_aloft = landing + 1 == heights.clock.frames;
    std::fill(grounded.begin() + (starts_aloft ? 0 : flight.first),
              grounded.begin() + landing + (stops_aloft ? 1 : 0), 0.0F);
  }
  return grounded;
}

Samples grounded_from_roles(const Heights& heights, const std::vector<Role>& roles, Samples otherwise) {
  bool rising = false;
  for (int row = 0; row < heights.clock.frames; ++row) {
    const Role role = roles[row];
    const bool jump_begins = role == Role::jump && (row == 0 || roles[row - 1] != Role::jump);
    rising = jump_begins || (rising && rise_at(heights, row) > 0);
    if (role == Role::ground || role == Role::land) otherwise[row] = rising ? 0 : 1;
    if (role == Role::jump || role == Role::fall) otherwise[row] = 0;
  }
  return otherwise;
}

std::vector<Role> roles_from_motion(const Heights& heights, const Samples& grounded) {
  const int frames = heights.clock.frames;
  std::vector<Role> roles(frames, Role::ground);
  for (int row = 0; row < frames; ++row) {
    if (grounded[row] != 0) continue;
    // Row 0 has no row before it, so it goes by the next, unless that one is on the ground.
    const int direction = direction_at(heights, row == 0 && frames > 1 && grounded[1] == 0 ? 1 : row);
    if (direction == 0 && row > 0) roles[row] = roles[row - 1];
    if (direction < 0) roles[row] = Role::fall;
    if (direction <= 0) continue;
    const int launch = row > 0 && roles[row - 1] == Role::ground ? launch_row(heights, roles, row) : row;
    std::fill(roles.begin() + launch, roles.begin() + row + 1, Role::jump);
  }
  return roles;
}

}  // namespace footfall
