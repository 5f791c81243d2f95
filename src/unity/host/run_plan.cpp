#include <footfall/core/text.hpp>

#include <unity/host/run_plan.hpp>

namespace footfall::unity {
namespace {

/// The body's keys, with the CharacterController's name for each.
constexpr std::array<std::pair<float Body::*, std::string_view>, 6> body_fields{
    {{&Body::radius, "radius"},
     {&Body::height, "height"},
     {&Body::skin, "skinWidth"},
     {&Body::step, "stepOffset"},
     {&Body::slope, "slopeLimit"},
     {&Body::min_move, "minMoveDistance"}}};

/// Only what differs from the saved values, since setting one calls OnValidate. They are in order of name, so
/// a reference is set before the fields of what it refers to.
std::vector<TunedValue> tuning_of(const Scenario& scenario, const GameDescription& game) {
  const ActorPlan& player = scenario.actors.front();
  const Description& description = *player.description;
  std::map<std::string, TunedValue> by_name;
  const auto set = [&](const std::string& name, std::string value, bool is_players) {
    by_name[name] = {name, std::move(value), is_players};
  };
  if (scenario.fixed_rate != scenario.game->fixed_rate)
    set("Time.fixedDeltaTime", decimal(1.0 / scenario.fixed_rate), false);
  if (scenario.pacing.max_step != Pacing().max_step)
    set("Time.maximumDeltaTime", decimal(scenario.pacing.max_step), false);
  for (const auto& [member, name] : body_fields) {
    if (player.body.*member != description.body.*member)
      set("CharacterController." + std::string(name), decimal(player.body.*member), true);
  }
  for (std::size_t i = 0; i < description.tuning.size(); ++i) {
    const Parameter& parameter = description.tuning[i];
    const bool is_players = game.tuning[i].is_players;
    if (parameter.type == Parameter::Type::text && player.texts[i] != parameter.default_text)
      set(parameter.name, player.texts[i], is_players);
    if (player.tuning[i] != parameter.default_value)
      set(parameter.name, decimal(player.tuning[i]), is_players);
  }
  std::vector<TunedValue> tuning;
  tuning.reserve(by_name.size());
  for (auto& [name, value] : by_name) tuning.push_back(std::move(value));
  return tuning;
}

ActorStart start_of(std::size_t index, const Scenario& scenario, const ActorDescription& described) {
  const ActorPlan& actor = scenario.actors[index];
  const Game::Member& usual = scenario.game->actors[index];
  const bool is_chosen = actor.position != usual.position || actor.yaw != usual.yaw;
  const bool gets_there = described.is_staged || (described.is_placed_by_game && scenario.game->level);
  ActorStart start{StartPose{actor.position, actor.yaw}, described.is_placed_by_game, described.state_path};
  if (gets_there && !is_chosen) start.start.reset();
  return start;
}

Level course_of(Level level) {
  for (std::size_t i = 0; i < level.boxes.size(); ++i) level.boxes[i].name = level.label_of(i);
  return level;
}

}  // namespace

Vec3 scene_start(const GameDescription& game) {
  const ActorDescription& player = game.actors.front();
  return player.is_staged ? Vec3{} : player.start.feet;
}

RunPlan run_plan(const Scenario& scenario, const GameDescription& game) {
  const Clock& clock = scenario.clock;
  RunPlan plan;
  plan.clock = {scenario.frames, clock.rate, clock.ticks_in(0) / clock.rate, clock.times};
  if (!scenario.game->level) {
    plan.course = course_of(*scenario.level);
    if (scenario.unity->components.empty() && !game.actors.front().is_staged)
      plan.scene_offset = scenario.actors.front().position - scene_start(game);
  }
  for (std::size_t i = 0; i < game.actors.size(); ++i)
    plan.actors.push_back(start_of(i, scenario, game.actors[i]));
  plan.tuning = tuning_of(scenario, game);
  for (const FoundControl& control : game.controls) plan.controls.push_back(control.binding);
  plan.input = scenario.input;
  plan.camera_yaw = scenario.camera_yaw;
  plan.pointer = scenario.pointer;
  for (const ScriptedMessage& message : scenario.messages)
    plan.messages.push_back({message.frame + message.delay_frames, message.actor, message.name});
  for (const StagedCall& call : scenario.unity->calls) {
    if (call.frame) plan.calls.push_back(call);
  }
  plan.checks_guesses = scenario.checks_guesses;
  if (scenario.probes) plan.code_changes = *scenario.probes;
  plan.leash = scenario.leash;
  return plan;
}

}  // namespace footfall::unity
