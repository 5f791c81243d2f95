#include <footfall/analysis/hazards/inspection.hpp>
#include <footfall/data/trace/grain.hpp>

namespace footfall {

int Inspection::frame_after(int frame, double seconds) const {
  int later = frame;
  while (later + 1 < trace.frames && !lasts(frame, later, seconds)) ++later;
  return later;
}

int Inspection::frame_before(int frame, double seconds) const {
  int earlier = frame;
  while (earlier > 0 && !lasts(earlier, frame, seconds)) --earlier;
  return earlier;
}

bool Inspection::is_near_ground(int frame, float metres) {
  if (level.is_known()) return level.has_ground_within(frame, metres);
  const Flight* flight = motion.flight_from(frame);
  return flight->start == 0 || std::abs(y[frame] - y[flight->start - 1]) < metres;
}

bool Inspection::jumps_within(int first, int last) const {
  const auto jump = std::ranges::lower_bound(motion.jumps, first, {}, &Jump::start);
  return jump != motion.jumps.end() && jump->start <= last;
}

bool Inspection::follows_press(int frame) const {
  return controls.presses_other(frame_before(frame, reaction_seconds), frame);
}

bool Inspection::follows_resize(int frame) const {
  for (int row = frame_before(frame, reaction_seconds); row < frame; ++row) {
    if (body_at(row).height != body_at(frame).height) return true;
  }
  return false;
}

bool Inspection::is_put_back(int frame) const {
  constexpr float pit_metres = 2;
  const std::size_t end = trace.events.first_from(frame + 1);
  for (std::size_t i = trace.events.first_from(frame_before(frame, reaction_seconds)); i < end; ++i) {
    const Event event = trace.events[i];
    if (event.actor == index && (event.kind == EventKind::enter || event.kind == EventKind::message))
      return true;
  }
  return !is_grounded(frame - 1) && vy[frame - 1] < 0 && y[frame] - y[frame - 1] > pit_metres;
}

bool Inspection::is_warp(int frame) const {
  return role_at(frame) == Role::other || role_at(frame - 1) == Role::other || follows_press(frame) ||
         follows_resize(frame) || is_put_back(frame);
}

Vec3 Inspection::grain() {
  if (!grain_) grain_ = level.is_known() ? Vec3{} : Vec3{grain_of(x), grain_of(y), grain_of(z)};
  return *grain_;
}

}  // namespace footfall
