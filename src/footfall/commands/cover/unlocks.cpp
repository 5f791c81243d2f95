#include <footfall/commands/cover/unlocks.hpp>
#include <footfall/commands/cover/wording.hpp>
#include <footfall/core/text.hpp>
#include <footfall/files/toml/document.hpp>
#include <footfall/files/toml/write_toml.hpp>

#include <algorithm>
#include <set>

namespace footfall {
namespace {

/// Any other switch, such as `invertY` or `enableZoom`, is a choice that the game has made for good.
bool is_named_as_unlock(const std::string& tuning) {
  const std::string own_name = snake_case_of(split(tuning, '.').back());
  const std::string path = lower_case(tuning.substr(tuning.find('.')));
  const auto is_in_path = [&](std::string_view word) { return path.find(word) != std::string::npos; };
  return own_name.starts_with("can_") || own_name.starts_with("has_") ||
         std::ranges::any_of(std::array{"unlock", "abilit", "learn", "acquir", "upgrade"}, is_in_path);
}

/// Each runs ahead and jumps, and presses one button on the ground and again in the air.
std::vector<Play> plays_of_each_button(const Gamepad& pad, const Build& build, int start, int end) {
  const int beat = pad.rate / 4;
  Play run_up;
  if (const std::size_t stick = pad.main_stick(); stick < pad.controls.size())
    run_up.push_back({{start, end, build.is_side_on ? Vec2{1, 0} : Vec2{0, 1}}, stick});
  if (build.jump_control)
    run_up.push_back({{start + 2 * beat, start + 3 * beat, {1, 0}}, *build.jump_control});
  std::vector<Play> plays;
  for (std::size_t control = 0; control < pad.controls.size(); ++control) {
    if (pad.controls[control].is_stick) continue;
    Play play = run_up;
    if (control != build.jump_control) play.push_back({{start + beat, start + beat + 1, {1, 0}}, control});
    play.push_back({{start + 3 * beat + 2, start + 4 * beat, {1, 0}}, control});
    plays.push_back(pad.tidied(std::move(play)));
  }
  return plays;
}

}  // namespace

std::optional<Value> unlocking_of(const Subject& subject) {
  std::string tuning;
  for (const std::string& name : subject.code.switches_off) {
    if (is_named_as_unlock(name)) tuning += toml_key(name) + " = true\n";
  }
  if (tuning.empty()) return std::nullopt;
  const std::string& file = subject.casting->document.origin.source->name;
  return parse_toml(std::make_shared<const Source>(Source{file, "[player.tuning]\n" + tuning}));
}

std::vector<Play> plays_of_locked_moves(const Playground& locked, const Playground& unlocked,
                                        const Build& build, int start, const Registry& registry) {
  const int end = start + 2 * locked.pad.rate;
  std::vector<Play> changed;
  std::set<int> frames;
  for (Play& play : plays_of_each_button(locked.pad, build, start, end)) {
    try {
      const Scenario scenario = locked.scenario_of(play, end);
      const std::optional<int> frame = first_change_of_course(
          trace_of_run(scenario, registry).trace,
          trace_of_run(unlocked.scenario_of(play, end), registry).trace, scenario.tolerance);
      if (frame && frames.insert(*frame).second) changed.push_back(std::move(play));
    } catch (const Error&) {
      continue;  // another button may still show a move
    }
  }
  return changed;
}

}  // namespace footfall
