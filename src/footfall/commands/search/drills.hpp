#pragma once

#include <footfall/commands/search/play.hpp>
#include <footfall/commands/search/situation.hpp>

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace footfall {

/// A play, and which of a search's playgrounds it is for.
struct Drill {
  std::size_t course = 0;
  Play play{};
  /// Which drill it adds to, and with what control. Only `Drills` reads these.
  std::optional<std::size_t> parent{};
  std::size_t control = 0;
};

/// What `Drills` needs to know of a run. Making one is safe on any thread.
struct DrillLog {
  explicit DrillLog(const Trace& trace);

  [[nodiscard]] std::size_t row_before(int frame) const {
    return std::min(static_cast<std::size_t>(frame), situations.size()) - 1;
  }

  std::vector<Situation> situations;
  /// For each frame, a key for all that the actors are doing.
  std::vector<std::uint64_t> poses;
  /// For each mark that a game's code made, the first frame with it.
  std::map<std::size_t, int> first_visits;
};

/// Makes up plays as a tester would: it tries each control at each moment that matters, such as just after a
/// ledge or just before a landing, and then does the same at the moments that this leads to. So the simplest
/// plays come first, and each has only one entry more than one that was run.
class Drills {
 public:
  /// The first are a play with no input for each course. No input comes before `first_frame`.
  Drills(const Gamepad& pad, std::size_t courses, int first_frame);

  /// Up to `count` that have not been tried, the most promising first.
  std::vector<Drill> next(std::size_t count);
  /// Returns whether what the drill adds to its parent had an effect.
  bool learn(const Drill& drill, DrillLog log);
  /// For one whose run stopped.
  void give_up(const Drill& drill);
  /// Whether a control has had no effect so far.
  [[nodiscard]] bool seems_idle(std::size_t control) const { return records_[control].effective == 0; }

 private:
  /// One thing to do with one control.
  struct Action {
    std::size_t control = 0;
    /// Zero lets go.
    Vec2 value{};
    int frames = 0;
    /// How much less promising it is than the plainest.
    int oddness = 0;
    int times = 1;
  };

  struct Tried {
    Drill drill;
    std::vector<std::uint64_t> poses;
  };

  /// An action that waits to be tried at one moment of a drill.
  struct Idea {
    std::size_t parent = 0;
    std::size_t action = 0;
    int frame = 0;
    int cost = 0;
    /// How often the action has been tried at moments like this one.
    int* tries = nullptr;
    /// And at any moment in this state.
    int* tries_in_state = nullptr;
  };

  struct Record {
    int idle = 0;
    int effective = 0;
    /// How often it did just what an earlier control does, as a second key for one move does.
    int echoes = 0;
  };

  /// A frame on which to act. It is worth one try of each action if `key` is new.
  struct Moment {
    int frame = 0;
    std::uint64_t key = 0;
    /// What it shares with similar moments.
    std::uint64_t kind = 0;
    int cost = 0;
    /// Whether it is just ahead of a change, where only a press can tell.
    bool is_ahead = false;
  };

  /// Returns whether the drill did anything that its parent does not.
  bool keep_record(const Drill& drill, const DrillLog& log);
  void add_actions(std::size_t control);
  [[nodiscard]] int rounded_up(int frame) const;
  [[nodiscard]] std::vector<Moment> moments_of(const Drill& drill, const DrillLog& log,
                                               bool had_effect) const;
  void add_moments_of_code(const Drill& drill, const DrillLog& log, std::vector<Moment>& moments);
  [[nodiscard]] std::uint64_t setting_of(const Moment& moment, const Drill& drill, const DrillLog& log) const;
  void add_ideas(const Moment& moment, std::uint64_t state);
  [[nodiscard]] int cost_of(const Idea& idea) const;
  [[nodiscard]] Play carried_out(const Idea& idea) const;

  const Gamepad& pad_;
  int first_frame_;
  std::vector<Action> actions_;
  std::vector<Drill> openings_;
  std::vector<Tried> tried_;
  std::vector<Idea> ideas_;
  /// By control.
  std::vector<Record> records_;
  std::unordered_map<std::uint64_t, int> tries_;
  /// By a parent and all that came of adding to it: the control that did that first.
  std::unordered_map<std::uint64_t, std::size_t> outcomes_;
  std::unordered_set<std::uint64_t> known_moments_;
  std::unordered_set<std::size_t> known_marks_;
  /// The courses on which standing still runs new code, as on a one-way platform.
  std::unordered_set<std::size_t> odd_starts_;
};

}  // namespace footfall
