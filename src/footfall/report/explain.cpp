#include <footfall/core/text.hpp>
#include <footfall/report/describe.hpp>
#include <footfall/report/explain.hpp>
#include <footfall/report/table.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace footfall {
namespace {

constexpr std::size_t most_measurements = 10;
constexpr std::size_t most_transitions = 6;
constexpr std::size_t most_other_events = 3;
constexpr std::size_t most_changes = 4;
constexpr std::size_t most_files = 5;

Row row_of(const MeasurementChange& change) {
  const Quantity quantity = quantity_of(change.name);
  const int decimals = decimals_to_tell_apart(change.before, change.after);
  const auto* before = std::get_if<float>(&change.before);
  const auto* after = std::get_if<float>(&change.after);
  const bool are_numbers = before != nullptr && after != nullptr;
  if (are_numbers && quantity == Quantity::frame)
    return {change.name, fmt::format("frame {} -> {}", decimal(*before), decimal(*after))};
  if (are_numbers && quantity == Quantity::frames)
    return {change.name, fmt::format("{} -> {} frames", decimal(*before), decimal(*after))};

  std::string text = fmt::format("{} -> {}", format_reading(change.before, quantity, decimals),
                                 format_reading(change.after, quantity, decimals));
  // A share of a coordinate means nothing, and neither does one too small to show.
  const bool is_size = (quantity == Quantity::metres || quantity == Quantity::speed) &&
                       change.name.find("end.") == std::string::npos;
  if (is_size && are_numbers && *before > 0) {
    const double percent = 100 * (double{*after} / *before - 1);
    if (std::abs(percent) >= 0.05 && percent < 10'000) text += fmt::format("   ({:+.1f}%)", percent);
  }
  return {change.name, text};
}

bool came_or_went(const MeasurementChange& change) {
  return change.before == Reading() || change.after == Reading();
}

/// Changes that others imply come last, and those that add nothing are left out.
std::vector<const MeasurementChange*> worth_showing(const Comparison& comparison) {
  std::map<std::string_view, const MeasurementChange*> by_name;
  for (const MeasurementChange& change : comparison.measurements) by_name.emplace(change.name, &change);
  std::vector<const MeasurementChange*> shown;
  for (const MeasurementChange& change : comparison.measurements) {
    const std::string& name = change.name;
    const std::string stem = name.substr(0, name.rfind('.'));
    const bool is_twin = name.ends_with(seconds_suffix) && by_name.contains(stem);
    const bool is_told_by_events = quantity_of(name) == Quantity::states && !comparison.events.empty();
    // Of a whole jump, fall or attack that came or went, its start and its height say enough.
    const auto start = by_name.find(stem + ".start");
    const bool is_told_by_start = start != by_name.end() && start->second != &change &&
                                  came_or_went(*start->second) && !name.ends_with(".height");
    if (!is_twin && !is_told_by_events && !is_told_by_start) shown.push_back(&change);
  }
  const auto rank = [](const MeasurementChange* change) {
    if (came_or_went(*change)) return 1;
    const auto* before = std::get_if<float>(&change->before);
    const auto* after = std::get_if<float>(&change->after);
    constexpr float invisible = 0.0005F;  // too little for three decimals
    return before != nullptr && after != nullptr && std::abs(*after - *before) < invisible ? 2 : 0;
  };
  std::ranges::stable_sort(shown, {}, rank);
  return shown;
}

Row row_of(const EventChange& change) {
  const std::string reason = change.reason.empty() ? "" : " (" + change.reason + ")";
  if (!change.before) return {describe(change), fmt::format("new, on frame {}{}", *change.after, reason)};
  if (!change.after)
    return {describe(change), fmt::format("gone, was on frame {}{}", *change.before, reason)};
  std::string text = fmt::format("frame {} -> {}", *change.before, *change.after);
  if (change.followers > 0) {
    const int shift = *change.after - *change.before;
    text += fmt::format("; the next {}, {} {}",
                        change.followers == 1 ? "one follows" : fmt::format("{} follow", change.followers),
                        counted(static_cast<std::size_t>(std::abs(shift)), "frame"),
                        shift > 0 ? "later" : "earlier");
  }
  return {describe(change), text};
}

void add_event_rows(const std::vector<EventChange>& events, std::vector<Row>& rows) {
  std::size_t transitions = 0;
  std::size_t others = 0;
  for (const EventChange& change : events) {
    if (change.kind == EventKind::transition ? ++transitions <= most_transitions
                                             : ++others <= most_other_events)
      rows.push_back(row_of(change));
  }
  const std::size_t hidden =
      events.size() - std::min(transitions, most_transitions) - std::min(others, most_other_events);
  if (hidden > 0) rows.push_back({"and " + counted(hidden, "more event")});
}

/// As one word for a shell.
std::string quoted_if_need_be(const std::string& path) {
  if (path.find_first_of(" \t\"'`$&|;<>()*?[]{}!#%^\\") == std::string::npos) return path;
  if (path.find_first_of("\"`$!\\") == std::string::npos) return '"' + path + '"';  // which Windows takes too
  std::string text = "'";
  for (const char c : path) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return text + '\'';
}

}  // namespace

std::vector<std::string> findings_of(const Comparison& comparison,
                                     const std::vector<UnmetExpectation>& unmet) {
  std::vector<Row> rows;
  for (const Remark& remark : comparison.shape) rows.push_back({describe(remark)});
  for (const std::string& line : describe(comparison.sweeps)) rows.push_back({line});
  const std::vector<const MeasurementChange*> measurements = worth_showing(comparison);
  for (std::size_t i = 0; i < std::min(measurements.size(), most_measurements); ++i)
    rows.push_back(row_of(*measurements[i]));
  if (measurements.size() > most_measurements)
    rows.push_back({"and " + counted(measurements.size() - most_measurements, "more measurement")});
  add_event_rows(comparison.events, rows);
  if (comparison.first_difference) rows.push_back({describe(*comparison.first_difference)});
  for (const Hazard& hazard : comparison.new_hazards) {
    if (std::ranges::count(unmet, std::optional(hazard), &UnmetExpectation::hazard) == 0)
      rows.push_back({"new hazard: " + describe(hazard)});
  }
  return aligned(rows);
}

std::vector<std::string> findings_of(const ScenarioResult& result) {
  std::vector<std::string> lines;
  if (result.error) {
    for (const std::string_view line : split(result.error->what(), '\n')) lines.emplace_back(line);
  }
  for (const Remark& problem : result.problems) lines.push_back(printable(describe(problem)));
  std::ranges::move(findings_of(result.comparison, result.unmet), std::back_inserter(lines));
  for (const UnmetExpectation& unmet : result.unmet) {
    const Origin& origin = unmet.origin();
    const std::string place =
        origin.line > 0 ? fmt::format("   ({}:{})", origin.source->name, origin.line) : "";
    lines.push_back(printable("expectation: " + describe(unmet) + place));
  }
  return lines;
}

std::vector<std::string> notes_of(const ScenarioResult& result) {
  std::vector<std::string> notes = result.notes;
  for (const Remark& remark : result.remarks) notes.push_back(describe(remark));
  for (const Remark& remark : result.comparison.notes) notes.push_back(describe(remark));
  return notes;
}

std::string describe(const std::vector<SettingChange>& changes) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < std::min(changes.size(), most_changes); ++i) {
    const auto& [key, before, after] = changes[i];
    parts.push_back(fmt::format("{} {} -> {}", key, before.empty() ? "(unset)" : before,
                                after.empty() ? "(unset)" : after));
  }
  if (changes.size() > most_changes)
    parts.push_back(fmt::format("and {} more", changes.size() - most_changes));
  return printable(join(parts, ", "));
}

std::string cause_of(const ScenarioResult& result) {
  if (!result.comparison.differs || result.is_mixed) return {};
  if (!result.changes.empty()) return describe(result.changes);
  return result.is_recording ? "nothing in the scenario, so the game's code changed"
                             : "nothing in the scenario, so the code changed";
}

std::string next_step(const std::vector<const ScenarioResult*>& failures, const Advice& advice) {
  if (advice.program.empty() || failures.front()->error) return {};
  if (failures.front()->is_orphan) return fmt::format("to remove it: {} accept --prune", advice.program);
  if (!failures.front()->comparison.differs && failures.front()->problems.empty())
    return "to keep it: update [expect]";
  std::string command = advice.program + " accept";
  if (failures.size() <= most_files) {
    for (const ScenarioResult* failure : failures) command += ' ' + quoted_if_need_be(failure->file);
  } else {
    for (const std::string& path : advice.paths) command += ' ' + quoted_if_need_be(path);
  }
  const bool has_unmet =
      std::ranges::any_of(failures, [](const ScenarioResult* failure) { return !failure->unmet.empty(); });
  const char* first = advice.has_overrides
                          ? (has_unmet ? "make the change in the file, update [expect], then "
                                       : "make the change in the file, then ")
                          : (has_unmet ? "update [expect], then " : "");
  const char* several = failures.size() <= most_files ? "them" : "them, and any other change";
  return printable(fmt::format("to keep {}: {}{}", failures.size() == 1 ? "it" : several, first, command));
}

std::vector<std::string> explain(const ScenarioResult& result, const Advice& advice) {
  std::vector<std::string> lines = findings_of(result);
  if (const std::string cause = cause_of(result); !cause.empty()) lines.push_back("changed: " + cause);
  if (std::string step = next_step({&result}, advice); !step.empty()) lines.push_back(std::move(step));
  return lines;
}

std::vector<FailureGroup> group_failures(const SuiteResult& suite) {
  std::vector<FailureGroup> groups;
  std::map<std::string, std::size_t> by_cause;
  for (const ScenarioResult& result : suite.scenarios) {
    if (result.verdict() == Verdict::pass) continue;
    const std::string cause = result.error ? "" : cause_of(result);
    const std::size_t index =
        cause.empty() ? groups.size() : by_cause.try_emplace(cause, groups.size()).first->second;
    if (index == groups.size()) groups.push_back({cause, {}});
    groups[index].members.push_back(&result);
  }
  // Those with no cause come first, so that they do not seem to be under another's heading.
  std::ranges::stable_partition(groups, [](const FailureGroup& group) { return group.cause.empty(); });
  // Those that moved a measurement tell the most about the cause.
  for (FailureGroup& group : groups) {
    std::ranges::stable_partition(group.members, [](const ScenarioResult* member) {
      return !member->comparison.measurements.empty() || !member->comparison.sweeps.empty();
    });
  }
  return groups;
}

std::string tally_of(const SuiteResult& suite) {
  const std::size_t errors = suite.count(Verdict::error);
  return fmt::format("{} passed, {} failed{}", suite.count(Verdict::pass), suite.count(Verdict::fail),
                     errors > 0 ? fmt::format(", {} could not run", errors) : "");
}

}  // namespace footfall
