#include <footfall/analysis/measuring/expect.hpp>
#include <footfall/analysis/motion/motion.hpp>
#include <footfall/core/text.hpp>
#include <footfall/files/replay/replay.hpp>

#include <fmt/format.h>
#include <unity/host/attempt.hpp>
#include <unity/host/tryout.hpp>
#include <unity/host/unity_game.hpp>

namespace footfall::unity {
namespace {

/// The frames on which input may begin. The later one is for a game that fades in or counts down.
constexpr int early_input = 30;
constexpr int late_input = 300;
/// Long enough to charge a jump, or to reach the top of one that is cut short on release.
constexpr int trial_hold = 60;
constexpr int frames_after_input = 210;
constexpr float least_move_metres = 0.05F;
/// A player that ends further below its start than this has found no floor.
constexpr float most_sink_metres = 3;
constexpr std::size_t most_obstacles_in_one_run = 8;

using Words = std::initializer_list<std::string_view>;
const Words walk_words{"move", "movement", "*mov*", "*walk*", "*horizontal*", "*right*", "*forward*"};
const Words click_words{"*click*", "mouse0", "mouse1"};
const Words jump_words{"jump", "*jump*", "space"};
const Words attack_words{"attack", "*attack*", "*punch*", "*slash*", "*melee*", "fire1", "mouse0"};

/// The place of the first of the words that a name fits, or their number if it fits none.
std::size_t rank_by(Words words, std::string_view name) {
  const auto* fitting = std::ranges::find_if(words, [&](auto word) { return matches_glob(word, name); });
  return static_cast<std::size_t>(fitting - words.begin());
}

bool fits_any(Words words, std::string_view name) { return rank_by(words, name) < words.size(); }

/// A button, or a stick that is pushed one way.
struct Gesture {
  Control control;
  std::string_view push{};
  /// Whether the pointer is away from the player meanwhile, for a game in which it walks there.
  bool points = false;

  /// With no length, it is held to the end.
  [[nodiscard]] std::string input(int at, std::optional<int> length) const {
    return fmt::format("{}input.{} = [{{ at = {}{}{} }}]\n",
                       points ? "input.pointer = [{ at = 0, value = [1800, 540] }]\n" : "", control.name, at,
                       length ? fmt::format(", for = {}", *length) : "",
                       push.empty() ? "" : fmt::format(", value = {}", push));
  }
};

constexpr std::string_view push_up = "[0, 1]";
constexpr std::string_view push_right = "[1, 0]";

Tryout::Obstacle::Kind kind_of(const Attempt& failed) {
  const bool is_absent = failed.stop && (failed.stop->key == "object" || failed.stop->key == "calls");
  return is_absent ? Tryout::Obstacle::Kind::never_appears : Tryout::Obstacle::Kind::stops;
}

/// Finds a candidate's moves by trying its controls, the likeliest first.
class MoveFinder {
 public:
  MoveFinder(Fragment fragment, int first_input, const Registry& registry)
      : result_{std::move(fragment)}, first_input_(first_input), registry_(registry) {}

  Tryout find() && {
    if (!stands()) return std::move(result_);
    find_walk();
    if (is_slow_to_walk_ && first_input_ == early_input) return find_with_late_input();
    if (!game().is_top_down) find_jump();
    if (result_.moves()) {
      find_attack();
      add_ledge();
      keep_those_that_pass();
    } else if (result_.obstacles.empty()) {
      if (first_input_ == early_input) return find_with_late_input();
      result_.obstacles.push_back({"walk", why_nothing_moves()});
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] Tryout find_with_late_input() const {
    return MoveFinder(result_.fragment, late_input, registry_).find();
  }

  [[nodiscard]] const UnityGame& game() const { return static_cast<const UnityGame&>(*result_.game); }
  [[nodiscard]] const Description& player() const { return game().actors.front().description; }

  [[nodiscard]] std::vector<Control> controls_by(Words words, bool are_sticks) const {
    std::vector<Control> found = player().controls;
    std::erase_if(found, [&](const Control& control) { return control.is_stick != are_sticks; });
    std::ranges::stable_sort(found, {}, [&](const Control& control) { return rank_by(words, control.name); });
    return found;
  }

  [[nodiscard]] bool has_control(std::string_view name) const {
    return std::ranges::count(player().controls, name, &Control::name) > 0;
  }

  /// The lines of a scenario that follow its description and its include.
  [[nodiscard]] std::string timed(const std::string& rest) const {
    return fmt::format("duration = {}\n{}", first_input_ + frames_after_input, rest);
  }

  [[nodiscard]] Attempt play(const std::string& rest, Care care = Care::as_accept) const {
    return attempt_with_workarounds(result_.fragment, timed(rest), care, registry_);
  }

  void adopt(const Attempt& attempt) {
    result_.fragment = attempt.fragment;
    if (attempt.scenario) result_.game = attempt.scenario->game;
  }

  void add(std::string move, std::string_view description, const std::string& rest) {
    result_.scenarios.push_back({std::move(move), fmt::format("description = \"{}\"\ninclude = [\"{}\"]\n{}",
                                                              description, Fragment::name, timed(rest))});
  }

  /// Notes what stopped an attempt, and all else that would stop it if that were out of the way.
  void note_obstacles(const std::string& move, Attempt attempt, const std::string& rest) {
    for (std::size_t count = 0; attempt.error && count < most_obstacles_in_one_run; ++count) {
      const auto is_same = [&](const auto& known) {
        return std::string_view(known.why.what()) == attempt.error->what();
      };
      if (std::ranges::none_of(result_.obstacles, is_same))
        result_.obstacles.push_back({move, *attempt.error, kind_of(attempt)});
      if (!attempt.stop || !attempt.fragment.force_past(*attempt.stop)) return;
      attempt = attempt_with_workarounds(attempt.fragment, timed(rest), Care::as_accept, registry_);
    }
  }

  /// Plays with no input, for other runs to be held against.
  bool stands() {
    Attempt attempt = play("");
    adopt(attempt);
    if (!attempt.trace) {
      note_obstacles("stand", std::move(attempt), "");
      return false;
    }
    at_rest_ = std::move(*attempt.trace);
    result_.fragment.is_2d = game().is_2d();
    const ActorTrace actor(at_rest_, 0);
    if (!game().is_top_down && actor.y[at_rest_.frames - 1] < -most_sink_metres) {
      result_.obstacles.push_back({"stand", Error("with no input, it falls through the ground")});
      return false;
    }
    add("stand", "Stands still.", "");
    return true;
  }

  /// Null if the run stops. That is an obstacle only if the control is named for this move.
  std::optional<Attempt> try_gesture(const std::string& move, const Gesture& gesture, Words names, int hold) {
    const std::string input = gesture.input(first_input_, hold);
    Attempt attempt = play(input, Care::rough);
    if (attempt.trace) return attempt;
    if (fits_any(names, gesture.control.name)) note_obstacles(move, std::move(attempt), input);
    return std::nullopt;
  }

  /// How far input has taken the player from where it would be without.
  [[nodiscard]] Vec3 offset(const Trace& trace, int frame) const {
    return ActorTrace(trace, 0).position(frame) - ActorTrace(at_rest_, 0).position(frame);
  }

  /// Over the second half of the hold, by when a mere dash has ended.
  [[nodiscard]] float distance_walked(const Trace& trace) const {
    const Vec3 walked =
        offset(trace, first_input_ + trial_hold) - offset(trace, first_input_ + trial_hold / 2);
    return length(game().is_top_down ? walked : flat(walked));
  }

  /// Takes the first of the gestures, unless a later one goes much further.
  bool walks_by(const std::vector<Gesture>& gestures) {
    float to_beat = least_move_metres;
    std::optional<Attempt> best;
    for (const Gesture& gesture : gestures) {
      std::optional<Attempt> attempt = try_gesture("walk", gesture, walk_words, trial_hold);
      if (!attempt || distance_walked(*attempt->trace) < to_beat) continue;
      to_beat = 2 * distance_walked(*attempt->trace);
      best = std::move(attempt);
      walk_ = gesture;
    }
    if (!best) return false;
    adopt(*best);
    is_slow_to_walk_ = offset(*best->trace, first_input_ + trial_hold / 3) == Vec3{};
    return true;
  }

  bool walks_by_stick(const Control& stick) {
    const Gesture ahead{stick, push_up};
    const Gesture across{stick, push_right};
    return walks_by(game().is_2d() ? std::vector{across} : std::vector{ahead, across});
  }

  /// Where scripts poll the usual keys, those become the stick `move`.
  bool walks_by_keys() {
    const bool has_depth = !game().is_2d() || game().is_top_down;
    std::string keys;
    if (has_control("d")) {
      keys = has_depth && has_control("w") ? "W A S D" : "A D";
    } else if (has_control("right_arrow")) {
      keys = has_depth && has_control("up_arrow") ? "UpArrow LeftArrow DownArrow RightArrow"
                                                  : "LeftArrow RightArrow";
    }
    if (keys.empty() || !result_.fragment.player) return false;
    result_.fragment.controls["move"] = keys;
    if (walks_by_stick({"move", true})) return true;
    result_.fragment.controls.erase("move");
    return false;
  }

  /// Only one with a fitting name, as a dash or a roll may go far too.
  bool walks_by_button(const Control& button) {
    if (fits_any(click_words, button.name)) return walks_by({{.control = button, .points = true}});
    return fits_any(walk_words, button.name) && walks_by({{button}});
  }

  bool walks() {
    const std::vector<Control> sticks = controls_by(walk_words, true);
    if (std::ranges::any_of(sticks, [&](const Control& stick) { return walks_by_stick(stick); })) return true;
    if (!result_.obstacles.empty()) return false;
    const auto by_button = [&](const Control& button) { return walks_by_button(button); };
    return walks_by_keys() || std::ranges::any_of(controls_by(walk_words, false), by_button);
  }

  void find_walk() {
    if (!walks()) return;
    add("walk", "Walks for a second and a half, and stops.",
        walk_->input(first_input_, 90) + "expect.top_speed = { min = 0.1 }\n");
    if (walk_->control.is_stick) walk_every_way();
  }

  /// A turn may need what a straight walk does not, such as a heading for the camera.
  void walk_every_way() {
    std::vector<std::string> pushes;
    for (const std::string_view push : {"[1, 0]", "[0, -1]", "[-1, 0]", "[0, 1]"}) {
      const auto at = first_input_ + std::ssize(pushes) * trial_hold / 2;
      pushes.push_back(fmt::format("{{ at = {}, value = {} }}", at, push));
    }
    const Attempt attempt = play(fmt::format("input.{} = [{}]\n", walk_->control.name, join(pushes, ", ")));
    if (attempt.trace) adopt(attempt);
  }

  /// A bare key gets the name of its move.
  void name_control(Gesture& gesture, const std::string& move) {
    const bool is_named = gesture.control.name.find(move) != std::string::npos;
    if (is_named || gesture.control.is_stick || !result_.fragment.player) return;
    result_.fragment.controls[move] = gesture.control.source;
    gesture.control.name = move;
  }

  /// The frame of the top of the jump that input made, if it made one.
  [[nodiscard]] std::optional<int> apex_in(const Trace& trace) const {
    const auto is_by_input = [&](const Jump& jump) { return jump.start >= first_input_; };
    if (std::ranges::none_of(motion_of(ActorTrace(trace, 0)).jumps, is_by_input)) return std::nullopt;
    for (int frame = first_input_; frame + 1 < trace.frames; ++frame) {
      const float height = offset(trace, frame).y;
      if (height >= least_move_metres && offset(trace, frame + 1).y < height) return frame;
    }
    return std::nullopt;
  }

  /// Any button may be the one: a control can owe its name to an Animator's parameter.
  [[nodiscard]] std::vector<Gesture> possible_jumps() const {
    std::vector<Gesture> gestures;
    for (const Control& button : controls_by(jump_words, false)) gestures.push_back({button});
    if (walk_ && walk_->push == push_right) gestures.push_back({walk_->control, push_up});
    return gestures;
  }

  [[nodiscard]] bool has_jump_control() const {
    return std::ranges::any_of(player().controls,
                               [](const Control& control) { return matches_glob("*jump*", control.name); });
  }

  void find_jump() {
    const std::size_t obstacles_before = result_.obstacles.size();
    for (Gesture& gesture : possible_jumps()) {
      if (result_.obstacles.size() > obstacles_before) return;
      const std::optional<Attempt> attempt = try_gesture("jump", gesture, jump_words, trial_hold);
      const std::optional<int> apex = attempt ? apex_in(*attempt->trace) : std::nullopt;
      if (!apex) continue;
      adopt(*attempt);
      name_control(gesture, "jump");
      // Held past the top, a button may jump again on landing.
      const int hold = std::min(trial_hold, *apex - first_input_ + 5);
      return add("jump", "A standing jump, with the button held.",
                 gesture.input(first_input_, hold) + "expect.jumps = { min = 1 }\n");
    }
    result_.has_idle_jump = has_jump_control();
  }

  void find_attack() {
    constexpr int tap = 5;
    const bool has_state = std::ranges::count(player().states, Role::attack, &DeclaredState::role) > 0;
    for (const Control& button : controls_by(attack_words, false)) {
      if (!has_state && !fits_any(attack_words, button.name)) return;
      Gesture gesture{button};
      const std::optional<Attempt> attempt = try_gesture("attack", gesture, attack_words, tap);
      if (!attempt || combos_of(ActorTrace(*attempt->trace, 0)).empty()) continue;
      adopt(*attempt);
      name_control(gesture, "attack");
      return add("attack", "One attack.",
                 gesture.input(first_input_, tap) +
                     "expect.combos = { min = 1 }\n"
                     "tolerance.ignore = [\"clip\", \"clip_time\"]  # its animation events count\n");
    }
  }

  void add_ledge() {
    if (!walk_ || game().is_top_down) return;
    add("ledge", "Walks off a ledge 2 m high.",
        walk_->input(first_input_, std::nullopt) +
            "expect.min.y = { max = -1 }\n\n"
            "[world]\nground = -2\nboxes = [{ center = [0, -1, 0], size = [2, 2, 2] }]\n");
  }

  [[nodiscard]] bool repeats(const Attempt& first, const std::string& text) const {
    const Attempt second = attempt_once(first.fragment, text, Care::as_accept, registry_);
    return second.trace && trace_checksum(*second.trace) == trace_checksum(*first.trace);
  }

  /// Plays each as `accept` will. One that changes the fragment means playing the others again.
  void keep_those_that_pass() {
    std::vector<GameHost::File>& scenarios = result_.scenarios;
    for (std::size_t next = 0; next < scenarios.size();) {
      const GameHost::File& file = scenarios[next];
      Attempt attempt = attempt_with_workarounds(result_.fragment, file.text, Care::as_accept, registry_);
      if (attempt.trace && !repeats(attempt, file.text))
        attempt.error =
            Error("two runs gave different traces", "look for a plug-in that keeps a value between runs");
      if (attempt.error || !unmet_expectations(*attempt.scenario, *attempt.trace).empty()) {
        if (attempt.error) result_.obstacles.push_back({file.name, *attempt.error, kind_of(attempt)});
        scenarios.erase(scenarios.begin() + static_cast<std::ptrdiff_t>(next));
        continue;
      }
      const bool has_changed = attempt.fragment.player && attempt.fragment.text() != result_.fragment.text();
      adopt(attempt);
      next = has_changed ? 0 : next + 1;
    }
  }

  [[nodiscard]] Error why_nothing_moves() const {
    if (game().early_stop) return *game().early_stop;
    std::vector<std::string_view> names;
    names.reserve(player().controls.size());
    for (const Control& control : player().controls) names.emplace_back(control.name);
    if (names.empty()) {
      return Error("its scripts read no input that footfall can find",
                   "name its keys in `controls`, or drive it with `calls`");
    }
    return Error("none of its controls moves it: " + printable(join(names, ", ")),
                 "if something must start the game first, add that to `calls`");
  }

  Tryout result_;
  int first_input_;
  const Registry& registry_;
  Trace at_rest_;
  std::optional<Gesture> walk_;
  bool is_slow_to_walk_ = false;
};

}  // namespace

bool Tryout::has(std::string_view move) const {
  return std::ranges::count(scenarios, move, &GameHost::File::name) > 0;
}

bool Tryout::is_playable() const {
  const auto is_essential = [&](const Obstacle& obstacle) {
    return obstacle.move != "attack" && obstacle.move != "ledge" && !has(obstacle.move);
  };
  return moves() && std::ranges::none_of(obstacles, is_essential);
}

Tryout try_out(Fragment fragment, const Registry& registry) {
  return MoveFinder(std::move(fragment), early_input, registry).find();
}

}  // namespace footfall::unity
