#include <footfall/core/suggest.hpp>
#include <footfall/core/text.hpp>
#include <footfall/data/inference/role_names.hpp>
#include <footfall/run/physics/world.hpp>

#include <fmt/format.h>
#include <unity/host/run_plan.hpp>
#include <unity/host/trace_builder.hpp>
#include <unity/host/unity_game.hpp>

#include <climits>

namespace footfall::unity {
namespace {

Parameter parameter_of(const TunableValue& saved) {
  using Type = Parameter::Type;
  const Json& value = saved.value;
  if (value.is_string()) return {saved.name, Type::text, Unit::none, 0, {}, value};
  if (value.is_boolean()) return {saved.name, Type::toggle, Unit::none, value == true ? 1.0 : 0.0, {0, 1}};
  if (saved.is_whole) return {saved.name, Type::count, Unit::none, value, {INT_MIN, INT_MAX}};
  return {saved.name, Type::number, Unit::none, value, Parameter::any_number};
}

void require_column_name(const std::string& name, const Value& table, std::string_view key) {
  if (is_identifier(name) && !is_standard_name(name) && name != "camera_yaw") return;
  table.origin_of(key).fail(fmt::format("`{}` cannot be the name of a column", name),
                            "use letters, digits and `_`, and none of footfall's own names");
}

std::vector<std::string> order_in(const Value& table) {
  const Value* given = table.find("order");
  if (given == nullptr) return {};
  std::vector<std::string> order;
  for (const Value& name : given->is_list() ? given->items : std::vector{*given}) {
    if (!name.is_text())
      name.origin.fail("`order` must be a script's name, or a list of them",
                       R"(write order = ["Player", "Gravity"])");
    order.push_back(name.text);
  }
  return order;
}

/// Unity leaves the order of waking open, and a game that works there has one in which nothing is null. So
/// while a script stops for want of one that is still asleep, that one is put first in `job`, and the job is
/// done again.
Reply ask_until_awake(WorkerPool& workers, Job& job, int avoided_worker) {
  constexpr std::size_t most_woken_early = 20;
  std::vector<std::string>& order = job.game->wake_order;
  for (std::size_t tries = 0;; ++tries) {
    Reply reply = workers.ask(job, avoided_worker);
    const std::optional<StopReport>& stop = reply.description ? reply.description->early_stop : reply.stop;
    if (!stop || stop->first.empty() || std::ranges::count(order, stop->first) > 0 ||
        tries == most_woken_early)
      return reply;
    order.insert(order.begin(), stop->first);
  }
}

}  // namespace

Job job_for(const UnityPlan& plan, const Value& table) {
  GamePlan game{.scene = plan.scene,
                .object = plan.object,
                .components = plan.components,
                .keeps_level = plan.level == UnityPlan::Colliders::scene,
                .state = plan.state,
                .controls = plan.controls,
                .order = order_in(table),
                .wake_order = plan.wake_order,
                .skip = plan.skip,
                .allow_errors = plan.allow_errors,
                .prefabs = plan.prefabs};
  for (const auto& [name, object] : plan.actors) game.actors.push_back({name, object});
  for (const auto& [name, path] : plan.channels) game.channels.push_back({name, path});
  for (const StagedCall& call : plan.calls) {
    if (!call.frame) game.boot_calls.push_back(call);
  }
  return {text_of(real_path(plan.project)), plan.encoding, std::move(game)};
}

UnityGame::UnityGame(const UnityPlan& plan, const Value& table, WorkerPool& workers)
    : workers_(workers), job_(job_for(plan, table)), table_(table), project_(plan.project) {
  Reply reply = ask_until_awake(workers, job_, 0);
  if (!reply.description) throw Stop(reply.stop.value(), project_, table);
  found_ = std::move(*reply.description);
  if (found_.early_stop) early_stop = Stop(*found_.early_stop, project_, table);

  fixed_rate = std::clamp(static_cast<int>(std::lround(1 / found_.fixed_step)), 1, 1000);
  is_top_down = found_.is_top_down;
  order = found_.order;
  files = found_.files;
  scripts = found_.scripts;
  components = found_.components;
  wall_layer = found_.wall_layer;
  wall_tag = found_.wall_tag;
  add_member(std::string(player_name), plan);
  for (const auto& [name, object] : plan.actors) {
    require_column_name(name, table, "actors");
    add_member(name, plan);
  }
  describe_player(plan);
  require_known_states(plan);
  if (plan.level == UnityPlan::Colliders::scene) keep_level();
}

void UnityGame::add_member(const std::string& name, const UnityPlan& plan) {
  const ActorDescription& actor = found_.actors[actors.size()];
  Member& member = actors.emplace_back(Member{name, {}, actor.start.feet, actor.start.yaw});
  if (plan.level == UnityPlan::Colliders::scenario && !actor.is_staged) {
    // The player starts at the origin, and the others on the same ground, where they were in relation to it.
    const Vec3 from_player = member.position - scene_start(found_);
    member.position = is_top_down ? from_player : flat(from_player);
    if (name == player_name) member.yaw = 0;
  }
  member.description.name = unity_controller;
  member.description.summary = fmt::format("the scripts of `{}`", actor.path);
  member.description.body = actor.body;
  for (const auto& [state, is_base] : actor.states) {
    const auto given = plan.roles.find(state);
    const Role role = given != plan.roles.end() ? given->second : role_in_name(state).value_or(Role::other);
    member.description.states.push_back({state, role, {}, is_base});
  }
}

void UnityGame::describe_player(const UnityPlan& plan) {
  Description& player = actors.front().description;
  for (const TunableValue& saved : found_.tuning) player.tuning.push_back(parameter_of(saved));
  for (const auto& [name, source] : plan.controls) require_column_name(name, table_, "controls");
  for (const FoundControl& control : found_.controls) {
    const bool is_free = is_identifier(control.name) && !is_standard_name(control.name);
    player.controls.push_back(
        {is_free ? control.name : "key_" + control.name, control.is_stick, control.source});
  }
  for (const auto& [name, path] : plan.channels) {
    require_column_name(name, table_, "channels");
    player.channels.push_back(name);
  }
  const std::string& state_path = found_.actors.front().state_path;
  player.state_source = state_path.empty() ? "motion" : state_path;
  player.inert = found_.inert;
}

void UnityGame::require_known_states(const UnityPlan& plan) const {
  std::vector<std::string_view> states;
  for (const ActorDescription& actor : found_.actors) {
    for (const PossibleState& state : actor.states) states.push_back(state.name);
  }
  for (const auto& [state, role] : plan.roles) {
    if (!states.empty() && std::ranges::count(states, state) == 0)
      table_.origin_of("roles").fail(fmt::format("there is no state `{}`", state), suggest(state, states));
  }
}

void UnityGame::keep_level() {
  std::erase_if(found_.boxes, [](const SceneBox& part) {
    return !(part.box.size.x * part.box.size.y * part.box.size.z > 0);
  });
  Level own{.ground = std::nullopt};
  for (const SceneBox& part : found_.boxes) own.boxes.push_back(part.box);
  level = std::make_shared<const Level>(std::move(own));
  world = std::make_shared<const World>(*level);
}

OwnCode UnityGame::own_code() const {
  if (scripts.empty()) return {};
  Job job = job_;
  job.probed = scripts;
  Reply reply = workers_.ask(job);
  if (!reply.own_code) throw Stop(reply.stop.value(), project_, table_);
  OwnCode code{std::move(reply.own_code->sites), reply.own_code->branches_left_out};
  code.props = std::move(reply.props);
  for (const TunableValue& saved : found_.tuning) {
    if (saved.field.empty() || saved.value.is_string()) continue;
    const bool is_read = std::ranges::count(reply.own_code->names, saved.field) > 0;
    if (is_read && saved.value == false) code.switches_off.push_back(saved.name);
    if (!saved.is_players) continue;
    if (is_read) {
      code.tuning.push_back(saved.name);
    } else {
      ++code.tuning_left_out;
    }
  }
  return code;
}

Trace UnityGame::run(const Scenario& scenario, std::vector<std::string>& notes) const {
  Job job = job_;
  if (scenario.probes) job.probed = scripts;
  RunPlan& plan = job.run.emplace(run_plan(scenario, found_));
  const Reply reply = ask_until_awake(workers_, job, scenario.avoided_process);
  if (!reply.record) throw Stop(reply.stop.value(), project_, table_);
  const RunRecord& record = *reply.record;
  if (record.frames < scenario.frames) throw Strayed{record.frames - 1};
  notes.insert(notes.end(), record.notes.begin(), record.notes.end());
  if (job.game->wake_order != scenario.unity->wake_order) {
    notes.push_back(fmt::format(
        R"(a script needs another to wake first, which Unity leaves open; ran it as wake_order = ["{}"])",
        join(job.game->wake_order, R"(", ")")));
  }

  const auto differs_with = [&](std::vector<InputTrack> input) -> std::optional<int> {
    plan.input = std::move(input);
    plan.checks_guesses = false;
    const Reply other = workers_.ask(job);
    if (other.record) return first_difference(record, *other.record);
    if (other.stop.value().is_timeout) throw Stop(*other.stop, project_, table_);
    return other.stop->frame;
  };
  Trace trace = build_trace(record, scenario, found_, differs_with);
  trace.process = reply.worker;
  return trace;
}

ScriptReport UnityGame::inspect(const Scenario& scenario, const InspectionPlan& plan) const {
  Job job = job_;
  job.run = run_plan(scenario, found_);
  job.inspect = plan;
  ScriptReport inspection = workers_.ask(job).inspection.value_or(ScriptReport());
  for (Deed& deed : inspection.deeds)
    deed.code = line_of(project_, deed.calls.front().file, deed.calls.front().line).text;
  return inspection;
}

}  // namespace footfall::unity
