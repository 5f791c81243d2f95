#include <footfall/core/math.hpp>
#include <footfall/data/inference/role_names.hpp>
#include <footfall/data/inference/states.hpp>
#include <footfall/run/geometry/path.hpp>
#include <footfall/run/sim/camera.hpp>
#include <footfall/run/sim/channels.hpp>
#include <footfall/run/sim/stage.hpp>

#include <fmt/format.h>
#include <unity/host/changed_level.hpp>
#include <unity/host/floating_body.hpp>
#include <unity/host/trace_builder.hpp>

#include <cstring>

namespace footfall::unity {
namespace {

using Kind = GameEvent::Kind;

/// A body that stands up just after its take-off reaches the floor again, but has not landed.
void keep_rising_body_in_air(std::vector<Sample>& rows) {
  bool has_grown = false;
  for (std::size_t frame = 1; frame < rows.size(); ++frame) {
    const Sample& before = rows[frame - 1];
    Sample& row = rows[frame];
    const bool rises = (before.touching & Sample::below) == 0 && before.velocity.y > 0 && row.velocity.y > 0;
    has_grown = rises && (has_grown || row.height > before.height) && (row.touching & Sample::below) != 0;
    if (has_grown) row.touching &= ~std::uint32_t{Sample::below};
  }
}

class TraceBuilder {
 public:
  TraceBuilder(const RunRecord& record, const Scenario& scenario, const GameDescription& game)
      : record_(record), scenario_(scenario), game_(game) {}

  Trace build(const DiffersWith& differs_with) && {
    trace_.frames = scenario_.frames;
    static_cast<Clock&>(trace_) = scenario_.clock;
    trace_.errors = record_.errors;
    trace_.late_files = record_.late_files;
    trace_.may_have_placed = record_.has_placed;
    trace_.unrecorded = {std::string(name_of(EventKind::link)), std::string(name_of(EventKind::hit))};
    if (scenario_.moving_boxes > 0) trace_.unrecorded.emplace_back(name_of(EventKind::crushed));
    set_level();
    set_visits();
    for (std::size_t actor = 0; actor < scenario_.actors.size(); ++actor) add_channels(actor);
    std::vector<EventLog> states;
    states.reserve(trace_.actors.size());
    for (std::size_t actor = 0; actor < trace_.actors.size(); ++actor)
      states.push_back(fill_states_of(actor));
    if (scenario_.camera) fill_camera();
    add_events(states, differs_with);
    return std::move(trace_);
  }

 private:
  template <typename T>
  [[nodiscard]] T read(int frame, std::size_t offset) const {
    T value{};
    std::memcpy(static_cast<void*>(&value), &record_.samples[frame * record_.bytes_a_frame() + offset],
                sizeof value);
    return value;
  }

  [[nodiscard]] std::vector<GameEvent> logged(std::size_t actor, Kind kind) const {
    std::vector<GameEvent> events;
    for (const GameEvent& event : record_.events) {
      if (event.kind == kind && std::cmp_equal(event.actor, actor)) events.push_back(event);
    }
    return events;
  }

  void set_visits() {
    if (record_.visits.empty()) return;
    std::vector<std::uint64_t> words(record_.visits.size() / sizeof(std::uint64_t));
    std::memcpy(words.data(), record_.visits.data(), record_.visits.size());
    trace_.visits = {words.size() / static_cast<std::size_t>(record_.frames), std::move(words)};
  }

  void set_level() {
    trace_.level = scenario_.level;
    trace_.world = scenario_.world;
    trace_.has_reported_level = scenario_.unity->level == UnityPlan::Colliders::scene;
    if (record_.changes.empty()) return;
    trace_.level =
        std::make_shared<const Level>(changed_level(*scenario_.level, game_.boxes, record_.changes));
    trace_.world.reset();
    trace_.has_reported_level = true;
  }

  /// `value_at(frame)` gives its values.
  void fill(Channel& channel, auto value_at) const {
    channel.values = Samples(trace_.frames);
    for (int frame = 0; frame < trace_.frames; ++frame) {
      // Adding zero turns -0 into 0.
      channel.values[frame] = static_cast<float>(value_at(frame)) + 0.0F;
    }
  }

  Channel& add(std::size_t actor, std::string_view name, ChannelKind kind = ChannelKind::number) {
    return trace_.channels.emplace_back(
        Channel{trace_.channel_name(actor, name), kind, Samples(trace_.frames, 0.0F)});
  }

  /// Each event gives the label from its frame on.
  void fill_labels(Channel& channel, const std::vector<GameEvent>& events, std::string_view none) const {
    Labels labels{{std::string(none)}};
    auto next = events.begin();
    fill(channel, [&](int frame) {
      for (; next != events.end() && next->frame == frame; ++next)
        labels.select(next->name.empty() ? none : next->name);
      return labels.current;
    });
    channel.labels = std::move(labels.names);
  }

  void add_channels(std::size_t actor) {
    const ActorPlan& plan = scenario_.actors[actor];
    trace_.actors.push_back({plan.name, static_cast<const Body&>(plan.body), game_.actors[actor].kind,
                             game_.is_top_down, game_.actors[actor].box_width});
    std::vector<Sample> rows(trace_.frames);
    for (int frame = 0; frame < trace_.frames; ++frame)
      rows[frame] = read<Sample>(frame, actor * sizeof(Sample));
    keep_rising_body_in_air(rows);

    const std::size_t first = trace_.channels.size();
    add_standard(actor, rows);
    if (actor == 0) add_input_and_own();
    require_finite(actor, first);
    if (scenario_.moving_boxes > 0) add_ride(actor, rows);
    const auto is_resized = [&](const Sample& row) {
      return row.radius != rows[0].radius || row.height != rows[0].height;
    };
    if (std::ranges::any_of(rows, is_resized)) {
      fill(add(actor, radius_channel), [&](int frame) { return rows[frame].radius; });
      fill(add(actor, height_channel), [&](int frame) { return rows[frame].height; });
    }
    // It follows from the feet and the shape, which are compared.
    if (std::ranges::any_of(rows, [&](const Sample& row) { return row.tuck != rows[0].tuck; }))
      fill(add(actor, tuck_channel, ChannelKind::debug),
           [&](int frame) { return rows[frame].tuck - rows[0].tuck; });
    if (actor == 0 && scenario_.camera) {
      camera_ = trace_.channels.size();
      add_camera_channels(*scenario_.camera, trace_);
    }
  }

  void add_standard(std::size_t actor, const std::vector<Sample>& rows) {
    for (const auto& [name, kind] : standard_channels) add(actor, name, kind);
    const auto set = [&](std::string_view name, auto value_of) {
      fill(trace_.standard(actor, name), [&](int frame) { return value_of(rows[frame]); });
    };
    set("x", [](const Sample& row) { return row.feet.x; });
    set("y", [](const Sample& row) { return row.feet.y; });
    set("z", [](const Sample& row) { return row.feet.z; });
    set("vx", [](const Sample& row) { return row.velocity.x; });
    set("vy", [](const Sample& row) { return row.velocity.y; });
    set("vz", [](const Sample& row) { return row.velocity.z; });
    set("yaw", [](const Sample& row) { return wrap_angle(row.yaw); });
    // Seen from above, an actor is always on the floor, and all that it meets is a wall.
    const bool is_top_down = game_.is_top_down;
    set("grounded", [&](const Sample& row) { return is_top_down || (row.touching & Sample::below) != 0; });
    set("ceiling", [&](const Sample& row) { return !is_top_down && (row.touching & Sample::above) != 0; });
    set("wall",
        [&](const Sample& row) { return (is_top_down ? row.touching : row.touching & Sample::sides) != 0; });
    set("clip_time", [](const Sample& row) { return row.clip_seconds; });
    fill_labels(trace_.standard(actor, "clip"), logged(actor, Kind::clip), no_clip);
  }

  void add_input_and_own() {
    const Description& player = *scenario_.actors.front().description;
    const std::size_t input = trace_.channels.size();
    add_input_channels(player.controls, trace_);
    for (Channel& channel : std::span(trace_.channels).subspan(input))
      channel.values = Samples(trace_.frames, 0.0F);
    record_input(scenario_, player.controls, trace_);
    for (std::size_t i = 0; i < player.channels.size(); ++i) {
      const std::size_t offset = scenario_.actors.size() * sizeof(Sample) + i * sizeof(float);
      fill(add(0, player.channels[i]), [&](int frame) { return read<float>(frame, offset); });
    }
  }

  void require_finite(std::size_t actor, std::size_t first_channel) const {
    for (const Channel& channel : std::span(trace_.channels).subspan(first_channel)) {
      const auto value = std::ranges::find_if_not(channel.values, [](float v) { return std::isfinite(v); });
      try {
        if (value != channel.values.end()) refuse_non_finite(channel.name, *value);
      } catch (const Error& error) {
        scenario_.origin.fail(fmt::format("frame {}, actor `{}`: {}", value - channel.values.begin(),
                                          trace_.actors[actor].name, error.message()),
                              error.cure());
      }
    }
  }

  /// The part of an actor's velocity that it has from the box that it rests on.
  [[nodiscard]] Vec3 ride_on(const GameEvent& footing, const Box& box, int frame, Vec3 feet) const {
    const double seconds = trace_.time_of(frame);
    const Vec3 velocity = narrow(leg_before(box, seconds).velocity_at(seconds, widen(feet)));
    return footing.detail == "carried" ? velocity : upward(velocity.y);
  }

  void add_ride(std::size_t actor, const std::vector<Sample>& rows) {
    const std::vector<GameEvent> footings = logged(actor, Kind::underfoot);
    fill_labels(add(actor, underfoot_channel, ChannelKind::label), footings, "none");
    const Level& level = *scenario_.level;
    std::vector<Vec3> rides(trace_.frames);
    for (std::size_t i = 0; i < footings.size(); ++i) {
      std::size_t box = 0;
      while (box < level.boxes.size() && level.label_of(box) != footings[i].name) ++box;
      const int end = i + 1 < footings.size() ? footings[i + 1].frame : trace_.frames;
      for (int frame = footings[i].frame; frame < end && box < level.boxes.size(); ++frame)
        rides[frame] = ride_on(footings[i], level.boxes[box], frame, rows[frame].feet);
    }
    fill(add(actor, ride_channels[0]), [&](int frame) { return rides[frame].x; });
    fill(add(actor, ride_channels[1]), [&](int frame) { return rides[frame].y; });
    fill(add(actor, ride_channels[2]), [&](int frame) { return rides[frame].z; });
  }

  EventLog fill_states_of(std::size_t actor) {
    GameStates states{.roles = scenario_.unity->roles};
    for (const PossibleState& state : game_.actors[actor].states) states.names.push_back(state.name);
    for (const GameEvent& event : logged(actor, Kind::state))
      states.entries.push_back({event.frame, event.name});
    trace_.actors[actor].has_own_states = !states.entries.empty();
    ground_floating_body(trace_, actor);
    EventLog events = infer_states(trace_, actor, states);
    const bool may_use_animator = actor > 0 || scenario_.unity->state.empty();
    if (!states.entries.empty() || !may_use_animator) return events;
    states.entries = with_animator_attacks(events, logged(actor, Kind::animator_state));
    return states.entries.empty() ? events : infer_states(trace_, actor, states);
  }

  [[nodiscard]] bool is_attack(const std::string& state) const {
    const auto given = scenario_.unity->roles.find(state);
    return (given != scenario_.unity->roles.end() ? given->second : role_in_name(state)) == Role::attack;
  }

  /// Motion cannot show an attack, so an Animator's attack states are laid over its states. Empty if there
  /// are none.
  [[nodiscard]] std::vector<StateEntry> with_animator_attacks(const EventLog& motion,
                                                              const std::vector<GameEvent>& animator) const {
    if (std::ranges::none_of(animator, [&](const GameEvent& state) { return is_attack(state.name); }))
      return {};
    std::vector<StateEntry> entries;
    std::size_t next_motion = 0;
    auto next_state = animator.begin();
    Event moving;
    bool is_attacking = false;
    for (int frame = 0; frame < trace_.frames; ++frame) {
      bool has_changed = false;
      for (; next_motion < motion.size() && motion[next_motion].frame == frame; ++next_motion) {
        moving = motion[next_motion];
        has_changed = true;
      }
      for (; next_state != animator.end() && next_state->frame == frame; ++next_state) {
        has_changed = has_changed || is_attacking;
        is_attacking = is_attack(next_state->name);
        if (is_attacking) entries.push_back({frame, next_state->name, Role::attack});
      }
      if (has_changed && !is_attacking) entries.push_back({frame, std::string(moving.to), moving.role});
    }
    return entries;
  }

  /// The scenario's own camera only watches, so it can follow the player once the run is over.
  void fill_camera() {
    Scene scene(*scenario_.world);
    Camera camera(*scenario_.camera, scene, scenario_.rate);
    const ActorTrace player(trace_, 0);
    const Samples& yaws = trace_.find("input.camera_yaw")->values;
    for (int frame = 0; frame < trace_.frames; ++frame) {
      if (scenario_.moving_boxes > 0) scene.pose(*scenario_.level, trace_.time_of(frame));
      camera.update(player.position(frame), player.state.label_at(frame), direction_of(yaws[frame]),
                    static_cast<float>(trace_.ticks_in(frame)));
      std::size_t column = camera_;
      for (const float value : camera_row(camera)) trace_.channels[column++].values.push_back(value + 0.0F);
    }
  }

  void add_events(const std::vector<EventLog>& states, const DiffersWith& differs_with) {
    // Within a frame they stay in the order in which they are added.
    Presses presses(scenario_);
    std::vector<Event> events = presses.events();
    add_messages(events);
    std::ranges::copy(presses.with_uses(states.front(), ActorTrace(trace_, 0)), std::back_inserter(events));
    if (scenario_.measures_presses)
      std::ranges::copy(presses.try_without_unused(differs_with), std::back_inserter(events));
    for (const EventLog& others : std::span(states).subspan(1)) {
      for (const Event event : others) events.push_back(event);
    }
    for (const GameEvent& event : record_.events) {
      if (event.kind == Kind::enter)
        events.push_back({event.frame, event.actor, EventKind::enter, event.name});
      if (event.kind == Kind::leave)
        events.push_back({event.frame, event.actor, EventKind::leave, event.name});
    }
    for (std::size_t actor = 0; actor < trace_.actors.size(); ++actor) {
      for (const GameEvent& event : record_.events) {
        if (event.kind == Kind::animation && std::cmp_equal(event.actor, actor))
          events.push_back({event.frame, event.actor, EventKind::animation, event.name, event.detail});
      }
    }
    std::ranges::stable_sort(events, {}, &Event::frame);
    for (const Event& event : events) trace_.events.add(event);
  }

  void add_messages(std::vector<Event>& events) const {
    for (const ScriptedMessage& message : scenario_.messages) {
      events.push_back({message.frame + message.delay_frames, static_cast<int>(message.actor),
                        EventKind::message, message.name});
    }
    for (const StagedCall& call : scenario_.unity->calls) {
      if (call.frame) events.push_back({*call.frame, 0, EventKind::message, call.method});
    }
  }

  const RunRecord& record_;
  const Scenario& scenario_;
  const GameDescription& game_;
  Trace trace_;
  /// The first of the camera's channels.
  std::size_t camera_ = 0;
};

}  // namespace

Trace build_trace(const RunRecord& record, const Scenario& scenario, const GameDescription& game,
                  const DiffersWith& differs_with) {
  return TraceBuilder(record, scenario, game).build(differs_with);
}

}  // namespace footfall::unity
