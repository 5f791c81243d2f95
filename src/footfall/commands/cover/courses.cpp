#include <footfall/commands/cover/courses.hpp>
#include <footfall/commands/cover/novelty.hpp>
#include <footfall/commands/cover/unlocks.hpp>
#include <footfall/core/math.hpp>
#include <footfall/core/text.hpp>
#include <footfall/files/toml/write_toml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace footfall {
namespace {

constexpr int longest_play_seconds = 10;
constexpr std::size_t most_props_tried = 24;
constexpr std::size_t most_props_kept = 4;

/// From where it is when `entry` starts, the player's furthest offset up, and its offset half a second later.
std::pair<float, Vec3> motion_after(const PlayEntry& entry, const Playground& ground,
                                    const Registry& registry) {
  const int rate = ground.pad.rate;
  try {
    const Trace trace = trace_of_run(ground.scenario_of({entry}, entry.start + 2 * rate), registry).trace;
    const ActorTrace player(trace, 0);
    const Vec3 start = player.position(entry.start - 1);
    const float highest = *std::max_element(player.y.begin() + entry.start, player.y.end());
    return {highest - start.y, player.position(entry.start + rate / 2) - start};
  } catch (const Error&) {
    return {};  // the search comes upon it again, and reports it
  }
}

std::optional<float> slope_limit_of(const ActorPlan& player) {
  constexpr Range likely_degrees{15, 85};
  for (std::size_t i = 0; i < player.tuning.size(); ++i) {
    const double value = player.tuning[i];
    const bool is_named = matches_glob("*slope*", lower_case(player.description->tuning[i].name));
    if (is_named && value >= likely_degrees.min && value <= likely_degrees.max)
      return static_cast<float>(value);
  }
  return std::nullopt;
}

Build build_of(const Playground& ground, int start, const Registry& registry) {
  const Gamepad& pad = ground.pad;
  const Body& body = ground.blank.actors.front().body;
  Build build{.radius = body.radius, .height = body.height + body.skin};
  build.slope_limit = slope_limit_of(ground.blank.actors.front());
  if (const Game* game = ground.blank.game.get()) {
    build.is_top_down = game->is_top_down;
    if (!game->wall_layer.empty()) build.wall_keys += ", layer = " + toml_string(game->wall_layer);
    if (!game->wall_tag.empty()) build.wall_keys += ", tag = " + toml_string(game->wall_tag);
  }
  Vec3 walk;
  for (std::size_t control = 0; control < pad.controls.size(); ++control) {
    const bool is_stick = pad.controls[control].is_stick;
    if (is_stick && control != pad.main_stick()) continue;
    for (const Vec2 value : is_stick ? std::vector{Vec2{0, 1}, Vec2{1, 0}} : std::vector{Vec2{1, 0}}) {
      const auto [rise, offset] = motion_after({{start, start + pad.rate, value}, control}, ground, registry);
      if (rise > build.jump && !is_stick) build.jump_control = control;
      build.jump = std::max(build.jump, rise);
      const bool walks = is_stick || pad.main_stick() == pad.controls.size();
      if (walks && length(flat(offset)) > 2 * length(walk)) walk = flat(offset);
    }
  }
  constexpr float least_jump = 0.1F;
  constexpr float most_body_heights = 8;
  build.jump =
      build.jump < least_jump ? build.height : std::min(build.jump, most_body_heights * build.height);
  build.is_side_on = build.is_top_down || std::abs(walk.x) > std::abs(walk.z);
  build.run_up = rounded_to(0.5F, std::max(0.8F * length(walk), 2 * body.radius) + body.radius);
  return build;
}

/// A game may fade in or count down. Its scenarios show when it listens.
int first_frame_of(const Subject& subject, int rate) {
  constexpr double least_seconds = 1.0 / 6;
  if (!subject.model().game) return frames_in(least_seconds, rate);
  std::optional<double> earliest;
  for (const Appearance& appearance : subject.appearances) {
    const Scenario& scenario = appearance.resolved->scenario;
    for (const InputTrack& track : scenario.input) {
      if (!track.empty())
        earliest = std::min(earliest.value_or(never), scenario.clock.time_of(track.front().start));
    }
  }
  // A shorter wait is for the body to settle, which half a second allows too.
  constexpr double shortest_countdown = 2;
  const double wait = earliest.value_or(0);
  return frames_in(wait >= shortest_countdown ? wait : std::clamp(wait, least_seconds, 0.5), rate);
}

/// Short plays that a hazard, a ladder, a pool or a one-way platform would answer to.
std::vector<Play> plays_beside_prop(const Gamepad& pad, const Build& build, int start, int end) {
  const int middle = start + pad.rate / 2;
  Play climb;
  Play drop;
  if (const std::size_t stick = pad.main_stick(); stick < pad.controls.size()) {
    climb = {{{start, middle, {0, 1}}, stick}, {{middle, end, {1, 0}}, stick}};
    drop = {{{start, end, {0, -1}}, stick}};
  }
  if (build.jump_control) drop.push_back({{middle, end, {1, 0}}, *build.jump_control});
  return {Play(), climb, drop};
}

}  // namespace

Courses::Courses(const Subject& subject, const Registry& registry)
    : first_frame(first_frame_of(subject, subject.casting->document.rate)), all{{"", "", "", 0}} {
  const std::string length =
      fmt::format("duration = {}\n", first_frame + longest_play_seconds * subject.casting->document.rate);
  flat = cast_in(*subject.casting, length, registry);
  Build build = build_of(Playground(flat, registry), first_frame, registry);
  build.has_aimed_camera =
      flat.scenario.game && subject.casting->fragment && !flat.scenario.camera_yaw.empty();
  is_side_on = build.is_side_on;
  std::ranges::move(courses_that_fit(build), std::back_inserter(all));
  const auto playground = [&](const Casting& casting, const Course& course) {
    const std::string input = course.aim.empty() ? "" : "[input]\n" + course.aim;
    return Playground(cast_in(casting, length + course.world + input, registry), registry);
  };

  // A wall brings out the most moves.
  Course locked = *std::ranges::find(all, "wall", &Course::name);
  locked.is_locked = true;
  Casting casting = *subject.casting;
  if (std::optional<Value> switches = unlocking_of(subject)) {
    Casting unlocked = casting.with(*switches);
    locked_plays = plays_of_locked_moves(playground(casting, locked), playground(unlocked, locked), build,
                                         first_frame, registry);
    if (!locked_plays.empty()) {
      unlocking = std::move(switches);
      casting = std::move(unlocked);
    }
  }
  for (const Course& course : all) grounds.push_back(playground(casting, course));
  if (!build.is_top_down) add_props(subject.code.props, casting, build, length, registry);
  if (!unlocking) return;
  grounds.push_back(playground(*subject.casting, locked));
  all.push_back(std::move(locked));
}

void Courses::add_props(const std::vector<Prop>& props, const Casting& casting, const Build& build,
                        const std::string& length, const Registry& registry) {
  if (props.empty()) return;
  const int end = first_frame + 2 * pad().rate;
  NoveltyTrial trial(plays_beside_prop(pad(), build, first_frame, end), end, registry);
  for (const Playground& ground : grounds) trial.shows_news(ground);
  // A scenario's list would take the place of the casting's.
  const bool may_stage = flat.scenario.unity->prefabs.empty();
  const std::size_t most_courses = all.size() + most_props_kept;
  for (const Prop& prop : props | std::views::take(most_props_tried)) {
    if (all.size() == most_courses || (!prop.prefab.empty() && !may_stage)) continue;
    Course course = course_around(prop, build);
    try {
      Playground ground(cast_in(casting, length + course.world, registry), registry);
      const bool has_same_controls =
          std::ranges::equal(ground.pad.controls, pad().controls, {}, &Control::name, &Control::name);
      if (!has_same_controls || !trial.shows_news(ground)) continue;
      grounds.push_back(std::move(ground));
      all.push_back(std::move(course));
    } catch (const Error&) {
      continue;  // it needs more of its scene
    }
  }
}

int Courses::frames_for(std::size_t course, const Play& play) const {
  const int last = std::max(pad().last_change(play), first_frame);
  const int half_second = std::max(pad().rate / 2, 1);
  const int settled = last + frames_in(all[course].seconds_to_settle, pad().rate);
  return std::min((settled + half_second / 2) / half_second * half_second, pad().frames);
}

}  // namespace footfall
