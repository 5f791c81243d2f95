#pragma once

#include <footfall/core/body.hpp>
#include <footfall/core/clock.hpp>
#include <footfall/core/level.hpp>
#include <footfall/core/text.hpp>
#include <footfall/data/scenario/game.hpp>
#include <footfall/data/scenario/input_track.hpp>
#include <footfall/data/scenario/leash.hpp>
#include <footfall/data/scenario/origin.hpp>
#include <footfall/data/scenario/own_code.hpp>
#include <footfall/data/scenario/recording.hpp>
#include <footfall/data/scenario/sweep_axis.hpp>
#include <footfall/data/scenario/unity_plan.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

// A resolved scenario: plain data, with every name checked, every default filled in and every time in frames.

namespace footfall {

class World;

enum class CompareMode { trace, measurements, none };
inline constexpr std::array<std::string_view, 3> compare_mode_names{"trace", "measurements", "none"};

/// A name that can be checked only against a trace, with where it was written.
struct Mention {
  std::string name;
  Origin origin;
};

/// `Body` is public, so a new field there would break the programs that take one apart.
struct BodyPlan : Body {
  bool ride = true;
};

struct ActorPlan {
  std::string name;
  std::string controller;
  /// The registry's, or the game's.
  const Description* description = nullptr;
  Vec3 position;
  float yaw = 0;
  BodyPlan body;
  /// By the index of the controller's parameters.
  std::vector<double> tuning;
  /// If so, its trace names every state that it can be in, and not only those that it was in.
  bool declares_states = false;
  /// Likewise, if any parameter is text.
  std::vector<std::string> texts;
};

/// An entry of an input track, in seconds.
struct WrittenEntry {
  double at = 0;
  std::optional<double> length, every;
};

struct ScriptedImpulse {
  int frame = 0;
  std::size_t actor = 0;
  Vec3 value;
  Origin origin;
};

struct ScriptedMessage {
  int frame = 0;
  std::size_t actor = 0;
  std::string name;
  int delay_frames = 0;
};

struct Shot {
  std::string name;
  /// From the player's feet, if there is no rail.
  Vec3 offset;
  std::vector<Vec3> rail;
  /// For each axis, the seconds after which 1% of a gap is left.
  Vec3 damping;
  /// The player's innermost states in which the shot applies; empty for all.
  std::vector<std::string> states;
};

struct CameraPlan {
  float look_height = 1.4F;
  float radius = 0.15F;
  double blend_seconds = 0.5;
  std::vector<Shot> shots;
};

struct WrittenBounds {
  std::optional<double> min, max, middle, within, spread;
};

/// What one measurement or column must be. Either `states` or `labels` or the numeric bounds apply.
struct Expectation {
  Mention measurement;
  std::optional<std::vector<std::string>> states{};
  bool none = false;
  std::optional<double> min{};
  std::optional<double> max{};
  /// In a sweep: the most by which the highest and the lowest value may differ.
  std::optional<double> spread{};
  /// Any one of these names. With `none`, it is "none", which a column of names may hold.
  std::vector<std::string> labels{};
  /// Whether the number was written as true or false.
  bool is_boolean = false;
};

/// The rows on which all of some conditions hold. Each names a column.
struct Span {
  std::string name;
  std::vector<Expectation> conditions;
};

struct SweepPlan {
  std::string name;
  std::vector<Axis> axes;
  /// Where each axis was written.
  std::vector<Origin> axis_origins;
  /// For each axis, the rate at which its whole numbers count frames.
  std::vector<int> axis_rates;
  /// Includes every measurement that `expect` names.
  std::vector<Mention> watch;
  std::vector<Expectation> expect;
};

/// A search for input that reaches a span, raises one kind of hazard, or else raises any.
struct ExplorePlan {
  std::string name{};
  Origin origin{};
  std::optional<Mention> reach{}, find{};
  std::optional<int> runs{};
  int seed = 1;
  std::optional<bool> found{};

  [[nodiscard]] bool expects_to_find() const { return found.value_or(reach.has_value()); }
};

/// How far the channels or measurements that match a pattern may be from the golden's.
struct Allowance {
  Mention pattern;
  double amount = 0;
};

enum class Preset { none, engine };
inline constexpr std::array<std::string_view, 2> preset_names{"none", "engine"};

struct Tolerance {
  double position = 0;
  double velocity = 0;
  double angle = 0;
  std::vector<Allowance> channels;
  std::vector<Allowance> measurements;
  /// For the measurements that no pattern matches.
  Preset preset = Preset::none;
  /// Patterns of channels, and kinds of event, that are recorded but not compared.
  std::vector<Mention> ignore{};

  /// `name` is a channel's, without its actor's, or a kind of event's. `actor` is empty for the player.
  [[nodiscard]] bool ignores(std::string_view name, std::string_view actor = {}) const {
    return std::ranges::any_of(ignore, [&](const Mention& pattern) {
      return matches_glob(pattern.name, name) ||
             (!actor.empty() && matches_glob(pattern.name, std::string(actor) + '.' + std::string(name)));
    });
  }
};

struct Scenario {
  /// The file as a whole.
  Origin origin;
  std::string description;
  std::vector<std::string> tags;
  std::vector<std::string> warnings;

  /// If there is one, it takes the place of everything down to `camera`. One with a command keeps the rate,
  /// the frames and the input.
  std::optional<Recording> recording;
  std::optional<UnityPlan> unity;
  /// What `unity` names, loaded. It takes the place of the actors' controllers.
  std::shared_ptr<const Game> game;
  int rate = default_rate;
  int fixed_rate = 50;
  /// Every frame number below, and this count, is by `clock`.
  int frames = 0;
  Pacing pacing;
  Clock clock;
  std::shared_ptr<const Level> level;
  /// The level, ready for queries. The runs of a sweep share it.
  std::shared_ptr<const World> world;
  std::size_t moving_boxes = 0;
  /// The player, then the others by name.
  std::vector<ActorPlan> actors;
  /// By the index of the player's controls.
  std::vector<InputTrack> input;
  InputTrack camera_yaw;
  /// For a game: where on the screen the pointer is, in pixels.
  InputTrack pointer;
  /// Each in order of time.
  std::vector<ScriptedImpulse> impulses;
  std::vector<ScriptedMessage> messages;
  std::optional<CameraPlan> camera;
  /// Whether anything will ask what its presses did. In a game, finding that out can take further runs.
  bool measures_presses = true;
  /// For a game: a `Trace::process` that is not to play it.
  int avoided_process = 0;
  /// Whether a game is run again to see that no guess of footfall's matters. A search can spare itself that.
  bool checks_guesses = true;
  /// If set, a game runs with probes in its player's code, which make these changes.
  std::optional<std::vector<CodeChange>> probes;
  std::optional<Leash> leash;

  CompareMode compare = CompareMode::trace;
  Tolerance tolerance;
  std::vector<Span> spans;
  std::vector<Expectation> expect;
  std::vector<SweepPlan> sweeps;
  std::vector<ExplorePlan> explorations;
  std::vector<Mention> allowed_hazards;

  [[nodiscard]] bool starts_engine() const { return recording && !recording->command.empty(); }

  /// Actors times (frames + fixed steps), and moving boxes times frames: what the limit on work counts for
  /// one run.
  [[nodiscard]] double work() const {
    const double ticks = clock.ticks.empty() ? frames : clock.ticks.back();
    return static_cast<double>(recording ? 1 : actors.size()) * (frames + ticks * fixed_rate / rate) +
           static_cast<double>(moving_boxes) * frames;
  }
};

}  // namespace footfall
