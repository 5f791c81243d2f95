#include <footfall/sim/recorder.hpp>

namespace footfall {
namespace {

constexpr std::size_t column_of(std::string_view standard_name) {
  std::size_t column = 0;
  while (standard_channels.at(column).name != standard_name) ++column;
  return column;
}

/// Adding zero turns -0 into 0, and changes nothing else.
float unsigned_zero(float value) { return value + 0.0F; }

float flag(bool value) { return value ? 1 : 0; }

}  // namespace

Recorder::Recorder(const Scenario& scenario, const Stage& stage, Trace& trace)
    : stage_(stage), trace_(trace) {
  trace.channels.reserve(2 * standard_channels.size() * stage.actors.size());
  values_.reserve(trace.channels.capacity());
  for (const auto& actor : stage.actors) {
    trace.actors.push_back({std::string(actor->name), actor->body});
    const std::size_t standard = values_.size();
    for (const auto& [name, kind] : standard_channels) add(trace.channel_name(actor->index, name), kind);
    if (actor->index == 0) add_input(*actor);
    actors_.push_back({standard, values_.size()});
    for (const std::string& name : actor->declarations.description.channels) {
      add(trace.channel_name(actor->index, name), ChannelKind::number);
    }
    if (actor->index == 0 && scenario.camera) add_camera(*scenario.camera);
  }
}

void Recorder::add(std::string name, ChannelKind kind) {
  trace_.channels.push_back({std::move(name), kind, std::vector<float>(trace_.frames)});
  values_.push_back(trace_.channels.back().values.data());
}

void Recorder::add_input(const Actor& player) {
  input_ = values_.size();
  for (const Control& control : player.declarations.description.controls) {
    if (control.is_stick) {
      add("input." + control.name + ".x", ChannelKind::number);
      add("input." + control.name + ".y", ChannelKind::number);
    } else {
      add("input." + control.name, ChannelKind::flag);
    }
  }
  add("input.camera_yaw", ChannelKind::angle);
}

void Recorder::add_camera(const CameraPlan& camera) {
  camera_ = values_.size();
  for (const char* name : {"camera.x", "camera.y", "camera.z"}) add(name, ChannelKind::number);
  add("camera.shot", ChannelKind::label);
  for (const Shot& shot : camera.shots) trace_.channels.back().labels.push_back(shot.name);
  add("camera.blocked", ChannelKind::flag);
}

void Recorder::put_checked(std::size_t column, float value) {
  if (!std::isfinite(value)) refuse_non_finite(trace_.channels[column].name, value);
  values_[column][stage_.frame] = unsigned_zero(value);
}

void Recorder::record_actor(const Actor& actor, Vec3 velocity) {
  const int frame = stage_.frame;
  const Columns columns = actors_[actor.index];
  const Vec3 position = actor.position();
  // In the order of standard_channels.
  std::size_t column = columns.standard;
  values_[column++][frame] = static_cast<float>(static_cast<int>(actor.states.current));
  put_checked(column++, position.x);
  put_checked(column++, position.y);
  put_checked(column++, position.z);
  put_checked(column++, velocity.x);
  put_checked(column++, velocity.y);
  put_checked(column++, velocity.z);
  values_[column++][frame] = unsigned_zero(actor.yaw);
  values_[column++][frame] = flag(actor.contacts.grounded);
  values_[column++][frame] = flag(actor.contacts.ceiling);
  values_[column++][frame] = flag(actor.contacts.wall);
  values_[column++][frame] = static_cast<float>(actor.role);
  if (actor.animator.is_playing()) {
    values_[column++][frame] = static_cast<float>(static_cast<int>(actor.clips.current));
    put_checked(column, actor.animator.time());
  }

  column = columns.own;
  for (const float* member : actor.declarations.channels) put_checked(column++, *member);
}

void Recorder::record_input(const Actor& player, float camera_yaw) {
  const int frame = stage_.frame;
  float* const* column = &values_[input_];
  const ControlState* state = player.controls.data();
  for (const Control& control : player.declarations.description.controls) {
    (*column++)[frame] = unsigned_zero(state->value.x);
    if (control.is_stick) (*column++)[frame] = unsigned_zero(state->value.y);
    ++state;
  }
  (*column)[frame] = unsigned_zero(camera_yaw);
}

void Recorder::record_camera(const Camera& camera) {
  std::size_t column = camera_;
  const Vec3 eye = camera.position();
  for (const float value :
       {eye.x, eye.y, eye.z, static_cast<float>(camera.shot()), flag(camera.is_blocked())}) {
    put_checked(column++, value);
  }
}

void Recorder::finish() {
  for (const auto& actor : stage_.actors) {
    Channel* channels = &trace_.channels[actors_[actor->index].standard];
    channels[column_of("state")].labels = actor->states.names;
    channels[column_of("role")].labels.assign(role_names.begin(), role_names.end());
    channels[column_of("clip")].labels = actor->clips.names;
  }
}

}  // namespace footfall
