#include <footfall/commands/suite/accept.hpp>
#include <footfall/commands/suite/causes.hpp>
#include <footfall/commands/suite/check.hpp>
#include <footfall/commands/suite/evidence.hpp>
#include <footfall/commands/suite/idle_expectations.hpp>
#include <footfall/commands/suite/renames.hpp>
#include <footfall/commands/suite/summary_file.hpp>
#include <footfall/commands/suite/tags.hpp>
#include <footfall/files/replay/replay.hpp>
#include <footfall/files/toml/document.hpp>
#include <footfall/run/harness/runs.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

namespace fs = std::filesystem;
using Action = Acceptance::Action;

void require_repeatable(const Scenario& scenario, const Trace& first, const Registry& registry) {
  const Activity activity(scenario.origin.source->name);
  // Within one process, .NET's hash codes are as steady as any other number.
  Scenario elsewhere = scenario;
  elsewhere.avoided_process = first.process;
  Trace second = trace_of_run(elsewhere, registry).trace;
  second.sweeps = first.sweeps;
  if (trace_checksum(second) == trace_checksum(first)) return;
  const std::optional<FirstDifference> difference =
      compare(first, second, CompareMode::trace, {}).first_difference;
  scenario.origin.fail(
      "two runs gave different traces" +
          (difference ? fmt::format(", from frame {} in {}", difference->frame, difference->what) : ""),
      scenario.game
          ? "look in the scripts and their plug-ins for a clock, unseeded randomness or a hash code"
          : "look in the controller for a clock, unseeded randomness, a static variable or a member with no "
            "initial value");
}

/// An engine need not repeat exactly, but a golden that its next run would fail is of no use.
void require_repeatable_in_engine(const Scenario& scenario, const Trace& first, const Registry& registry) {
  Trace second = trace_of_run(scenario, registry).trace;
  second.sweeps = first.sweeps;
  const Comparison comparison =
      compare(first, second, scenario.compare, scenario.tolerance, guards_of(scenario));
  if (!comparison.differs) return;
  std::string what = comparison.first_difference ? comparison.first_difference->what : "their events";
  if (!comparison.measurements.empty()) what = comparison.measurements.front().name;
  scenario.recording->launch.origin.fail(
      "two runs of the engine differ by more than the tolerance, in " + what,
      R"(step the game at a fixed rate and seed its randomness, or allow more: `tolerance.preset = "engine"` is a start)");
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

/// Whether a golden that differs from a new run only in what is ignored can stay.
bool is_same_but_for_ignored(const TracedScenario& old, const TracedScenario& fresh,
                             const Comparison& comparison, const AcceptOptions& options) {
  return !fresh.scenario.tolerance.ignore.empty() && fresh.scenario.compare == CompareMode::trace &&
         !comparison.differs && comparison.notes.empty() &&
         options.summarize(old) == options.summarize(fresh);
}

void remove_file(const std::string& file) {
  std::error_code error;
  fs::remove(path_from(file), error);
  if (error) throw Error(Location{file}, "cannot remove the file: " + error.message());
}

void move_golden(const Project& project, const std::string& from, const std::string& to) {
  const Path target = path_from(project.golden_file(to));
  std::error_code error;
  fs::create_directories(target.parent_path(), error);
  fs::rename(path_from(project.golden_file(from)), target, error);
  if (error) throw Error(Location{text_of(target)}, "cannot move the golden here: " + error.message());
}

/// Adds the removal of each golden that no scenario is compared with. `unknown` are the scenarios that were
/// not resolved.
void plan_pruning(const Project& project, std::vector<std::string> unused,
                  const std::vector<std::string>& unknown, Acceptances& acceptances) {
  // One of those with no golden may be an orphan's own, under a new name.
  const auto doubt =
      std::ranges::find_if(unknown, [&](const std::string& name) { return !project.has_golden(name); });
  if (doubt != unknown.end() && !unused.empty())
    return acceptances.remarks.push_back({Remark::Kind::nothing_pruned, {project.scenario_file(*doubt)}});
  std::ranges::sort(unused);
  for (const std::string& name : unused) {
    acceptances.scenarios.push_back({.action = Action::removed,
                                     .result = {name, project.golden_file(name)},
                                     .pending = Acceptance::Files()});
  }
}

class Accepter {
 public:
  Accepter(const Project& project, const AcceptOptions& options, Harness& harness)
      : project_(project),
        options_(options),
        harness_(harness),
        tags_(options.tags, harness.registry),
        listing_(project.list(options.paths)),
        renames_(project, listing_.all, harness.registry) {}

  Acceptances run() {
    Acceptances acceptances;
    std::vector<Acceptance>& all = acceptances.scenarios;
    for (const std::string& name : listing_.selected)
      all.push_back({Action::refused, {name, project_.scenario_file(name)}});
    require_tags_to_bite();
    // Before any golden moves.
    std::vector<std::string> unused = renames_.orphans();
    if (!options_.is_dry_run) remove_abandoned_files(project_.replays());
    harness_.workers.for_each(all.size(), [&](std::size_t i) {
      attempt(all[i].result, [&] { plan(all[i]); });
      if (!options_.is_dry_run) carry_out(project_, all[i]);
    });
    std::erase_if(all, [](const Acceptance& acceptance) { return acceptance.result.name.empty(); });

    std::vector<ScenarioResult*> results;
    std::vector<std::string> broken;
    for (Acceptance& acceptance : all) {
      ScenarioResult& result = *results.emplace_back(&acceptance.result);
      if (acceptance.action == Action::refused) broken.push_back(result.name);
      if (acceptance.action == Action::needs_no_golden && project_.has_golden(result.name))
        unused.push_back(result.name);
    }
    trust_fired_events(results);
    acceptances.remarks = tags_.remarks();
    for (const std::string& file : listing_.strays)
      acceptances.remarks.push_back({Remark::Kind::stray_file, {file}});
    if (options_.prune) plan_pruning(project_, unused, broken, acceptances);
    for (Acceptance& acceptance : all) {
      if (!options_.is_dry_run) carry_out(project_, acceptance);
    }
    return acceptances;
  }

 private:
  /// Before anything is written.
  void require_tags_to_bite() {
    for (const std::string& name : listing_.selected) {
      if (tags_.has_seen_all()) return;
      try {
        tags_.admits(read_document(path_from(project_.scenario_file(name))));
      } catch (const Error&) {
        return;  // the broken scenario may be the one that has the tag
      }
    }
    tags_.require_all_seen();
  }

  void plan(Acceptance& acceptance) {
    ScenarioResult& result = acceptance.result;
    Value document = read_document(path_from(result.file));
    if (!tags_.admits(document)) return result.name.clear();
    const Resolved resolved = resolve(std::move(document), {}, harness_.registry);
    const Scenario& scenario = resolved.scenario;
    result.description = scenario.description;
    result.is_recording = scenario.recording.has_value();
    result.is_game = scenario.game != nullptr;

    FreshTrace fresh(resolved, harness_, SweepMode::run);
    result.notes = std::move(fresh.notes);
    acceptance.hazards = first_of_each_kind(hazards_of(fresh.trace, scenario.allowed_hazards));
    hold_to_expectations(scenario, fresh.trace, result);
    if (!result.unmet.empty()) return;
    if (scenario.compare == CompareMode::none) {
      acceptance.action = Action::needs_no_golden;
      if (!options_.prune) note_unused_golden(project_, resolved, result);
      return;
    }
    if (!scenario.recording) require_repeatable(scenario, fresh.trace, harness_.registry);
    if (scenario.starts_engine()) require_repeatable_in_engine(scenario, fresh.trace, harness_.registry);
    Settings settings = settings_of(resolved, fresh.trace.late_files);
    plan_files({scenario, std::move(settings), std::move(fresh.trace)}, acceptance);
  }

  void plan_files(const TracedScenario& fresh, Acceptance& acceptance) {
    ScenarioResult& result = acceptance.result;
    const std::string old_name = renames_.old_name_of(result.name);
    const Path old_file = path_from(project_.golden_file(old_name.empty() ? result.name : old_name));
    const auto old = read_old(old_file, options_.force);
    if (old) acceptance.hazards = new_hazards(old->first.trace, fresh.trace, fresh.scenario.allowed_hazards);
    std::string checksum = trace_checksum(fresh.trace);
    bool is_same_trace = old && old->second == checksum;
    if (old && !is_same_trace) {
      const Tolerance exact{.channels = {}, .measurements = {}, .ignore = fresh.scenario.tolerance.ignore};
      result.comparison =
          compare(old->first.trace, fresh.trace, fresh.scenario.compare, exact, guards_of(fresh.scenario));
      is_same_trace = is_same_but_for_ignored(old->first, fresh, result.comparison, options_);
    }

    Acceptance::Files files;
    if (is_same_trace && is_same_scenario(old->first.settings, fresh.settings)) {
      checksum = old->second;
    } else {
      files.golden = encode_replay(fresh.settings, fresh.trace);
      if (old)
        investigator_.explain(old->first, {old_file, old->second}, fresh.scenario, fresh.settings,
                              fresh.trace, result);
    }
    files.summary = with_checksum(options_.summarize(fresh), checksum);
    if (summary_is(project_.summary_file(result.name), files.summary)) files.summary.clear();
    if (files.golden.empty() && old_name.empty()) {
      acceptance.action = Action::unchanged;
      if (files.summary.empty()) return;
      result.remarks.push_back({Remark::Kind::only_summary_written});
    }
    if (options_.attach)
      result.attachment =
          options_.attach(result, fresh.scenario, old ? &old->first.trace : nullptr, fresh.trace);
    acceptance.action = !old_name.empty() ? Action::moved : old ? Action::updated : Action::created;
    acceptance.old_name = old_name;
    acceptance.pending = std::move(files);
  }

  const Project& project_;
  const AcceptOptions& options_;
  Harness& harness_;
  TagFilter tags_;
  Project::Listing listing_;
  Renames renames_;
  Investigator investigator_{project_, harness_.registry};
};

}  // namespace

Acceptances accept(const Project& project, const AcceptOptions& options, Harness& harness) {
  return Accepter(project, options, harness).run();
}

Acceptances prune(const Project& project, bool is_dry_run, const Registry& registry) {
  const Project::Listing listing = project.list({});
  std::vector<std::string> unused;
  std::vector<std::string> resolvable;
  std::vector<std::string> unknown;
  Acceptances acceptances;
  for (const std::string& name : listing.all) {
    ScenarioResult result{name, project.scenario_file(name)};
    attempt(result, [&] {
      Value document = read_document(path_from(result.file));
      const bool needs_golden = compare_mode_of(document) != CompareMode::none;
      if (!needs_golden && project.has_golden(name)) unused.push_back(name);
      // Resolving a game's scenario would run its scripts.
      if (document.find("unity") == nullptr) {
        resolve(std::move(document), {}, registry);
        resolvable.push_back(name);
      } else if (needs_golden) {
        unknown.push_back(name);
      }
    });
    if (!result.error) continue;
    unknown.push_back(name);
    acceptances.scenarios.push_back({Action::refused, std::move(result)});
  }
  std::ranges::move(Renames(project, resolvable, registry).orphans(), std::back_inserter(unused));
  for (const std::string& file : listing.strays)
    acceptances.remarks.push_back({Remark::Kind::stray_file, {file}});
  plan_pruning(project, unused, unknown, acceptances);
  for (Acceptance& acceptance : acceptances.scenarios) {
    if (!is_dry_run) carry_out(project, acceptance);
  }
  return acceptances;
}

void carry_out(const Project& project, Acceptance& acceptance) {
  const std::optional<Acceptance::Files> files = std::exchange(acceptance.pending, std::nullopt);
  if (!files) return;
  const std::string& name = acceptance.result.name;
  // In an order that leaves, if it is interrupted, what check notices and the next accept finishes.
  attempt(acceptance.result, [&] {
    if (acceptance.action == Action::removed) {
      remove_file(project.summary_file(name));
      remove_file(project.golden_file(name));
    } else if (acceptance.action == Action::moved) {
      remove_file(project.summary_file(acceptance.old_name));
      move_golden(project, acceptance.old_name, name);
    }
    if (!files->golden.empty()) write_file(path_from(project.golden_file(name)), files->golden);
    if (!files->summary.empty()) write_file(path_from(project.summary_file(name)), files->summary);
  });
  if (acceptance.result.error) acceptance.action = Action::refused;
}

Verdict Acceptances::verdict() const {
  Verdict worst = Verdict::pass;
  for (const Acceptance& acceptance : scenarios) {
    if (acceptance.action == Action::refused) worst = std::max(worst, acceptance.result.verdict());
  }
  return worst;
}

}  // namespace footfall
