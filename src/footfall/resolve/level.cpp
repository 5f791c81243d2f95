#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/sections.hpp>

#include <fmt/core.h>

#include <set>

namespace footfall {
namespace {

Box read_box(const Value& value) {
  const Value& table = as_table(value, "world.boxes.*");
  const Value& size = required(table, "size", "size = [1, 1, 1]");
  Box box{as_vec3(required(table, "center", "center = [0, 0.5, 0]"), coordinate_range, "m"),
          as_vec3(size, {0, 2 * limits::coordinate_metres}, "m")};
  if (box.size.x == 0 || box.size.y == 0 || box.size.z == 0) refuse(size, "above 0 on every axis");
  if (const Value* rotation = table.find("rotation")) box.rotation = as_vec3(*rotation, angle_range, "deg");
  if (const Value* name = table.find("name")) box.name = as_text(*name);
  return box;
}

}  // namespace

Level read_level(const Value* world) {
  Level level;
  if (world == nullptr) return level;
  if (const Value* ground = as_table(*world, "world").find("ground")) {
    if (ground->kind == Value::Kind::boolean && ground->number == 0) {
      level.ground.reset();
    } else if (ground->is_number()) {
      level.ground = as_float(*ground, coordinate_range, "m");
    } else {
      refuse(*ground, "a height, or false for no ground");
    }
  }
  if (const Value* boxes = world->find("boxes")) {
    const std::span<const Value> list = as_list(*boxes, "[{ center = [0, 1, 0], size = [4, 2, 4] }]");
    if (list.size() > limits::boxes)
      boxes->origin.fail("past the limit of 200,000 boxes", "merge or remove some");
    level.boxes.reserve(list.size());
    std::set<std::string_view> names;
    for (const Value& box : list) {
      level.boxes.push_back(read_box(box));
      if (const Value* name = box.find("name"); name != nullptr && !names.insert(name->text).second) {
        name->origin.fail(fmt::format("two boxes are named `{}`", name->text), "rename one of them");
      }
    }
  }
  return level;
}

}  // namespace footfall
