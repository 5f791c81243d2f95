#include <footfall/commands/suite/check.hpp>
#include <footfall/commands/suite/evidence.hpp>
#include <footfall/commands/suite/idle_expectations.hpp>
#include <footfall/commands/suite/renames.hpp>
#include <footfall/commands/suite/summary_file.hpp>
#include <footfall/commands/suite/tags.hpp>
#include <footfall/commands/suite/traced_scenario.hpp>
#include <footfall/files/replay/replay.hpp>
#include <footfall/files/toml/document.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace footfall {
namespace {

namespace fs = std::filesystem;

fs::file_time_type time_of(const Path& file) {
  std::error_code error;
  const fs::file_time_type time = fs::last_write_time(file, error);
  if (error)
    throw Error(Location{text_of(file)}, "cannot read the file: " + error.message(), "check the path");
  return time;
}

/// What a scenario may come to use, even if it cannot be resolved today. Of a game that is every file, as one
/// that is new, or that nothing names, can change how its scripts compile.
std::vector<Path> files_behind(const Path& scenario) {
  std::vector<Path> files = files_included_by(scenario);
  try {
    const Value document = read_document(scenario);
    const Value* unity = document.find("unity");
    const Value* project = unity != nullptr ? unity->find("project") : nullptr;
    if (project == nullptr || !project->is_text()) return files;
    for (const char* folder : {"Assets", "Packages", "ProjectSettings"})
      files.push_back(path_named_by(project->text, project->origin) / folder);
  } catch (const Error&) {
    return files;  // checking the scenario reports it
  }
  return files;
}

class Checker {
 public:
  Checker(const Project& project, const CheckOptions& options, SetArguments& overrides, Harness& harness)
      : project_(project),
        options_(options),
        overrides_(overrides),
        harness_(harness),
        tags_(options.tags, harness.registry),
        listing_(project.list(options.paths)),
        renames_(project, listing_.all, harness.registry) {
    if (options.newer_than) not_before_ = time_of(*options.newer_than);
  }

  SuiteResult run() {
    const std::vector<std::string>& selected = listing_.selected;
    SuiteResult suite;
    suite.scenarios.reserve(selected.size() / options_.shards + 1);
    for (std::size_t i = options_.shard - 1; i < selected.size(); i += options_.shards) {
      suite.scenarios.push_back({selected[i], project_.scenario_file(selected[i])});
    }

    // Looking for orphans is the first job, so that it runs beside the scenarios.
    std::vector<std::string> orphans;
    const bool is_whole = project_.is_whole(options_.paths) && options_.tags.empty() && options_.shard == 1;
    std::atomic<std::size_t> done = 0;
    harness_.workers.for_each(suite.scenarios.size() + 1, [&](std::size_t job) {
      if (job == 0 && is_whole) orphans = renames_.orphans();
      if (job == 0) return;
      ScenarioResult& result = suite.scenarios[job - 1];
      attempt(result, [&] { check(result); });
      if (options_.on_progress) options_.on_progress(++done, suite.scenarios.size());
    });
    std::erase_if(suite.scenarios, [](const ScenarioResult& result) { return result.name.empty(); });

    require_filters_to_bite(suite);
    std::vector<ScenarioResult*> results(suite.scenarios.size());
    std::ranges::transform(suite.scenarios, results.begin(), [](ScenarioResult& result) { return &result; });
    trust_fired_events(results);
    suite.remarks = tags_.remarks();
    for (const std::string& file : listing_.strays)
      suite.remarks.push_back({Remark::Kind::stray_file, {file}});
    for (const std::string& name : orphans) {
      suite.scenarios.push_back({.name = name,
                                 .file = project_.golden_file(name),
                                 .problems = {{Remark::Kind::orphan, {project_.scenario_file(name)}}},
                                 .is_orphan = true});
    }
    return suite;
  }

 private:
  std::optional<Resolved> resolve_if_tagged(const std::string& file) {
    Value document = read_document(path_from(file));
    if (!tags_.admits(document)) return std::nullopt;
    return overrides_.resolve(std::move(document), harness_.registry);
  }

  void check(ScenarioResult& result) {
    if (options_.lists_inputs) result.inputs = files_behind(path_from(result.file));
    const std::optional<Resolved> resolved = resolve_if_tagged(result.file);
    if (!resolved) return result.name.clear();
    if (options_.lists_inputs) std::ranges::move(inputs_of(*resolved), std::back_inserter(result.inputs));
    const Scenario& scenario = resolved->scenario;
    result.description = scenario.description;
    result.is_recording = scenario.recording.has_value();
    result.is_game = scenario.game != nullptr;
    if (scenario.recording && !scenario.starts_engine() && not_before_ &&
        time_of(scenario.recording->file) < *not_before_) {
      throw Error(Location{text_of(scenario.recording->file)},
                  fmt::format("this recording is older than {}", text_of(*options_.newer_than)),
                  "the engine did not write it again: look at the engine's log");
    }

    FreshTrace fresh(*resolved, harness_, SweepMode::compare);
    if (options_.lists_inputs) add_game_files(scenario, fresh.trace.late_files, result.inputs);
    result.notes = std::move(fresh.notes);
    hold_to_expectations(scenario, fresh.trace, result);
    note_unused_golden(project_, *resolved, result);
    std::optional<TracedScenario> golden;
    if (scenario.compare != CompareMode::none) golden = hold_to_golden(*resolved, fresh.trace, result);
    if (!result.comparison.differs) fresh.vet_sweeps(scenario);
    if (options_.attach && result.verdict() != Verdict::pass) {
      result.attachment = options_.attach(result, scenario, golden ? &golden->trace : nullptr, fresh.trace);
    }
  }

  /// Returns the golden if it had to be decoded.
  std::optional<TracedScenario> hold_to_golden(const Resolved& resolved, const Trace& fresh,
                                               ScenarioResult& result) {
    std::string name = result.name;
    if (!project_.has_golden(name)) {
      name = renames_.old_name_of(result.name);
      if (name.empty()) {
        result.problems.push_back({Remark::Kind::golden_missing, {project_.golden_file(result.name)}});
        return std::nullopt;
      }
      result.problems.push_back({Remark::Kind::renamed, {name, project_.golden_file(name)}});
    }
    try {
      return compare_with_golden(name, resolved, fresh, result);
    } catch (const Error& error) {
      throw as_goldens(error);
    }
  }

  std::optional<TracedScenario> compare_with_golden(const std::string& name, const Resolved& resolved,
                                                    const Trace& fresh, ScenarioResult& result) {
    const Path path = path_from(project_.golden_file(name));
    const ReplayFile file(path);
    const std::optional<Remark> fault =
        fault_of_summary(project_.summary_file(name), file.checksum(), result.description);
    if (fault && name == result.name) result.problems.push_back(*fault);
    const Scenario& scenario = resolved.scenario;
    std::optional<TracedScenario> golden;
    // Equal checksums mean equal traces, which spares nearly every golden from being decoded.
    if (file.checksum() != trace_checksum(fresh)) {
      golden = decode_replay(file, path);
      result.comparison =
          compare(golden->trace, fresh, scenario.compare, scenario.tolerance, guards_of(scenario));
    }
    const LastPass last_pass{path, file.checksum()};
    if (golden && result.comparison.differs) {
      investigator_.explain(*golden, last_pass, scenario, settings_of(resolved, fresh.late_files), fresh,
                            result);
    } else if (scenario.game) {
      last_pass.keep(settings_of(resolved, fresh.late_files), fresh);
    }
    return golden;
  }

  /// A tag or an override that fits nothing is a slip, unless it fits a scenario in another shard.
  void require_filters_to_bite(const SuiteResult& suite) {
    if (suite.verdict() == Verdict::error) return;  // the broken scenario may be the one that it fits
    for (const std::string& name : listing_.selected) {
      if (options_.shards == 1 || (tags_.has_seen_all() && overrides_.all_applied())) break;
      try {
        resolve_if_tagged(project_.scenario_file(name));
      } catch (const Error&) {
        return;  // its own shard reports it
      }
    }
    tags_.require_all_seen();
    overrides_.require_all_applied();
  }

  const Project& project_;
  const CheckOptions& options_;
  SetArguments& overrides_;
  Harness& harness_;
  TagFilter tags_;
  Project::Listing listing_;
  Renames renames_;
  Investigator investigator_{project_, harness_.registry};
  std::optional<fs::file_time_type> not_before_;
};

}  // namespace

void note_unused_golden(const Project& project, const Resolved& resolved, ScenarioResult& result) {
  if (resolved.scenario.compare != CompareMode::none || !project.has_golden(result.name)) return;
  // With --set, it is unused only for now.
  if (const Origin& origin = resolved.document.find("compare")->origin; origin.line > 0)
    result.remarks.push_back(
        {Remark::Kind::golden_unused, {project.golden_file(result.name), origin.source->name}});
}

SuiteResult check(const Project& project, const CheckOptions& options, SetArguments& overrides,
                  Harness& harness) {
  const auto start = std::chrono::steady_clock::now();
  SuiteResult suite = Checker(project, options, overrides, harness).run();
  suite.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return suite;
}

}  // namespace footfall
