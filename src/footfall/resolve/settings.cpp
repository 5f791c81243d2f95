#include <footfall/core/text.hpp>
#include <footfall/document/stored.hpp>
#include <footfall/resolve/resolve.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

std::vector<double> parts_of(Vec3 v) { return {widened(v.x), widened(v.y), widened(v.z)}; }

void add_level(const Level& level, Settings& settings) {
  settings.push_back(level.ground ? Setting{"world.ground", widened(*level.ground)}
                                  : Setting{"world.ground", false});
  for (std::size_t i = 0; i < level.boxes.size(); ++i) {
    const Box& box = level.boxes[i];
    const std::string prefix = fmt::format("world.boxes.{}.", i + 1);
    settings.push_back({prefix + "center", parts_of(box.center)});
    settings.push_back({prefix + "size", parts_of(box.size)});
    settings.push_back({prefix + "rotation", parts_of(box.rotation)});
    if (!box.name.empty()) settings.push_back({prefix + "name", box.name});
  }
}

void add_actor(const ActorPlan& actor, const std::string& prefix, const Description& description,
               Settings& settings) {
  settings.push_back({prefix + "controller", actor.controller});
  settings.push_back({prefix + "position", parts_of(actor.position)});
  settings.push_back({prefix + "yaw", widened(actor.yaw)});

  const auto add_body = [&](std::string_view key, float Body::* field) {
    settings.push_back({fmt::format("{}body.{}", prefix, key), widened(actor.body.*field), 0,
                        actor.body.*field == description.body.*field});
  };
  add_body("radius", &Body::radius);
  add_body("height", &Body::height);
  add_body("skin", &Body::skin);
  add_body("step", &Body::step);
  add_body("slope", &Body::slope);
  add_body("min_move", &Body::min_move);
  settings.push_back(
      {prefix + "body.air_step", actor.body.air_step, 0, actor.body.air_step == description.body.air_step});

  for (std::size_t i = 0; i < actor.tuning.size(); ++i) {
    const Parameter& parameter = description.tuning[i];
    Setting& setting = settings.emplace_back(Setting{prefix + "tuning." + parameter.name, actor.tuning[i], 0,
                                                     actor.tuning[i] == parameter.default_value});
    if (parameter.type == Parameter::Type::toggle) setting.value = actor.tuning[i] != 0;
    if (parameter.type == Parameter::Type::count) setting.value = static_cast<std::int64_t>(actor.tuning[i]);
  }
}

void add_camera(const Value& written, const CameraPlan& camera, Settings& settings) {
  flatten(*written.find("shots"), "camera.shots", settings);
  for (std::size_t i = 0; i < camera.shots.size(); ++i) {
    if (written.find("shots")->items[i].find("damping") != nullptr) continue;
    settings.push_back({fmt::format("camera.shots.{}.damping", i + 1), parts_of(camera.shots[i].damping)});
  }
  settings.push_back({"camera.look_height", widened(camera.look_height)});
  settings.push_back({"camera.radius", widened(camera.radius)});
  settings.push_back({"camera.blend", decimal(camera.blend_seconds) + "s"});
}

void add_recording(const Value& written, const Recording& recording, Settings& settings) {
  for (const Value& item : written.items) {
    if (item.key != "file" && item.key != "up" && item.key != "scale")
      flatten(item, "recording." + item.key, settings);
  }
  settings.push_back({"recording.up", recording.up});
  settings.push_back({"recording.scale", recording.scale.value_or(1)});
}

void add_sweep(const SweepPlan& sweep, Settings& settings) {
  for (std::size_t i = 0; i < sweep.axes.size(); ++i) {
    const Axis& axis = sweep.axes[i];
    settings.push_back(
        {fmt::format("sweep.{}.vary.{}", sweep.name, axis.key()), axis.text(), sweep.axis_rates[i]});
  }
  for (std::size_t i = 0; i < sweep.watch.size(); ++i) {
    settings.push_back({fmt::format("sweep.{}.watch.{}", sweep.name, i + 1), sweep.watch[i].name});
  }
}

}  // namespace

Settings settings_of(const Resolved& resolved, const Registry& registry) {
  const Value& document = resolved.document;
  const Scenario& scenario = resolved.scenario;
  Settings settings;
  // Times stay as they were written, so that a sweep of the rate gives the same frames from a replay.
  for (const char* key : {"description", "duration", "input", "events", "tolerance", "hazards"}) {
    if (const Value* value = document.find(key)) flatten(*value, key, settings);
  }
  settings.push_back(
      {"compare", std::string(compare_mode_names[static_cast<std::size_t>(scenario.compare)])});
  for (const SweepPlan& sweep : scenario.sweeps) add_sweep(sweep, settings);
  if (scenario.recording) {
    add_recording(*document.find("recording"), *scenario.recording, settings);
  } else {
    settings.push_back({"rate", std::int64_t{scenario.rate}});
    settings.push_back({"fixed_rate", std::int64_t{scenario.fixed_rate}});
    add_level(*scenario.level, settings);
    for (const ActorPlan& actor : scenario.actors) {
      const bool is_player = &actor == &scenario.actors.front();
      add_actor(actor, is_player ? "player." : "actor." + actor.name + ".",
                registry.describe(actor.controller), settings);
    }
    if (scenario.camera) add_camera(*document.find("camera"), *scenario.camera, settings);
  }
  std::ranges::sort(settings, {}, &Setting::key);
  return settings;
}

}  // namespace footfall
