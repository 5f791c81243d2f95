#include <footfall/commands/suite/causes.hpp>
#include <footfall/commands/suite/evidence.hpp>
#include <footfall/core/text.hpp>
#include <footfall/files/replay/replay.hpp>

namespace footfall {
namespace {

/// An error that only counts differently is the same error.
std::string without_numbers(std::string text) {
  std::erase_if(text, [](char c) { return is_digit(c) || c == '-' || c == '.'; });
  return text;
}

std::vector<LogLine> errors_new_to(const Trace& golden, const Trace& fresh) {
  if (!golden.errors || !fresh.errors) return {};
  std::set<std::string> known;
  for (const LogLine& error : *golden.errors) known.insert(without_numbers(error.text));
  std::vector<LogLine> errors;
  for (const LogLine& error : *fresh.errors) {
    if (known.insert(without_numbers(error.text)).second) errors.push_back(error);
  }
  return errors;
}

std::size_t actor_that_differs(const FirstDifference& difference, const Trace& trace) {
  const std::string_view name =
      difference.event ? std::string_view(difference.event->actor) : trace.split_name(difference.what).first;
  const auto actor = std::ranges::find(trace.actors, name, &TracedActor::name);
  return actor == trace.actors.end() ? 0 : static_cast<std::size_t>(actor - trace.actors.begin());
}

/// The settings whose keys start in one of these ways, as one text.
std::string settings_under(const Settings& settings, std::initializer_list<std::string_view> starts) {
  std::string text;
  for (const Setting& setting : settings) {
    if (std::ranges::any_of(starts, [&](std::string_view start) { return setting.key.starts_with(start); }))
      text += setting.key + '=' + text_of(setting) + '\n';
  }
  return text;
}

std::string player_of(const Settings& settings) {
  return settings_under(settings, {"unity.scene", "unity.object", "unity.components"});
}

}  // namespace

void Investigator::read_goldens() {
  for (const std::string& name : names_under(project_.replays(), ".replay", ".")) {
    try {
      Settings settings = ReplayFile(path_from(project_.golden_file(name))).decode().scenario;
      const std::string player = player_of(settings);
      const std::string edition = settings_under(settings, {"unity.files.", "unity.level"});
      if (!player.empty()) goldens_[player].emplace(edition, std::move(settings));
    } catch (const Error&) {
      continue;  // its own scenario reports it
    }
  }
}

std::vector<const Settings*> Investigator::siblings_of(const Settings& settings) {
  std::call_once(has_read_, [this] { read_goldens(); });
  std::vector<const Settings*> siblings;
  if (const auto same = goldens_.find(player_of(settings)); same != goldens_.end()) {
    for (const auto& [edition, sibling] : same->second) siblings.push_back(&sibling);
  }
  return siblings;
}

void Investigator::explain(const TracedScenario& golden, const LastPass& last_pass, const Scenario& scenario,
                           Settings settings, const Trace& fresh, ScenarioResult& result) {
  Evidence evidence(fresh, result.comparison);
  if (scenario.game && result.comparison.differs) {
    const std::optional<FirstDifference>& first = result.comparison.first_difference;
    const std::size_t actor = first ? actor_that_differs(*first, fresh) : 0;
    result.inspection = registry_.games()->inspect(scenario, evidence.frame.value_or(fresh.frames), actor);
    if (!first) result.inspection = {{}, std::move(result.inspection.scripts), {}};
    result.inspected_actor = fresh.actors[actor].name;
    result.new_errors = errors_new_to(golden.trace, fresh);
    evidence.inspection = &result.inspection;
    evidence.siblings = siblings_of(settings);
    evidence.last_pass = last_pass.settings();
  }
  result.changes = causes_between(golden.settings, std::move(settings), evidence);
}

}  // namespace footfall
