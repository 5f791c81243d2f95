#include <footfall/core/suggest.hpp>
#include <footfall/core/text.hpp>
#include <footfall/physics/world.hpp>
#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/keys.hpp>
#include <footfall/resolve/sections.hpp>
#include <footfall/trace/trace.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

double read_parameter(const Value& value, const Parameter& parameter) {
  if (parameter.type == Parameter::Type::toggle) return as_boolean(value) ? 1 : 0;
  if (parameter.type == Parameter::Type::count) return as_integer(value, parameter.range);
  if (parameter.unit == Unit::seconds) return as_seconds(value, parameter.range);
  return as_number(value, parameter.range, symbol_of(parameter.unit));
}

std::vector<double> read_tuning(const Value* table, const Description& description) {
  const std::vector<Parameter>& parameters = description.tuning;
  std::vector<double> tuning;
  tuning.reserve(parameters.size());
  for (const Parameter& parameter : parameters) tuning.push_back(parameter.default_value);
  if (table == nullptr) return tuning;
  for (const Value& item : as_table(*table).items) {
    const auto parameter = std::ranges::find(parameters, item.key, &Parameter::name);
    if (parameter == parameters.end()) {
      std::vector<std::string_view> names;
      names.reserve(parameters.size());
      for (const Parameter& known : parameters) names.emplace_back(known.name);
      refuse_key(item, description.name + " tuning", names);
    }
    tuning[static_cast<std::size_t>(parameter - parameters.begin())] = read_parameter(item, *parameter);
  }
  return tuning;
}

Body read_body(const Value* table, Body body, const Origin& actor) {
  if (table != nullptr) as_table(*table, "player.body");
  const auto read = [&](std::string_view key, float& field, Range range, std::string_view unit) {
    if (const Value* value = table != nullptr ? table->find(key) : nullptr)
      field = as_float(*value, range, unit);
    // The controller's own default may be at fault too.
    if (!(field >= static_cast<float>(range.min) && field <= static_cast<float>(range.max))) {
      actor.fail(fmt::format("the body's `{}` is out of range", key),
                 fmt::format("use {} to {} {}", range.min, range.max, unit));
    }
  };
  read("radius", body.radius, {0.001, 1000}, "m");
  read("height", body.height, {0.002, 2000}, "m");
  read("skin", body.skin, {0, 100}, "m");
  read("step", body.step, {0, 1000}, "m");
  read("slope", body.slope, {0, 90}, "deg");
  read("min_move", body.min_move, {0, 100}, "m");
  if (const Value* value = table != nullptr ? table->find("air_step") : nullptr)
    body.air_step = as_boolean(*value);
  if (body.height < 2 * body.radius) {
    (table != nullptr ? table->origin : actor)
        .fail(fmt::format("a body of radius {} cannot be {} high", body.radius, body.height),
              "make the height at least twice the radius");
  }
  return body;
}

void refuse_placement_in_box(const ActorPlan& actor, const Origin& origin, const Scenario& scenario) {
  const std::optional<std::size_t> index = scenario.world->box_holding(actor.body, actor.position);
  if (!index) return;
  const std::string& name = scenario.level->boxes[*index].name;
  origin.fail(fmt::format("`{}` starts inside box {}{}", actor.name, *index + 1,
                          name.empty() ? "" : " `" + name + "`"),
              "`position` is the feet: move them to the top of the box, or beside it");
}

ActorPlan read_actor(const Value& value, const Registry& registry, const Scenario& scenario) {
  refuse_stray_tuning(value, "player", value, registry);
  const Value& table = as_table(value, "player");
  const Value& controller = required(table, "controller", R"(controller = "walker")");
  if (registry.find(as_text(controller)) == nullptr) {
    controller.origin.fail(fmt::format("unknown controller `{}`", controller.text),
                           suggest(controller.text, registry.names()));
  }
  const Description& description = registry.describe(controller.text);
  ActorPlan actor;
  actor.name = table.key;
  actor.controller = controller.text;
  const Value* position = table.find("position");
  if (position != nullptr) actor.position = as_vec3(*position, coordinate_range, "m");
  if (const Value* yaw = table.find("yaw")) actor.yaw = as_float(*yaw, angle_range, "deg");
  actor.tuning = read_tuning(table.find("tuning"), description);
  actor.body = read_body(table.find("body"), description.body, table.origin);
  refuse_placement_in_box(actor, position != nullptr ? position->origin : table.origin, scenario);
  return actor;
}

}  // namespace

void refuse_stray_tuning(const Value& table, std::string_view path, const Value& actor,
                         const Registry& registry) {
  const Value* controller = actor.find("controller");
  if (controller == nullptr || registry.find(controller->text) == nullptr) return;
  const std::vector<std::string_view>& keys = keys_of(path);
  for (const Value& item : table.items) {
    const auto is_item = [&](const Parameter& known) { return split(known.name, '.')[0] == item.key; };
    if (std::ranges::count(keys, item.key) == 0 &&
        std::ranges::any_of(registry.describe(controller->text).tuning, is_item)) {
      throw UnknownKey(item.key_origin(), fmt::format("unknown key `{}`", item.key),
                       fmt::format("`{}` belongs under [{}{}.tuning]", item.key,
                                   actor.key == player_name ? "" : "actor.", actor.key));
    }
  }
}

void read_actors(const Value& root, const Registry& registry, Scenario& scenario) {
  const Value& player = required(root, "player", R"([player] with controller = "walker", or a [recording])");
  scenario.actors.push_back(read_actor(player, registry, scenario));
  const Value* others = root.find("actor");
  if (others == nullptr) return;
  if (as_table(*others).items.size() >= limits::actors) {
    others->origin.fail("past the limit of 256 actors, the player included", "remove some");
  }
  for (const Value& other : others->items) {
    require_identifier(other.key, other.key_origin());
    if (!other.is_table())
      refuse(other, "an actor's table", "give each actor a header of its own: [actor.orc]");
    if (is_standard_name(other.key)) {
      other.key_origin().fail(fmt::format("`{}` is a standard name", other.key),
                              "call the actor something else");
    }
    scenario.actors.push_back(read_actor(other, registry, scenario));
  }
}

}  // namespace footfall
