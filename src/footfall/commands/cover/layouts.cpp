#include <footfall/commands/cover/layouts.hpp>
#include <footfall/commands/cover/wording.hpp>
#include <footfall/core/math.hpp>
#include <footfall/core/text.hpp>
#include <footfall/files/toml/write_toml.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace footfall {
namespace {

std::string list_text(Vec3 v) {
  const auto number = [](float part) { return decimal(std::round(double{part} * 1000) / 1000 + 0.0); };
  return fmt::format("[{}, {}, {}]", number(v.x), number(v.y), number(v.z));
}

/// Writes a `[world]`. Its vectors are [across, up, ahead], whichever way the player walks.
class WorldWriter {
 public:
  explicit WorldWriter(const Build& build) : is_side_on_(build.is_side_on), wall_keys_(build.wall_keys) {}

  /// `tilt` is in degrees, and raises the end that is ahead.
  WorldWriter& box(std::string_view name, Vec3 center, Vec3 size, float tilt = 0) {
    const Vec3 rotation = is_side_on_ ? Vec3{0, 0, tilt} : Vec3{-tilt, 0, 0};
    const std::string keys = tilt == 0 ? "" : ", rotation = " + list_text(rotation);
    return box_with(name.ends_with("wall") ? keys + wall_keys_ : keys, name, center, size);
  }

  /// Each of `keys` comes after a comma.
  WorldWriter& box_with(std::string_view keys, std::string_view name, Vec3 center, Vec3 size) {
    boxes_ += fmt::format("  {{ name = {}, center = {}, size = {}{} }},\n", toml_string(name),
                          list_text(turned(center)), list_text(turned(size)), keys);
    return *this;
  }

  [[nodiscard]] std::string text(float ground = 0) const {
    return fmt::format("[world]\n{}boxes = [\n{}]\n", ground == 0 ? "" : "ground = " + decimal(ground) + '\n',
                       boxes_);
  }

 private:
  [[nodiscard]] Vec3 turned(Vec3 v) const { return is_side_on_ ? Vec3{v.z, v.y, v.x} : v; }

  bool is_side_on_;
  std::string wall_keys_;
  std::string boxes_;
};

/// Of what lies across the player's way.
float breadth_of(const Build& build) { return build.is_side_on ? 2 : 8 * build.run_up; }

std::string pillar_world(const Build& build, float drop) {
  const float width = 2 * build.run_up;
  return WorldWriter(build)
      .box("ledge", {0, -drop / 2, 0}, {build.is_side_on ? 2 : width, drop, width})
      .text(-drop);
}

std::string wall_world(const Build& build) {
  const float height = rounded_to(2, 5 * build.jump + 2 * build.height);
  const Vec3 size{breadth_of(build), height, 1};
  WorldWriter world(build);
  world.box("wall", {0, height / 2, build.run_up + 0.5F}, size);
  return world.box("back_wall", {0, height / 2, -build.run_up - 0.5F}, size).text();
}

/// Narrow enough for a wall run.
std::string corridor_world(const Build& build) {
  const float height = rounded_to(2, 3 * build.jump + 2 * build.height);
  const float side = rounded_to(0.05F, build.radius + 0.65F);
  const float length = 24 * build.run_up;
  WorldWriter world(build);
  world.box("right_wall", {side, height / 2, length / 2 - build.run_up}, {1, height, length});
  return world.box("left_wall", {-side, height / 2, -length / 2 - build.run_up}, {1, height, length}).text();
}

/// One to jump into, and ahead of it one to duck under.
std::string ceiling_world(const Build& build) {
  const float high = rounded_to(0.05F, 1.1F * build.height + build.jump / 2);
  const float low = rounded_to(0.05F, 0.8F * build.height);
  const float length = 6 * build.run_up;
  WorldWriter world(build);
  world.box("ceiling", {0, high + 0.5F, 0}, {breadth_of(build), 1, 2 * build.run_up});
  return world.box("low_roof", {0, low + 1, build.run_up + length / 2}, {breadth_of(build), 2, length})
      .text();
}

/// Behind the player is a block that it can only just get on to.
std::string steps_world(const Build& build) {
  const float rise = rounded_to(0.05F, build.height / 9);
  const float tread = rounded_to(0.5F, 2 * build.radius);
  const float block = rounded_to(0.1F, 0.8F * build.jump);
  WorldWriter world(build);
  for (const float step : {1.0F, 2.0F, 3.0F}) {
    world.box(fmt::format("step{}", step), {0, step * rise / 2, build.run_up + (step - 0.5F) * tread},
              {breadth_of(build), step * rise, tread});
  }
  return world.box("block", {0, block / 2, -2 * build.run_up}, {breadth_of(build), block, 2 * build.run_up})
      .text();
}

/// A slab that rises from the end of the run-up. `way` is 1 for ahead, and -1 for behind.
void add_ramp(std::string_view name, float degrees, float way, const Build& build, WorldWriter& world) {
  const float length = 6 * build.run_up;
  const float sine = direction_of(degrees).x;
  const float cosine = direction_of(degrees).z;
  // It is sunk by half its thickness, so that its top meets the ground.
  const Vec3 center{0, rounded_to(0.05F, (length * sine - cosine) / 2 - 0.05F),
                    way * rounded_to(0.05F, build.run_up + (length * cosine + sine) / 2)};
  world.box(name, center, {breadth_of(build), 1, length}, way * degrees);
}

/// One to walk up ahead, and one that is too steep behind.
std::string ramp_world(const Build& build) {
  WorldWriter world(build);
  add_ramp("ramp", build.slope_limit ? std::round(0.95F * *build.slope_limit) : 30, 1, build, world);
  add_ramp("steep_ramp", build.slope_limit ? std::round(1.05F * *build.slope_limit) : 60, -1, build, world);
  return world.text();
}

/// Ahead, a gentle ramp runs into a roof. Behind is a wall that leans back.
std::string cave_world(const Build& build) {
  WorldWriter world(build);
  add_ramp("ramp", 20, 1, build, world);
  const float roof = rounded_to(0.05F, build.height + 0.4F * build.run_up);
  world.box("roof", {0, roof + 0.5F, 3 * build.run_up}, {breadth_of(build), 1, 3 * build.run_up});
  add_ramp("cliff", 82, -1, build, world);
  return world.text();
}

/// Its slope changes under the player's feet, on the way up and down again.
std::string hill_world(const Build& build) {
  constexpr float thickness = 0.2F;
  WorldWriter world(build);
  Vec3 foot{0, 0, build.run_up};
  for (const auto& [name, degrees] :
       {std::pair("gentle", 15.0F), {"steep", 40.0F}, {"top", 0.0F}, {"down", -25.0F}, {"foot", -30.0F}}) {
    const Vec3 along{0, direction_of(degrees).x, direction_of(degrees).z};
    const Vec3 into{0, -along.z, along.y};
    const Vec3 center = foot + along * (build.run_up / 2) + into * (thickness / 2);
    world.box(name, center, {breadth_of(build), thickness, build.run_up}, degrees);
    foot = foot + along * build.run_up;
  }
  return world.text();
}

std::string room_world(const Build& build) {
  const float reach = rounded_to(0.5F, build.run_up + build.height) + 0.5F;
  WorldWriter world(build);
  world.box("right_wall", {0, 0, reach}, {1, 2 * reach, 1})
      .box("left_wall", {0, 0, -reach}, {1, 2 * reach, 1});
  return world.box("top_wall", {0, reach, 0}, {1, 1, 2 * reach}).text();
}

/// The ground is at `ground`, and the prefab's trigger stands on the origin or its solid hangs from it.
std::string prefab_world(const Prop& prop, float ground) {
  const Box& box = prop.box;
  const Vec3 center = upward(box.kind == BoxKind::trigger ? box.size.y / 2 : -box.size.y / 2);
  return fmt::format("[world]\nground = {}\n\n[[unity.prefabs]]\npath = {}\nposition = {}\n", decimal(ground),
                     toml_string(prop.prefab), list_text(center - box.center));
}

std::string object_world(const Prop& prop) {
  const std::string name = toml_key(snake_case_of(prop.box.name));
  return fmt::format("[unity.actors]\n{0} = {1}\n\n[actor.{0}]\nposition = [0, 0, 0]\n", name,
                     toml_string(prop.object));
}

std::string stand_in_world(const Box& like, const Build& build, float ground) {
  std::string keys;
  if (like.kind != BoxKind::solid)
    keys += like.kind == BoxKind::trigger ? ", trigger = true" : ", one_way = true";
  if (!like.layer.empty()) keys += ", layer = " + toml_string(like.layer);
  if (!like.tag.empty()) keys += ", tag = " + toml_string(like.tag);
  constexpr float thickness = 0.2F;
  const float height = like.kind == BoxKind::trigger ? rounded_to(1, 2 * build.height) : -thickness;
  const Vec3 size{build.is_side_on ? 2 : 2 * build.run_up, std::abs(height), 2 * build.run_up};
  return WorldWriter(build).box_with(keys, snake_case_of(like.name), upward(height / 2), size).text(ground);
}

}  // namespace

float rounded_to(float step, float metres) { return std::max(std::round(metres / step), 1.0F) * step; }

std::vector<Course> courses_that_fit(const Build& build) {
  if (build.is_top_down) return {{"wall", "Among walls", room_world(build)}};
  std::vector<Course> courses{
      {"ledge", "On a ledge", pillar_world(build, rounded_to(1, build.jump + build.height / 2))},
      {"wall", "Between two walls", wall_world(build)},
      {"drop", "Above a long drop", pillar_world(build, rounded_to(10, 10 * (build.jump + build.height))), 1,
       3.5},
      {"ceiling", "Under a ceiling", ceiling_world(build), 1.5},
      {"steps", "At some steps", steps_world(build), 2},
      {"ramp", "Between two ramps", ramp_world(build), 2},
      {"hill", "At a hill", hill_world(build), 2, 3},
      {"cave", "Between a cave and a cliff", cave_world(build), 2}};
  if (build.is_side_on) return courses;
  courses.push_back({"side_wall", "Beside a wall", corridor_world(build)});
  if (build.has_aimed_camera) {
    courses.push_back({.name = "camera",
                       .where = "With the camera turned",
                       .world = "",
                       .aim = "camera_yaw = [{ at = 0, value = 120 }]\n"});
  }
  return courses;
}

Course course_around(const Prop& prop, const Build& build) {
  const Box& box = prop.box;
  const bool is_trigger = box.kind == BoxKind::trigger;
  // A tall prefab, such as a ladder, must not be buried.
  const float ground = is_trigger ? 0 : -std::max(rounded_to(0.5F, 0.6F * build.jump), box.size.y);
  const std::string world = !prop.prefab.empty()   ? prefab_world(prop, ground)
                            : !prop.object.empty() ? object_world(prop)
                                                   : stand_in_world(box, build, ground);
  return {snake_case_of(box.name), fmt::format("{} the {}", is_trigger ? "At" : "On", box.name), world};
}

}  // namespace footfall
