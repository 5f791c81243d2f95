#include <footfall/analysis/motion/motion.hpp>
#include <footfall/data/trace/controls.hpp>

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

/// How long after its jump state has ended a body may still leave the ground by that jump. A rigid body
/// moves only at the next fixed step.
constexpr double take_off_grace_seconds = 0.1;

/// A controller with a ground ray or probe may land and jump again without touching the ground. These are the
/// lowest rows of such landings.
std::vector<int> rebounds_of(const ActorTrace& actor, const std::vector<Visit>& visits) {
  std::vector<int> rebounds;
  bool was_in_air_state = false;
  const Visit* landed = nullptr;
  for (const Visit& visit : visits) {
    if (visit.role == Role::ground || visit.role == Role::land) {
      if (was_in_air_state) landed = &visit;
    } else if (const Visit* stay = std::exchange(landed, nullptr);
               stay != nullptr && visit.role == Role::jump) {
      const bool came_down = stay->start > 0 && actor.vy[stay->start - 1] < 0;
      const auto last = actor.grounded.begin() + visit.start + 1;
      if (came_down && actor.trace.seconds_between(stay->start, visit.start) <= take_off_grace_seconds &&
          std::find(actor.grounded.begin() + stay->start - 1, last, 1.0F) == last)
        rebounds.push_back(actor.y[visit.start] > actor.y[visit.start - 1] ? visit.start - 1 : visit.start);
    }
    was_in_air_state = visit.role == Role::jump || visit.role == Role::fall;
  }
  return rebounds;
}

std::vector<Flight> flights_of(const ActorTrace& actor, const std::vector<Visit>& visits) {
  const std::vector<int> rebounds = rebounds_of(actor, visits);
  auto rebound = rebounds.begin();
  std::vector<Flight> flights;
  const int frames = actor.trace.frames;
  for (int frame = 0; frame < frames; ++frame) {
    if (actor.is_grounded(frame)) continue;
    rebound = std::upper_bound(rebound, rebounds.end(), frame);
    const int latest_end = rebound == rebounds.end() ? frames : *rebound;
    Flight flight{frame, frame, frame};
    for (; flight.end < latest_end && !actor.is_grounded(flight.end); ++flight.end) {
      if (actor.rise(flight.top, flight.end) > 0) flight.top = flight.end;
    }
    flights.push_back(flight);
    frame = flight.end - 1;
  }
  return flights;
}

std::optional<int> landing_of(const Flight& flight, const Trace& trace) {
  return flight.end < trace.frames ? std::optional(flight.end) : std::nullopt;
}

/// Whether the kick of `take_off` is over, and something speeds it upward again near `frame`.
bool is_kicked_again(const ActorTrace& actor, int take_off, int frame) {
  constexpr float least_gain = 0.1F;  // metres a second
  const auto is_near = [&](int row) {
    return std::abs(row - frame) <= 1 ||
           std::abs(actor.trace.seconds_between(frame, row)) <= take_off_grace_seconds;
  };
  int row = frame;
  while (row > take_off + 1 && is_near(row - 1)) --row;
  bool has_slowed = !is_near(take_off);
  for (row = std::max(row, take_off + 1); row < actor.trace.frames && is_near(row); ++row) {
    // A landing also stops a fall, and may push the body back up.
    const bool rises_freely = actor.vy[row] > 0 && !actor.is_grounded(row);
    if (has_slowed && rises_freely && actor.vy[row] > actor.vy[row - 1] + least_gain) return true;
    has_slowed = has_slowed || actor.vy[row] <= actor.vy[row - 1];
  }
  return false;
}

/// With no new press, what sped the body upward was a wall or an edge that it met.
bool has_one_press(const ActorTrace& actor, const Visit& earlier, const Visit& visit) {
  const Controls controls(actor);
  return controls.has_buttons() && !controls.presses_jump(earlier.start, visit.start) &&
         !controls.presses_other(earlier.start, visit.start);
}

/// Whether a jump state is only a later part of the jump that `earlier` holds: InFlight after Jumping, or
/// Jump again after an attack in the air.
bool is_same_jump(const ActorTrace& actor, const Motion& motion, const Visit& earlier, const Visit& visit) {
  const bool follows_at_once = earlier.end == visit.start;
  if (follows_at_once && visit.state == (&visit)[-1].state) return false;
  const Flight* flight = motion.flight_from(earlier.start);
  if (flight == nullptr || flight->start >= visit.start) return follows_at_once;
  if (flight->end <= visit.start || flight->start > earlier.end) return false;
  return !is_kicked_again(actor, std::max(flight->start, earlier.start), visit.start) ||
         (follows_at_once && has_one_press(actor, earlier, visit));
}

/// For each jump, one visit that spans all its states.
std::vector<Visit> jump_visits_of(const ActorTrace& actor, const Motion& motion) {
  std::vector<Visit> jumps;
  for (const Visit& visit : motion.visits) {
    if (visit.role != Role::jump) continue;
    if (!jumps.empty() && is_same_jump(actor, motion, jumps.back(), visit)) {
      jumps.back().end = visit.end;
    } else {
      jumps.push_back(visit);
    }
  }
  return jumps;
}

Jump jump_of(const ActorTrace& actor, const Motion& motion, const Visit& visit, int next_jump) {
  Jump jump{visit.start};
  const Flight* flight = motion.flight_from(visit.start);
  if (flight == nullptr) return jump;
  const int take_off = std::max(flight->start, visit.start);
  const bool is_in_time =
      take_off <= visit.end || actor.trace.seconds_between(visit.start, take_off) <= take_off_grace_seconds;
  if (!is_in_time || take_off >= next_jump) return jump;

  jump.take_off = take_off;
  jump.landing = landing_of(*flight, actor.trace);
  int apex = visit.start;
  for (int row = apex + 1; row < std::min(flight->end, next_jump); ++row) {
    if (actor.rise(apex, row) > 0) apex = row;
  }
  jump.height = std::max(actor.rise(visit.start - 1, apex), 0.0F);
  if (jump.height > 0) jump.apex = apex;
  return jump;
}

/// The flight that a fall state belongs to.
const Flight* flight_of(const Motion& motion, const Visit& visit) {
  // A fall that is entered early in the frame of a landing belongs to the flight that ends there.
  const Flight* flight = motion.flight_from(visit.start - 1);
  return flight != nullptr && flight->start <= visit.end ? flight : nullptr;
}

/// Whether a fall state only takes over from another, in the same flight. `visit` is not the first.
bool is_same_fall(const Motion& motion, const Visit& visit) {
  const Visit& before = (&visit)[-1];
  const Flight* flight = flight_of(motion, visit);
  return before.role == Role::fall && flight != nullptr && flight == flight_of(motion, before);
}

bool opens_with_jump(const Motion& motion) {
  const auto later = std::ranges::upper_bound(motion.visits, 0, {}, &Visit::start);
  return std::ranges::count(motion.visits.begin(), later, Role::jump, &Visit::role) > 0;
}

Fall fall_of(const ActorTrace& actor, const Motion& motion, const Visit& visit) {
  Fall fall{visit.start, visit.is_entry && actor.trace.actors[actor.index].has_own_states};
  const Flight* flight = flight_of(motion, visit);
  if (flight == nullptr) return fall;
  fall.flight = *flight;
  fall.landing = landing_of(*flight, actor.trace);
  fall.begins_after = flight->start;
  // Only jumps that came before this fall have been found so far.
  if (!motion.jumps.empty() && motion.jumps.back().take_off >= flight->start) {
    fall.follows_jump = true;
    if (motion.jumps.back().apex) fall.begins_after = motion.jumps.back().apex;
  } else if (flight->start == 0 && opens_with_jump(motion)) {
    // That jump is not counted, but its apex is seen.
    fall.begins_after = flight->top;
  }
  return fall;
}

void find_recoveries(const ActorTrace& actor, std::vector<Fall>& falls) {
  int frame = 0;  // never goes back, so that many falls cost one pass
  for (Fall& fall : falls) {
    if (!fall.landing) continue;
    // A rebound may leave its ground state by the row of the landing.
    if (!actor.is_grounded(*fall.landing)) {
      fall.recovered = fall.landing;
      continue;
    }
    frame = std::max(frame, *fall.landing);
    while (frame < actor.trace.frames && actor.role_at(frame) != Role::ground) ++frame;
    if (frame < actor.trace.frames) fall.recovered = frame;
  }
}

}  // namespace

const Flight* Motion::flight_from(int frame) const {
  const auto flight = std::ranges::upper_bound(flights, frame, {}, &Flight::end);
  return flight == flights.end() ? nullptr : &*flight;
}

std::vector<Visit> visits_of(const ActorTrace& actor) {
  std::vector<Visit> visits;
  for (const Event event : actor.trace.events) {
    if (event.actor != actor.index || event.kind != EventKind::transition) continue;
    const bool goes_on = !visits.empty() && event.to == event.from &&
                         (event.role != visits.back().role || event.reason == take_off_reason);
    if (!visits.empty()) visits.back().end = event.frame;
    visits.push_back({event.to, event.role, event.frame, actor.trace.frames, !goes_on});
  }
  return visits;
}

Motion motion_of(const ActorTrace& actor) {
  Motion motion{visits_of(actor), {}, {}, {}};
  motion.flights = flights_of(actor, motion.visits);
  const std::vector<Visit> jumps = jump_visits_of(actor, motion);
  auto jump = jumps.begin();
  for (const Visit& visit : motion.visits) {
    // What is under way on the first row is not counted, as its beginning was not seen.
    if (visit.role == Role::jump && jump != jumps.end() && jump->start == visit.start) {
      const int next_start = jump + 1 == jumps.end() ? actor.trace.frames : jump[1].start;
      if (visit.start > 0) motion.jumps.push_back(jump_of(actor, motion, *jump, next_start));
      ++jump;
    } else if (visit.role == Role::fall && visit.start > 0 && !is_same_fall(motion, visit)) {
      motion.falls.push_back(fall_of(actor, motion, visit));
    }
  }
  find_recoveries(actor, motion.falls);
  return motion;
}

float horizontal_distance(const ActorTrace& actor, int from, int to) {
  return length(actor.horizontal(actor.position(to) - actor.position(from)));
}

}  // namespace footfall
