#include <footfall/data/inference/arcs.hpp>
#include <footfall/data/trace/grain.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

namespace footfall {
namespace {

struct Point {
  int row = 0;
  double time = 0;
  double y = 0;
};

class Profile {
 public:
  /// With no `kicks`, the heights may be rounded, and are searched for them.
  Profile(const Samples& heights, const std::vector<double>& seconds, std::optional<std::vector<int>> kicks)
      : kicks_(std::move(kicks)), grain_(kicks_ ? 0 : grain_of(heights)) {
    points_.push_back({0, 0, heights[0]});
    for (int row = 1; row < std::ssize(heights); ++row) {
      const double time = points_.back().time + seconds[row];
      if (time > points_.back().time) points_.push_back({row, time, heights[row]});
    }
  }

  [[nodiscard]] std::vector<Arc> arcs() const {
    // Near the top of an arc, a rounded height stays the same for a while.
    const double longest_pause = std::max(0.045, std::sqrt(grain_ / 6));
    std::vector<Arc> found;
    std::size_t start = 0;
    std::size_t end = 0;
    for (std::size_t i = 1; i < points_.size(); ++i) {
      const double rise = points_[i].y - points_[i - 1].y;
      if (std::abs(rise) <= still_metres) continue;
      if (end == start || (rise > 0) != (points_[end].y > points_[start].y) ||
          points_[i - 1].time - points_[end].time > longest_pause) {
        cut_at_kicks(start, end, found);
        start = i - 1;
      }
      end = i;
    }
    cut_at_kicks(start, end, found);
    return found;
  }

 private:
  [[nodiscard]] double height_at(double time) const {
    const auto after =
        std::ranges::upper_bound(points_.begin() + 1, points_.end() - 1, time, {}, &Point::time);
    const Point& before = after[-1];
    return std::lerp(before.y, after->y,
                     std::clamp((time - before.time) / (after->time - before.time), 0.0, 1.0));
  }

  /// The mean vertical speeds over `seconds` before a point, and after it.
  [[nodiscard]] std::pair<double, double> speeds_at(const Point& point, double seconds) const {
    return {(point.y - height_at(point.time - seconds)) / seconds,
            (height_at(point.time + seconds) - point.y) / seconds};
  }

  /// Gravity only ever lowers the vertical speed. A leap in it is a take-off from a slope, a landing on one,
  /// or a second jump.
  [[nodiscard]] bool is_kick(const Point& point) const {
    constexpr double least_gain = 1;  // metres a second
    constexpr double least_ratio = 1.6;
    // Long enough that neither a repeated row nor rounding puts a speed far off.
    const double window = std::max(0.06, grain_);
    const auto [before, after] = speeds_at(point, window);
    const auto [slow, fast] = std::minmax({std::abs(before), std::abs(after)});
    if (after - before < least_gain + 1.5 * grain_ / window || fast < least_ratio * slow) return false;
    const auto gain_at = [&](const Point& other) {
      const auto [from, to] = speeds_at(other, window);
      return to - from;
    };
    const auto first = std::ranges::lower_bound(points_, point.time - 2 * window, {}, &Point::time);
    const auto last = std::ranges::upper_bound(points_, point.time + 2 * window, {}, &Point::time);
    return std::ranges::max_element(first, last, {}, gain_at)->row == point.row;
  }

  /// Whether a kick comes just after point `i` of the arc from `start` to `end`.
  [[nodiscard]] bool is_cut(std::size_t start, std::size_t i, std::size_t end) const {
    constexpr double shortest_seconds = 0.05;  // less is part of the take-off or the landing
    if (kicks_) return std::ranges::binary_search(*kicks_, points_[i + 1].row);
    const double to_an_end =
        std::min(points_[i].time - points_[start].time, points_[end].time - points_[i].time);
    return i >= start + 2 && i + 2 <= end && to_an_end >= shortest_seconds && is_kick(points_[i]);
  }

  void cut_at_kicks(std::size_t start, std::size_t end, std::vector<Arc>& found) const {
    for (std::size_t i = start + 1; i < end; ++i) {
      if (!is_cut(start, i, end)) continue;
      found.push_back(arc_through(std::span(points_).subspan(start, i + 1 - start)));
      start = i;
    }
    if (end > start) found.push_back(arc_through(std::span(points_).subspan(start, end + 1 - start)));
  }

  [[nodiscard]] Arc arc_through(std::span<const Point> points) const {
    const double rise = points.back().y - points.front().y;
    Arc arc{points[1].row,       points.back().row,  rise > 0,
            points.front().time, points.back().time, std::abs(rise)};
    arc.is_cut_off = arc.last == points_.back().row;
    for (std::size_t i = 1; i < points.size(); ++i) {
      const double step = std::abs(points[i].y - points[i - 1].y);
      if (step <= still_metres) continue;
      if (arc.steps++ == 0) arc.first = points[i].row;
      arc.largest_share = std::max(arc.largest_share, step / arc.metres);
    }
    if (arc.steps < 2) return arc;
    // The step at the ground's end may be partly on the ground.
    if (points.size() > 4) points = points.subspan(arc.rises ? 1 : 0, points.size() - 1);

    // The mean height in each quarter of the time. Their second difference is gravity's, and a parabola has
    // no third.
    constexpr int samples = 8;
    const double quarter = (points.back().time - points.front().time) / 4;
    std::array<double, 4> means{};
    for (int i = 0; i < 4 * samples; ++i)
      means[i / samples] += height_at(points.front().time + quarter * (i + 0.5) / samples) / samples;
    const auto [a, b, c, d] = means;
    arc.gravity = (b + c - a - d) / (2 * quarter * quarter);
    arc.gravity_error = grain_ / (4 * quarter * quarter);
    arc.distortion = (d - 3 * c + 3 * b - a) / std::copysign(arc.metres, rise);
    return arc;
  }

  std::vector<Point> points_;
  std::optional<std::vector<int>> kicks_;
  double grain_;
};

/// The first row of each kick. A force may take a few steps to build one up.
std::vector<int> kicks_of(const ActorTrace& actor) {
  constexpr double settling_seconds = 0.1;
  const Trace& trace = actor.trace;
  std::vector<int> kicks;
  std::optional<int> last_kick;
  std::optional<int> sank;
  for (int row = 1; row < trace.frames; ++row) {
    const bool grows = actor.body_at(row).height > actor.body_at(row - 1).height;
    if (actor.is_grounded(row) && (!actor.is_grounded(row - 1) || grows)) sank = row;
    if (!has_kick(actor, row)) continue;
    if (!last_kick || trace.seconds_between(*last_kick, row) > take_off_seconds) kicks.push_back(row);
    // The push out of the floor after a fast landing, or after standing up, is no part of a jump that follows
    // it.
    const bool is_push_out =
        actor.is_grounded(row) && sank && trace.seconds_between(*sank, row) <= settling_seconds;
    last_kick = is_push_out ? std::nullopt : std::optional(row);
  }
  return kicks;
}

}  // namespace

bool Arc::is_curved(double least_gravity) const {
  constexpr double least_seconds = 0.06;
  // Nobody holds a jump button for so long, so a longer rise that is no true parabola is a powered climb.
  constexpr double longest_held_seconds = 1.5;
  constexpr double parabola_distortion = 0.03;
  const double seconds = to - from;
  if (rises && seconds > longest_held_seconds && std::abs(distortion) > parabola_distortion) return false;
  return metres >= least_flight_metres && seconds >= least_seconds && !is_sudden() &&
         gravity >= least_gravity;
}

bool Arc::is_ballistic(double least_gravity) const {
  // Half of a bob looks like a fall.
  const bool is_small = metres < largest_bob_metres;
  const double least_distortion = is_small ? -0.04 : -0.1;
  return is_curved(least_gravity) && distortion >= least_distortion && !(is_small && is_cut_off);
}

bool Arc::is_free_flight() const {
  constexpr double sure_gravity = 4;  // metres a second squared
  constexpr double most_distortion = 0.15;
  return is_ballistic(sure_gravity) && distortion <= most_distortion;
}

bool has_kick(const ActorTrace& actor, int row) {
  constexpr float least_gain = 0.5F;  // metres a second
  const float before = row > 0 ? std::max(actor.vy[row - 1], 0.0F) : 0;
  return actor.vy[row] > before + least_gain;
}

std::vector<Arc> arcs_of(const Samples& heights, const std::vector<double>& seconds) {
  return Profile(heights, seconds, std::nullopt).arcs();
}

std::vector<Arc> arcs_of(const ActorTrace& actor) {
  std::vector<double> seconds(actor.trace.frames);
  for (int row = 1, shown = 0; row < actor.trace.frames; ++row) {
    // Between two fixed steps a body stays where it is, or another script moves it a little the other way.
    const bool is_between_steps =
        actor.vy[row] != 0 && (actor.y[row] - actor.y[row - 1]) * actor.vy[row] <= 0;
    if (is_between_steps && !has_kick(actor, row)) continue;
    seconds[row] = actor.trace.seconds_between(shown, row);
    shown = row;
  }
  return Profile(actor.y, seconds, kicks_of(actor)).arcs();
}

}  // namespace footfall
