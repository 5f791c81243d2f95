#pragma once

#include <footfall/core/body.hpp>
#include <footfall/core/clock.hpp>
#include <footfall/core/level.hpp>
#include <footfall/core/role.hpp>
#include <footfall/core/standard_names.hpp>
#include <footfall/data/trace/events.hpp>
#include <footfall/data/trace/game_log.hpp>
#include <footfall/data/trace/samples.hpp>
#include <footfall/data/trace/sweep_result.hpp>
#include <footfall/data/trace/visits.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace footfall {

class World;

enum class ChannelKind : std::uint8_t {
  number,
  /// Degrees, compared the short way round.
  angle,
  /// 0 or 1.
  flag,
  /// An index into the channel's labels.
  label,
  /// A number that is never compared.
  debug,
};

/// One column of a trace. Its values are finite and never -0.
struct Channel {
  std::string name;
  ChannelKind kind = ChannelKind::number;
  Samples values{};
  std::vector<std::string> labels{};

  [[nodiscard]] const std::string& label_at(int frame) const {
    return labels[static_cast<std::size_t>(values[frame])];
  }
};

struct StandardChannel {
  std::string_view name;
  ChannelKind kind;
};

/// The channels that every actor has, in this order, in simulated and recorded traces alike.
/// A state's index in the labels of `state` is its `state_id`. The labels of `role` are `role_names`.
inline constexpr std::array<StandardChannel, 14> standard_channels{{
    {"state", ChannelKind::label},
    {"x", ChannelKind::number},
    {"y", ChannelKind::number},
    {"z", ChannelKind::number},
    {"vx", ChannelKind::number},
    {"vy", ChannelKind::number},
    {"vz", ChannelKind::number},
    {"yaw", ChannelKind::angle},
    {"grounded", ChannelKind::flag},
    {"ceiling", ChannelKind::flag},
    {"wall", ChannelKind::flag},
    {"role", ChannelKind::label},
    {"clip", ChannelKind::label},
    {"clip_time", ChannelKind::number},
}};

/// Only where boxes move, each actor has these: what it rests on, and the part of its velocity that boxes
/// gave it.
inline constexpr std::string_view underfoot_channel = "ff.underfoot";
inline constexpr std::array<std::string_view, 3> ride_channels{"ff.ride.vx", "ff.ride.vy", "ff.ride.vz"};
/// Only an actor that resizes its body has these.
inline constexpr std::string_view radius_channel = "ff.body.radius";
inline constexpr std::string_view height_channel = "ff.body.height";
/// How far changes of shape have drawn a game's actor's feet up, if they ever do.
inline constexpr std::string_view tuck_channel = "ff.body.tuck";

/// The label of `clip` while no clip plays.
inline constexpr std::string_view no_clip = "none";
inline constexpr std::string_view player_name = "player";

/// The label of `state` until a game enters its first.
inline constexpr std::string_view no_state = "none";

/// What moves a body. It picks the words of a cure.
enum class BodyKind : std::uint8_t {
  /// footfall's own mover.
  capsule,
  /// An engine's, in a recording or an old replay.
  unknown,
  character_controller,
  rigidbody,
  rigidbody_2d,
  /// Unity scripts that set the position.
  transform,
};

struct TracedActor {
  std::string name;
  Body body{};
  BodyKind kind = BodyKind::capsule;
  /// Whether it is seen from above, so that its floor is the plane of x and y, which it never leaves.
  bool is_top_down = false;
  /// In metres, if it is to be drawn as a box. Otherwise 0.
  float box_width = 0;
  /// False if its states are only read from its motion.
  bool has_own_states = true;

  [[nodiscard]] bool has_unity_body() const { return kind != BodyKind::capsule && kind != BodyKind::unknown; }
};

/// Everything that happened in one run. Row k is the state at the end of frame k.
struct Trace : Clock {
  /// At least 1; every channel has this many values.
  int frames = 0;
  /// The player, then the others by name.
  std::vector<TracedActor> actors;
  /// In the order of the CSV's columns: the player's standard channels, `input.*`, the player's own,
  /// `camera.*`, then each other actor's standard and own channels, as `orc.x`.
  std::vector<Channel> channels;
  EventLog events;
  std::vector<SweepResult> sweeps;
  std::vector<ExploreResult> explorations;
  /// Null for a recording, whose level is not known.
  std::shared_ptr<const Level> level;
  /// The standard channels and the kinds of event that its source could not tell of, so that their absence
  /// means nothing: a column that a log lacks, or a kind that is newer than a replay.
  std::vector<std::string> unrecorded;
  /// The same level, ready for queries, if the run had it so.
  std::shared_ptr<const World> world;
  /// Whether a controller handed the level over, so that it is not the scenario's.
  bool has_reported_level = false;
  /// False if every actor is known to have moved by the mover alone.
  bool may_have_placed = true;
  /// The first of each error that a game logged, which is never compared. None if that was not recorded.
  std::optional<std::vector<LogLine>> errors;
  /// A hash of each of a game's files that this run came to as it went. A replay keeps them as settings.
  std::map<std::string, std::string> late_files;
  /// Which of a host's processes played a game, from 1 up. No file keeps it.
  int process = 0;
  /// Empty unless it is of a game's run with probes. No file keeps them.
  Visits visits;

  [[nodiscard]] bool records(std::string_view name) const {
    return std::ranges::count(unrecorded, name) == 0;
  }
  /// "x" for the player, "orc.x" for another actor.
  [[nodiscard]] std::string channel_name(std::size_t actor, std::string_view name) const;
  /// The reverse: the actor's name, which is empty for the player, and the rest.
  [[nodiscard]] std::pair<std::string_view, std::string_view> split_name(std::string_view channel) const;
  /// Null if there is none.
  [[nodiscard]] const Channel* find(std::string_view name) const;
  /// One of an actor's standard channels, to fill in.
  Channel& standard(std::size_t actor, std::string_view name);
};

/// One actor's standard channels, found once and read by frame. The trace must outlive it.
class ActorTrace {
 public:
  ActorTrace(const Trace& whole, std::size_t actor);

  [[nodiscard]] Vec3 position(int frame) const { return {x[frame], y[frame], z[frame]}; }
  [[nodiscard]] Vec3 velocity(int frame) const { return {vx[frame], vy[frame], vz[frame]}; }
  /// The part of a vector that lies along a level floor.
  [[nodiscard]] Vec3 horizontal(Vec3 vector) const { return is_top_down() ? vector : flat(vector); }
  [[nodiscard]] bool is_top_down() const { return trace.actors[index].is_top_down; }
  [[nodiscard]] bool is_grounded(int frame) const { return grounded[frame] != 0; }
  [[nodiscard]] bool touches_wall(int frame) const { return wall[frame] != 0; }
  [[nodiscard]] Role role_at(int frame) const { return static_cast<Role>(static_cast<int>(role[frame])); }
  /// The part of the velocity that moving boxes gave it, by carrying or pushing.
  [[nodiscard]] Vec3 ride_velocity(int frame) const {
    return {value_or(ride_[0], frame, 0), value_or(ride_[1], frame, 0), value_or(ride_[2], frame, 0)};
  }
  [[nodiscard]] Body body_at(int frame) const;
  /// How far its feet go up between two frames, less what a change of its shape adds.
  [[nodiscard]] float rise(int from, int to) const {
    return y[to] - y[from] - (value_or(tuck_, to, 0) - value_or(tuck_, from, 0));
  }

  const Trace& trace;
  const int index;
  const Channel& state;
  const Samples &x, &y, &z, &vx, &vy, &vz, &yaw, &grounded, &ceiling, &wall, &role;

 private:
  static float value_or(const Channel* channel, int frame, float otherwise) {
    return channel != nullptr ? channel->values[frame] : otherwise;
  }

  /// Null where the trace has none.
  std::array<const Channel*, 3> ride_{};
  const Channel* radius_ = nullptr;
  const Channel* height_ = nullptr;
  const Channel* tuck_ = nullptr;
};

}  // namespace footfall
