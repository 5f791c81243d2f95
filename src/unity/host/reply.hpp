#pragma once

#include <footfall/data/trace/trace.hpp>

#include <unity/host/job.hpp>

// What a worker answers. runner/Host/Reply.cs and runner/Tracing/Jobs mirror these, and explain them.

namespace footfall::unity {

struct StopReport {
  std::string file{};
  int line = 0;
  std::string key{};
  std::string message{};
  std::string cure{};
  std::string skippable{};
  std::string thrower{};
  bool may_move_player = false;
  std::string first{};
  int frame = -1;
  bool is_timeout = false;
  std::vector<ScriptCall> calls{};
};

struct Candidate {
  int score = 0;
  std::string scene;
  std::string object;
  std::vector<std::string> components;
  std::string prefab;
  std::string boot_call;
  std::string next_scene;
};

struct SurveyResult {
  std::vector<Candidate> candidates;
  std::vector<std::string> unread;
};

struct PossibleState {
  std::string name;
  /// Others derive from its class, so it may never be entered itself.
  bool is_base = false;
};

struct ActorDescription {
  std::string path;
  BodyKind kind = BodyKind::transform;
  bool is_flat = false;
  float box_width = 0;
  Body body;
  StartPose start;
  bool is_staged = false;
  bool is_placed_by_game = false;
  std::string state_path;
  std::vector<PossibleState> states;
};

// NOLINTNEXTLINE(bugprone-exception-escape): the JSON library's destructor
struct TunableValue {
  std::string name;
  Json value;
  bool is_whole = false;
  bool is_players = false;
  std::string field;
};

// NOLINTNEXTLINE(bugprone-exception-escape): the JSON library's destructor
struct FoundControl {
  std::string name;
  std::string source;
  bool is_stick = false;
  Json binding;
};

struct SceneBox {
  Box box;
  Vec3 pivot;
};

struct GameDescription {
  std::vector<ActorDescription> actors;
  std::vector<TunableValue> tuning;
  std::vector<FoundControl> controls;
  double fixed_step = 0;
  bool is_top_down = false;
  std::vector<SceneBox> boxes;
  std::vector<std::string> order;
  std::vector<std::string> scripts;
  std::size_t components = 0;
  std::string wall_layer;
  std::string wall_tag;
  std::vector<std::string> inert;
  std::map<std::string, std::string> files;
  std::optional<StopReport> early_stop;
};

struct Sample {
  /// Unity's CollisionFlags.
  static constexpr std::uint32_t sides = 1, above = 2, below = 4;

  Vec3 feet;
  Vec3 velocity;
  float yaw = 0;
  std::uint32_t touching = 0;
  float clip_seconds = 0;
  float radius = 0;
  float height = 0;
  float tuck = 0;
};

struct GameEvent {
  enum class Kind { state, animator_state, clip, animation, enter, leave, underfoot };

  int frame = 0;
  int actor = 0;
  Kind kind = Kind::state;
  std::string name;
  std::string detail;

  friend bool operator==(const GameEvent&, const GameEvent&) = default;
};

struct ColliderChange {
  std::string name;
  std::vector<PathKey> path;
};

struct RunRecord {
  int frames = 0;
  /// For each frame: a Sample of each actor, and then a float for each channel.
  std::string samples;
  std::vector<GameEvent> events;
  std::vector<ColliderChange> changes;
  bool has_placed = false;
  std::vector<std::string> notes;
  std::vector<LogLine> errors;
  std::map<std::string, std::string> late_files;
  /// The words of `Visits`.
  std::string visits;

  [[nodiscard]] std::size_t bytes_a_frame() const { return samples.size() / frames; }
};

/// The first frame on which what the actors did differs, if any.
std::optional<int> first_difference(const RunRecord& a, const RunRecord& b);

struct ProbeList {
  std::vector<CodeSite> sites;
  std::vector<std::string> names;
  std::size_t branches_left_out = 0;
};

/// One part is set.
struct Reply {
  std::optional<std::string> doing{};
  std::optional<StopReport> stop{};
  std::optional<SurveyResult> survey{};
  std::optional<GameDescription> description{};
  std::optional<ProbeList> own_code{};
  /// It comes with the own code.
  std::vector<Prop> props{};
  std::optional<RunRecord> record{};
  std::optional<ScriptReport> inspection{};
  /// Which worker it is from, from 1 up. The pool fills this in.
  int worker = 0;
};

/// Reads a reply's line of JSON. A record's samples and visits follow that line, so it only makes room for
/// them.
Reply parse_reply(std::string_view line);

}  // namespace footfall::unity
