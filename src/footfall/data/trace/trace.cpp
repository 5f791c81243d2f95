#include <footfall/data/trace/trace.hpp>

#include <algorithm>
#include <cassert>

namespace footfall {
namespace {

/// An actor's standard channels stand together, in order, from its `state` on.
const Samples& beside(const Channel& state, std::string_view name) {
  const auto standard = std::ranges::find(standard_channels, name, &StandardChannel::name);
  const Channel& channel = (&state)[standard - standard_channels.begin()];
  assert(channel.name.ends_with(name));
  return channel.values;
}

}  // namespace

std::string Trace::channel_name(std::size_t actor, std::string_view name) const {
  return actor == 0 ? std::string(name) : (actors[actor].name + '.').append(name);
}

std::pair<std::string_view, std::string_view> Trace::split_name(std::string_view channel) const {
  const std::size_t dot = channel.find('.');
  const std::string_view owner = channel.substr(0, dot);
  if (dot == std::string_view::npos || std::ranges::count(actors, owner, &TracedActor::name) == 0)
    return {{}, channel};
  return {owner, channel.substr(dot + 1)};
}

const Channel* Trace::find(std::string_view name) const {
  const auto found = std::ranges::find(channels, name, &Channel::name);
  return found == channels.end() ? nullptr : &*found;
}

Channel& Trace::standard(std::size_t actor, std::string_view name) {
  return *std::ranges::find(channels, channel_name(actor, name), &Channel::name);
}

ActorTrace::ActorTrace(const Trace& whole, std::size_t actor)
    : trace(whole),
      index(static_cast<int>(actor)),
      state(*whole.find(whole.channel_name(actor, "state"))),
      x(beside(state, "x")),
      y(beside(state, "y")),
      z(beside(state, "z")),
      vx(beside(state, "vx")),
      vy(beside(state, "vy")),
      vz(beside(state, "vz")),
      yaw(beside(state, "yaw")),
      grounded(beside(state, "grounded")),
      ceiling(beside(state, "ceiling")),
      wall(beside(state, "wall")),
      role(beside(state, "role")) {
  const auto find = [&](std::string_view name) { return whole.find(whole.channel_name(actor, name)); };
  std::ranges::transform(ride_channels, ride_.begin(), find);
  radius_ = find(radius_channel);
  height_ = find(height_channel);
  tuck_ = find(tuck_channel);
}

Body ActorTrace::body_at(int frame) const {
  Body body = trace.actors[index].body;
  body.radius = value_or(radius_, frame, body.radius);
  body.height = value_or(height_, frame, body.height);
  return body;
}

}  // namespace footfall
