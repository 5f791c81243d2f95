#pragma once

#include <footfall/core/level.hpp>
#include <footfall/data/scenario/input_track.hpp>
#include <footfall/data/scenario/leash.hpp>
#include <footfall/data/scenario/own_code.hpp>
#include <footfall/data/scenario/unity_plan.hpp>

#include <unity/assets/yaml.hpp>

// What the program asks of a worker. runner/Host/Job.cs and runner/Tracing/Jobs mirror these, and explain
// them.

namespace footfall::unity {

struct NamedText {
  std::string name;
  std::string text;
};

struct GamePlan {
  std::string scene;
  std::string object;
  std::vector<std::string> components;
  bool keeps_level = false;
  std::vector<NamedText> actors{};
  std::string state;
  std::vector<NamedText> channels{};
  std::map<std::string, std::string> controls;
  std::vector<std::string> order{};
  std::vector<std::string> wake_order{};
  std::vector<std::string> skip;
  std::vector<std::string> allow_errors;
  std::vector<StagedPrefab> prefabs;
  std::vector<StagedCall> boot_calls{};
};

struct FrameClock {
  int frames = 0;
  double rate = 0;
  double first_length = 0;
  std::vector<double> times;
};

struct StartPose {
  Vec3 feet;
  float yaw = 0;
};

struct ActorStart {
  std::optional<StartPose> start;
  bool is_placed_by_game = false;
  std::string state_path;
};

struct TunedValue {
  std::string name;
  std::string text;
  bool is_players = false;
};

struct DueMessage {
  int frame = 0;
  std::size_t actor = 0;
  std::string name;
};

struct RunPlan {
  FrameClock clock;
  std::optional<Level> course;
  Vec3 scene_offset;
  std::vector<ActorStart> actors;
  std::vector<TunedValue> tuning;
  /// The bindings that the description gave.
  std::vector<Json> controls;
  std::vector<InputTrack> input;
  InputTrack camera_yaw;
  InputTrack pointer;
  std::vector<DueMessage> messages;
  std::vector<StagedCall> calls;
  bool checks_guesses = true;
  std::vector<CodeChange> code_changes;
  std::optional<Leash> leash;
};

struct InspectionPlan {
  std::optional<int> frame;
  std::size_t actor = 0;
};

/// With no game it is to survey the project; with no run, to describe the game; and otherwise to play it.
struct Job {
  std::string project;
  std::string encoding{};
  std::optional<GamePlan> game{};
  std::optional<RunPlan> run{};
  std::vector<std::string> probed{};
  std::optional<InspectionPlan> inspect{};
  /// The worker that is given the job fills these in.
  std::string cache{};
  std::string scratch{};
  int edition = 0;
};

/// One line of JSON, without its end.
std::string text_of_job(const Job& job);

}  // namespace footfall::unity
