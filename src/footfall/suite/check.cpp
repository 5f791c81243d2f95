#include <footfall/core/suggest.hpp>
#include <footfall/document/document.hpp>
#include <footfall/replay/replay.hpp>
#include <footfall/suite/check.hpp>
#include <footfall/suite/summary_file.hpp>
#include <footfall/suite/traced_scenario.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <set>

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

/// None if there is no such file. Asking only after a failure spares a system call for each scenario.
std::optional<ReplayFile> open_golden(const Path& path) {
  try {
    return std::optional<ReplayFile>(std::in_place, path);
  } catch (const Error&) {
    if (std::error_code ignored; fs::status(path, ignored).type() == fs::file_type::not_found)
      return std::nullopt;
    throw;
  }
}

class Checker {
 public:
  Checker(const Project& project, const CheckOptions& options, SetArguments& overrides, Harness& harness)
      : project_(project), options_(options), overrides_(overrides), harness_(harness) {
    if (options.newer_than) not_before_ = time_of(*options.newer_than);
  }

  SuiteResult run() {
    const std::vector<std::string> all = project_.scenario_names();
    const std::vector<std::string> selected = project_.select(all, options_.paths);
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
      if (job == 0 && is_whole) orphans = project_.orphans(all);
      if (job == 0) return;
      ScenarioResult& result = suite.scenarios[job - 1];
      attempt(result, [&] { check(result); });
      if (options_.on_progress) options_.on_progress(++done, suite.scenarios.size());
    });
    std::erase_if(suite.scenarios, [](const ScenarioResult& result) { return result.name.empty(); });

    require_filters_to_bite(selected, suite);
    for (const std::string& name : orphans) {
      suite.scenarios.push_back({.name = name,
                                 .file = project_.golden_file(name),
                                 .problems = {{Remark::Kind::orphan, {project_.scenario_file(name)}}},
                                 .is_orphan = true});
    }
    return suite;
  }

 private:
  /// None if the scenario has none of the tags. One whose tags cannot be read is not passed over.
  std::optional<Resolved> resolve_if_tagged(const std::string& file) {
    Value document = read_document(path_from(file));
    const Value* tags = document.find("tags");
    const bool are_readable =
        tags == nullptr || (tags->is_list() && std::ranges::all_of(tags->items, &Value::is_text));
    if (!options_.tags.empty() && are_readable) {
      if (tags == nullptr) return std::nullopt;
      const std::scoped_lock lock(tags_mutex_);
      for (const Value& tag : tags->items) seen_tags_.insert(tag.text);
      if (std::ranges::find_first_of(tags->items, options_.tags, {}, &Value::text) == tags->items.end())
        return std::nullopt;
    }
    return overrides_.resolve(std::move(document), harness_.registry);
  }

  void check(ScenarioResult& result) {
    const std::optional<Resolved> resolved = resolve_if_tagged(result.file);
    if (!resolved) return result.name.clear();
    const Scenario& scenario = resolved->scenario;
    result.description = scenario.description;
    result.is_recording = scenario.recording.has_value();
    if (scenario.recording && not_before_ && time_of(scenario.recording->file) < *not_before_) {
      throw Error(Location{text_of(scenario.recording->file)},
                  fmt::format("this recording is older than {}", text_of(*options_.newer_than)),
                  "the engine did not write it again: look at the engine's log");
    }

    FreshTrace fresh(*resolved, harness_, SweepMode::compare);
    result.notes = std::move(fresh.notes);
    result.unmet = unmet_expectations(scenario, fresh.trace);
    std::optional<TracedScenario> golden;
    if (scenario.compare != CompareMode::none) golden = hold_to_golden(*resolved, fresh.trace, result);
    if (!result.comparison.differs) fresh.vet_sweeps(scenario);
    if (options_.attach && result.verdict() != Verdict::pass) {
      result.attachment = options_.attach(result, golden ? &golden->trace : nullptr, fresh.trace);
    }
  }

  /// Returns the golden if it had to be decoded.
  std::optional<TracedScenario> hold_to_golden(const Resolved& resolved, const Trace& fresh,
                                               ScenarioResult& result) const try {
    const Path path = path_from(project_.golden_file(result.name));
    const std::optional<ReplayFile> file = open_golden(path);
    if (!file) {
      result.problems.push_back({Remark::Kind::golden_missing, {text_of(path)}});
      return std::nullopt;
    }
    const std::string summary_file = project_.summary_file(result.name);
    if (const std::optional<std::string> summary = read_summary(path_from(summary_file)); !summary) {
      result.problems.push_back({Remark::Kind::summary_missing, {summary_file}});
    } else if (!names_checksum(*summary, file->checksum())) {
      result.problems.push_back({Remark::Kind::summary_stale, {summary_file}});
    }
    // Equal checksums mean equal traces, which spares nearly every golden from being decoded.
    if (file->checksum() == trace_checksum(fresh)) return std::nullopt;

    TracedScenario golden = decode_replay(*file, path);
    result.comparison = compare(golden.trace, fresh, resolved.scenario.compare, resolved.scenario.tolerance,
                                resolved.scenario.allowed_hazards);
    if (result.comparison.differs)
      result.changes = changes_between(golden.settings, settings_of(resolved, harness_.registry));
    return golden;
  } catch (const Error& error) {
    throw as_goldens(error);
  }

  /// A tag or an override that fits nothing is a slip, unless it fits a scenario in another shard.
  void require_filters_to_bite(const std::vector<std::string>& selected, const SuiteResult& suite) {
    if (suite.verdict() == Verdict::error) return;  // the broken scenario may be the one that it fits
    const auto unseen_tag = [&] {
      return std::ranges::find_if_not(options_.tags,
                                      [&](const auto& tag) { return seen_tags_.contains(tag); });
    };
    for (const std::string& name : selected) {
      if (options_.shards == 1 || (unseen_tag() == options_.tags.end() && overrides_.all_applied())) break;
      try {
        resolve_if_tagged(project_.scenario_file(name));
      } catch (const Error&) {
        return;  // its own shard reports it
      }
    }
    if (const auto tag = unseen_tag(); tag != options_.tags.end()) {
      throw Error(fmt::format("no scenario has the tag `{}`", *tag), suggest(*tag, seen_tags_));
    }
    overrides_.require_all_applied();
  }

  const Project& project_;
  const CheckOptions& options_;
  SetArguments& overrides_;
  Harness& harness_;
  std::optional<fs::file_time_type> not_before_;
  std::mutex tags_mutex_;
  std::set<std::string> seen_tags_;
};

}  // namespace

SuiteResult check(const Project& project, const CheckOptions& options, SetArguments& overrides,
                  Harness& harness) {
  const auto start = std::chrono::steady_clock::now();
  SuiteResult suite = Checker(project, options, overrides, harness).run();
  suite.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return suite;
}

}  // namespace footfall
