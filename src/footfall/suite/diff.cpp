#include <footfall/analysis/names.hpp>
#include <footfall/resolve/sections.hpp>
#include <footfall/storage/replay.hpp>
#include <footfall/suite/diff.hpp>
#include <footfall/suite/project.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace footfall {
namespace {

/// What the arguments say, over what `base` does.
Tolerance with_arguments(Tolerance base, const std::vector<std::string>& arguments, const Trace& trace) {
  Value root;
  for (const std::string& argument : arguments) {
    Override change = parse_override("--tolerance", argument);
    // The name of a measurement or a channel may stand by itself.
    const std::string_view key = change.key;
    const bool is_section = key == "position" || key == "velocity" || key == "angle" ||
                            key.starts_with("channels.") || key.starts_with("measurements.");
    const bool is_measurement = parse_measurement_name(key) || key.find('*') != std::string_view::npos;
    const char* section = is_measurement ? "measurements." : trace.find(key) != nullptr ? "channels." : "";
    change.key = fmt::format("tolerance.{}{}", is_section ? "" : section, key);
    apply(change, root);
  }
  const Value* table = root.find("tolerance");
  if (table == nullptr) return base;
  const Tolerance given = read_tolerance(*table);
  require_known_names(given, trace);
  if (table->find("position") != nullptr) base.position = given.position;
  if (table->find("velocity") != nullptr) base.velocity = given.velocity;
  if (table->find("angle") != nullptr) base.angle = given.angle;
  // Of two equal patterns, the first wins.
  base.channels.insert(base.channels.begin(), given.channels.begin(), given.channels.end());
  base.measurements.insert(base.measurements.begin(), given.measurements.begin(), given.measurements.end());
  return base;
}

ScenarioResult diff_replays(const Path& before, const Path& after,
                            const std::vector<std::string>& tolerances) {
  return diff(subject_of(ReplayFile(before), before), subject_of(ReplayFile(after), after), tolerances);
}

}  // namespace

ScenarioResult diff(Subject before, Subject after, const std::vector<std::string>& tolerances) {
  ScenarioResult result{before.scenario.origin.source->name, after.scenario.origin.source->name,
                        after.scenario.description};
  const bool old_is_recording = before.scenario.recording.has_value();
  result.is_recording = after.scenario.recording.has_value();
  if (old_is_recording || result.is_recording) {  // a CSV cannot hold sweeps
    before.trace.sweeps.clear();
    after.trace.sweeps.clear();
  }
  const bool by_measurements = after.scenario.compare == CompareMode::measurements ||
                               (old_is_recording && before.scenario.compare == CompareMode::measurements);
  result.comparison =
      compare(before.trace, after.trace, by_measurements ? CompareMode::measurements : CompareMode::trace,
              with_arguments(after.scenario.tolerance, tolerances, after.trace));
  // A recording and a simulation have no keys in common to compare.
  if (result.comparison.differs && old_is_recording == result.is_recording) {
    result.changes = changes_between(before.settings, after.settings);
  }
  result.is_recording = result.is_recording || old_is_recording;
  result.notes = before.notes;
  result.notes.insert(result.notes.end(), after.notes.begin(), after.notes.end());
  return result;
}

SuiteResult diff_folders(const Path& before, const Path& after, const std::vector<std::string>& tolerances,
                         Engine& engine) {
  const std::vector<std::string> old_names = names_under(before, ".replay", ".");
  const std::vector<std::string> new_names = names_under(after, ".replay", ".");
  std::vector<std::string> names;
  std::ranges::set_union(old_names, new_names, std::back_inserter(names));
  if (names.empty()) throw Error("neither folder holds a replay", "name two replays/ folders");

  SuiteResult suite{std::vector<ScenarioResult>(names.size())};
  engine.workers.for_each(names.size(), [&](std::size_t i) {
    const Path file = path_from(names[i] + ".replay");
    const bool is_old = std::ranges::binary_search(old_names, names[i]);
    const bool is_new = std::ranges::binary_search(new_names, names[i]);
    ScenarioResult& result = suite.scenarios[i];
    if (is_old && is_new) {
      attempt(result, [&] { result = diff_replays(before / file, after / file, tolerances); });
    } else {
      result.problems.push_back("only in " + text_of(is_old ? before : after));
    }
    result.name = names[i];
    result.file = text_of((is_new ? after : before) / file);
  });
  return suite;
}

ScenarioResult rerun(const Path& replay, Engine& engine) {
  if (replay.extension() == ".toml")
    throw Error(Location{text_of(replay)}, "this is a scenario, not a replay",
                "use the `run` or `check` command");
  Subject stored = subject_of(ReplayFile(replay), replay);
  if (stored.scenario.recording) {
    stored.scenario.origin.fail("this replay is of a recording, which only its engine can run again",
                                "compare it with a new recording by the `diff` command");
  }
  Value document = unflatten(stored.settings, text_of(replay));
  // A replay holds no expectations, so there is nothing but the trace to compare, and it names no other file.
  std::erase_if(document.items, [&](const Value& item) {
    return item.key == "input_file" ||
           (item.key == "compare" && stored.scenario.compare == CompareMode::none);
  });
  ScenarioResult result = diff(
      std::move(stored),
      subject_of(resolve(std::move(document), {}, engine.registry), engine, Execution::Sweeps::compare), {});
  result.name = text_of(replay.stem());
  return result;
}

}  // namespace footfall
