#include <footfall/document/document.hpp>
#include <footfall/replay/replay.hpp>
#include <footfall/sim/simulation.hpp>
#include <footfall/suite/accept.hpp>
#include <footfall/suite/summary_file.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

namespace fs = std::filesystem;
using Action = Acceptance::Action;

void require_repeatable(const Scenario& scenario, const Trace& first, const Registry& registry) {
  const Activity activity(scenario.origin.source->name);
  Trace second = run_frames(scenario, registry);
  second.sweeps = first.sweeps;
  if (trace_checksum(second) == trace_checksum(first)) return;
  const std::optional<FirstDifference> difference =
      compare(first, second, CompareMode::trace, {}).first_difference;
  scenario.origin.fail(
      "two runs gave different traces" +
          (difference ? fmt::format(", from frame {} in {}", difference->frame, difference->what) : ""),
      "look in the controller for a clock, unseeded randomness, a static variable or a member with no "
      "initial value");
}

/// None if there is no old golden, or if it cannot be read and may be replaced all the same.
std::optional<std::pair<TracedScenario, std::string>> read_old(const Path& path, bool force) {
  if (std::error_code ignored; !fs::exists(path, ignored)) return std::nullopt;
  try {
    const ReplayFile file(path);
    return std::pair(decode_replay(file, path), file.checksum());
  } catch (const Error& error) {
    if (force) return std::nullopt;
    throw as_goldens(error);
  }
}

bool is_same_scenario(const Settings& a, const Settings& b) {
  return std::ranges::equal(a, b, [](const Setting& x, const Setting& y) {
    return x.key == y.key && x.value == y.value && x.rate == y.rate;
  });
}

Action record(const Project& project, const TracedScenario& fresh, const AcceptOptions& options,
              ScenarioResult& result) {
  const Path golden = path_from(project.golden_file(result.name));
  const std::string checksum = trace_checksum(fresh.trace);
  Action action = Action::created;
  if (const auto old = read_old(golden, options.force)) {
    const auto& [stored, old_checksum] = *old;
    action = old_checksum == checksum && is_same_scenario(stored.settings, fresh.settings) ? Action::unchanged
                                                                                           : Action::updated;
    if (old_checksum != checksum)
      result.comparison =
          compare(stored.trace, fresh.trace, fresh.scenario.compare, {}, fresh.scenario.allowed_hazards);
    result.changes = changes_between(stored.settings, fresh.settings);
  }
  if (action != Action::unchanged) write_file(golden, encode_replay(fresh.settings, fresh.trace));

  // Second, so that an interruption leaves a summary that check notices and the next accept fixes.
  const Path summary_file = path_from(project.summary_file(result.name));
  const std::string summary = with_checksum(options.summarize(fresh), checksum);
  if (read_summary(summary_file) == summary) return action;
  write_file(summary_file, summary);
  if (action != Action::unchanged) return action;
  result.remarks.push_back({Remark::Kind::only_summary_written});
  return Action::updated;
}

void accept_one(const Project& project, const AcceptOptions& options, Harness& harness,
                Acceptance& acceptance) {
  ScenarioResult& result = acceptance.result;
  const Resolved resolved = resolve(read_document(path_from(result.file)), {}, harness.registry);
  const Scenario& scenario = resolved.scenario;
  result.description = scenario.description;
  result.is_recording = scenario.recording.has_value();

  FreshTrace fresh(resolved, harness, SweepMode::run);
  result.notes = std::move(fresh.notes);
  acceptance.hazards = first_of_each_kind(hazards_of(fresh.trace, scenario.allowed_hazards));
  result.unmet = unmet_expectations(scenario, fresh.trace);
  if (!result.unmet.empty()) return;
  if (scenario.compare == CompareMode::none) {
    acceptance.action = Action::needs_no_golden;
    return;
  }
  if (!scenario.recording) require_repeatable(scenario, fresh.trace, harness.registry);
  const TracedScenario traced{scenario, settings_of(resolved, harness.registry), std::move(fresh.trace)};
  acceptance.action = record(project, traced, options, result);
}

Acceptance prune(const Project& project, const std::string& name) {
  Acceptance acceptance{Action::refused,
                        {.name = name, .file = project.golden_file(name), .is_orphan = true}};
  attempt(acceptance.result, [&] {
    // The summary first: a golden that is left behind is found again, and a summary would not be.
    for (const std::string& file : {project.summary_file(name), project.golden_file(name)}) {
      std::error_code error;
      fs::remove(path_from(file), error);
      if (error) throw Error(Location{file}, "cannot remove the file: " + error.message());
    }
    acceptance.action = Action::removed;
  });
  return acceptance;
}

}  // namespace

std::vector<Acceptance> accept(const Project& project, const AcceptOptions& options, Harness& harness) {
  const std::vector<std::string> all = project.scenario_names();
  std::vector<Acceptance> acceptances;
  for (const std::string& name : project.select(all, options.paths)) {
    acceptances.push_back({Action::refused, {name, project.scenario_file(name)}});
  }
  remove_abandoned_files(project.replays());
  harness.workers.for_each(acceptances.size(), [&](std::size_t i) {
    attempt(acceptances[i].result, [&] { accept_one(project, options, harness, acceptances[i]); });
  });
  if (!options.prune) return acceptances;
  // A refused scenario with no golden may be an orphan's own, under a new name.
  const auto refused = std::ranges::find_if(acceptances, [&](const Acceptance& acceptance) {
    std::error_code ignored;
    return acceptance.action == Action::refused &&
           !fs::exists(path_from(project.golden_file(acceptance.result.name)), ignored);
  });
  if (refused != acceptances.end()) {
    refused->result.remarks.push_back({Remark::Kind::nothing_pruned});
  } else {
    for (const std::string& name : project.orphans(all)) acceptances.push_back(prune(project, name));
  }
  return acceptances;
}

Verdict verdict_of(const std::vector<Acceptance>& acceptances) {
  Verdict worst = Verdict::pass;
  for (const Acceptance& acceptance : acceptances) {
    if (acceptance.action == Action::refused) worst = std::max(worst, acceptance.result.verdict());
  }
  return worst;
}

}  // namespace footfall
