#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/sections.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

// Every shot is followed on every frame, so these bound a frame's work.
constexpr std::size_t most_shots = 64;
constexpr std::size_t most_rail_points = 1000;

/// The named states and all the states inside them. A controller that declares none may report any.
std::vector<std::string> read_states(const Value& list, const Description& player) {
  std::vector<std::string> states = as_texts(list);
  if (states.empty()) refuse(list, "one state or more", "leave it out for a shot that always applies");
  if (player.states.empty()) return states;
  std::vector<std::string_view> names;
  for (const DeclaredState& state : player.states) {
    names.emplace_back(state.name);
    if (std::ranges::find(states, state.parent) != states.end()) states.push_back(state.name);
  }
  for (const Value& name : list.items) as_choice(name, names);
  return states;
}

Shot read_shot(const Value& value, const Description& player) {
  const Value& table = as_table(value, "camera.shots.*");
  Shot shot;
  shot.name = as_text(required(table, "name", R"(name = "follow")"));
  const Value* offset = table.find("offset");
  const Value* rail = table.find("rail");
  if ((offset == nullptr) == (rail == nullptr)) {
    table.origin.fail("a shot needs either an `offset` or a `rail`",
                      "write offset = [0, 2, -4] to follow the player");
  }
  if (offset != nullptr) {
    shot.offset = as_vec3(*offset, coordinate_range, "m");
  } else {
    for (const Value& point : as_list(*rail, "[[-5, 3, 0], [5, 3, 0]]")) {
      shot.rail.push_back(as_vec3(point, coordinate_range, "m"));
    }
    if (shot.rail.empty() || shot.rail.size() > most_rail_points) refuse(*rail, "1 to 1,000 points");
  }
  if (const Value* damping = table.find("damping")) shot.damping = as_vec3(*damping, {0, 3600}, "s");
  if (const Value* states = table.find("states")) shot.states = read_states(*states, player);
  return shot;
}

}  // namespace

CameraPlan read_camera(const Value& table, const Description& player) {
  CameraPlan camera;
  as_table(table, "camera");
  if (const Value* height = table.find("look_height"))
    camera.look_height = as_float(*height, {-1000, 1000}, "m");
  if (const Value* radius = table.find("radius")) camera.radius = as_float(*radius, {0, 1000}, "m");
  if (const Value* blend = table.find("blend")) camera.blend_seconds = as_time(*blend);

  constexpr std::string_view example = R"(shots = [{ name = "follow", offset = [0, 2, -4] }])";
  const Value& shots = required(table, "shots", example);
  if (as_list(shots, example).empty() || shots.items.size() > most_shots) refuse(shots, "1 to 64 shots");
  for (const Value& value : shots.items) {
    Shot shot = read_shot(value, player);
    if (shot.name.empty() || std::ranges::count(camera.shots, shot.name, &Shot::name) > 0) {
      value.origin.fail(fmt::format("the shot name `{}` is empty or taken", shot.name), "rename it");
    }
    camera.shots.push_back(std::move(shot));
  }
  return camera;
}

}  // namespace footfall
