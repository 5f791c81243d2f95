#include <footfall/core/time.hpp>
#include <footfall/document/document.hpp>
#include <footfall/document/stored.hpp>
#include <footfall/physics/world.hpp>
#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/recorded_input.hpp>
#include <footfall/resolve/resolve.hpp>
#include <footfall/resolve/sections.hpp>
#include <footfall/trace/trace.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

constexpr int newest_format = 1;

void check_format(const Value& root) {
  const Value* format = root.find("format");
  if (format != nullptr && as_integer(*format, {1, 1e9}) > newest_format) {
    format->origin.fail("this scenario was written for a newer footfall",
                        "upgrade footfall; this one reads format 1");
  }
}

int read_rate(const Value& root, std::string_view key, int default_value) {
  const Value* value = root.find(key);
  if (value == nullptr) return default_value;
  if (value->is_number() && (value->number < 1 || value->number > limits::rate)) {
    refuse(*value, "within the limit of 1 to 1,000 a second");
  }
  return as_integer(*value, {1, limits::rate});
}

/// The level that has only the default ground. Most scenarios use it, so they share one.
void use_empty_level(Scenario& scenario) {
  static const Level level;
  static const World world(level);
  // These own nothing, so threads do not contend for a reference count.
  scenario.level = {std::shared_ptr<const Level>(), &level};
  scenario.world = {std::shared_ptr<const World>(), &world};
}

void read_simulation(const Value& root, const Registry& registry, Scenario& scenario) {
  scenario.rate = read_rate(root, "rate", default_rate);
  scenario.fixed_rate = read_rate(root, "fixed_rate", scenario.fixed_rate);
  if (!scenario.world && root.find("world") == nullptr) use_empty_level(scenario);
  if (!scenario.world) {
    scenario.level = std::make_shared<const Level>(read_level(root.find("world")));
    scenario.world = std::make_shared<const World>(*scenario.level);
  }
  // A `duration` below a [table] is best reported there, as a key in the wrong place.
  const Value* duration = root.find("duration");
  scenario.frames = duration != nullptr ? frames_in(as_time(*duration), scenario.rate) : limits::frames;
  if (scenario.frames == 0) refuse(*duration, "one frame or more");
  if (scenario.frames > limits::frames) refuse(*duration, "within the limit of 10 million frames");

  read_actors(root, registry, scenario);
  const Description& player = registry.describe(scenario.actors.front().controller);
  scenario.input.resize(player.controls.size());
  if (const Value* input = root.find("input")) read_input(*input, player, scenario);
  if (const Value* events = root.find("events")) read_script(*events, scenario);
  if (const Value* camera = root.find("camera")) scenario.camera = read_camera(*camera, player);

  const Origin& length = required(root, "duration", R"(duration = "2s" at the top of the file)").origin;
  if (scenario.work() > limits::work) {
    length.fail("past the limit of 10^9 for actors x (frames + fixed steps)", "shorten the run");
  }
  if (trace_bytes(scenario, registry) > limits::trace_bytes) {
    length.fail("the trace would be past the limit of 2 GiB in memory",
                "shorten the run, or use fewer actors or presses");
  }
}

void read_subject(const Value& root, const Registry& registry, Scenario& scenario) {
  scenario.origin = root.origin;
  if (const Value* player = root.find("player")) refuse_stray_tuning(root, "", *player, registry);
  const Value* recording = as_table(root, "").find("recording");
  if (recording == nullptr) return read_simulation(root, registry, scenario);
  for (const std::string_view key : {"duration", "rate", "fixed_rate", "player", "actor", "world", "input",
                                     "input_file", "events", "camera"}) {
    if (const Value* value = root.find(key)) {
      throw UnknownKey(
          value->key_origin(), fmt::format("a scenario with a [recording] takes no `{}`", key),
          key == "rate" ? "move it under [recording]" : "remove it: the recording takes its place");
    }
  }
  scenario.recording = read_recording(*recording);
  scenario.compare = CompareMode::measurements;
}

void read_comparison(const Value& root, Scenario& scenario) {
  if (const Value* description = root.find("description")) scenario.description = as_text(*description);
  if (const Value* compare = root.find("compare")) {
    scenario.compare = static_cast<CompareMode>(as_choice(*compare, compare_mode_names));
  }
  if (const Value* tolerance = root.find("tolerance")) scenario.tolerance = read_tolerance(*tolerance);
  if (const Value* hazards = root.find("hazards")) {
    if (const Value* allow = as_table(*hazards, "hazards").find("allow"))
      scenario.allowed_hazards = read_mentions(*allow);
  }
}

void read_checks(const Value& root, Scenario& scenario) {
  if (const Value* tags = root.find("tags")) as_texts(*tags);  // `check` reads them from the document
  if (const Value* expect = root.find("expect")) scenario.expect = read_expectations(*expect, false);
  if (const Value* sweeps = root.find("sweep")) {
    for (const Value& sweep : as_table(*sweeps).items) scenario.sweeps.push_back(read_sweep(sweep));
  }
  const bool sweeps_expect =
      std::ranges::any_of(scenario.sweeps, [](const SweepPlan& s) { return !s.expect.empty(); });
  if (scenario.compare == CompareMode::none && scenario.expect.empty() && !sweeps_expect) {
    root.find("compare")->origin.fail("with no golden and no [expect], this scenario tests nothing",
                                      "add an [expect], or remove `compare`");
  }
}

void warn_of_distance(Scenario& scenario) {
  const auto is_far = [](Vec3 point) {
    return std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) > limits::precise_metres;
  };
  if (std::ranges::any_of(scenario.actors, is_far, &ActorPlan::position) ||
      std::ranges::any_of(scenario.level->boxes, is_far, &Box::center) ||
      is_far(upward(scenario.level->ground.value_or(0)))) {
    scenario.warnings.emplace_back(
        "beyond 2 km from the origin, float32 positions get coarse: move the scene nearer");
  }
}

}  // namespace

Resolved resolve(Value document, std::span<const Assignment> overrides, const Registry& registry) {
  // Overrides of input come after the recorded input that they may refer to, and the rest before it.
  const auto is_input = [](const Assignment& change) { return change.key.starts_with("input."); };
  for (const Assignment& change : overrides) {
    if (change.key == "include") change.value.origin.fail("`include` cannot be set", "edit the file instead");
    if (!is_input(change)) apply(change, document);
  }
  check_format(document);
  std::optional<Path> input_file;
  if (document.find("recording") == nullptr) {
    input_file = take_recorded_input(document, read_rate(document, "rate", default_rate));
  }
  for (const Assignment& change : overrides) {
    if (is_input(change)) apply(change, document);
  }

  Scenario scenario;
  read_subject(document, registry, scenario);
  read_comparison(document, scenario);
  read_checks(document, scenario);
  if (scenario.level) warn_of_distance(scenario);
  return {std::move(document), std::move(scenario), std::move(input_file)};
}

Scenario resolve_point(const Value& document, const Registry& registry, const Scenario* same_level) {
  Scenario scenario;
  if (same_level != nullptr) {
    scenario.level = same_level->level;
    scenario.world = same_level->world;
  }
  read_subject(document, registry, scenario);
  return scenario;
}

Value recording_document(const Path& csv) {
  const Origin origin{std::make_shared<const Source>(Source{text_of(csv), {}})};
  Value root{.origin = origin};
  root.put("recording", {.origin = origin})
      .put("file", {.kind = Value::Kind::text, .text = text_of(csv.filename()), .origin = origin});
  stamp_rate(root, default_rate);
  return root;
}

std::uint64_t trace_bytes(const Scenario& scenario, const Registry& registry) {
  constexpr std::uint64_t camera_channels = 5;
  constexpr std::uint64_t bytes_per_press = 320;  // its events and its measurements
  std::uint64_t presses = 0;
  std::uint64_t channels = 1 + (scenario.camera ? camera_channels : 0);  // one is camera_yaw
  for (const ActorPlan& actor : scenario.actors) {
    const Description& description = registry.describe(actor.controller);
    channels += standard_channels.size() + description.channels.size();
    if (&actor != &scenario.actors.front()) continue;
    for (std::size_t i = 0; i < description.controls.size(); ++i) {
      channels += description.controls[i].is_stick ? 2 : 1;
      presses += description.controls[i].is_stick ? 0 : scenario.input[i].size();
    }
  }
  return channels * sizeof(float) * static_cast<std::uint64_t>(scenario.frames) + presses * bytes_per_press;
}

Scenario outline_of(const Settings& settings, const std::string& file) {
  const Value root = unflatten(settings, file);
  Scenario scenario;
  scenario.origin = root.origin;
  read_comparison(root, scenario);
  if (root.find("recording") != nullptr) {
    scenario.recording.emplace();
  } else {
    scenario.level = std::make_shared<const Level>(read_level(root.find("world")));
  }
  return scenario;
}

}  // namespace footfall
