#include <footfall/commands/cover/subject.hpp>
#include <footfall/commands/search/playground.hpp>
#include <footfall/commands/suite/traced_scenario.hpp>
#include <footfall/core/text.hpp>
#include <footfall/files/toml/document.hpp>

#include <fmt/format.h>

#include <map>

namespace footfall {
namespace {

std::string name_of_subject(const Scenario& scenario, std::size_t actor) {
  if (!scenario.unity) return scenario.actors[actor].controller;
  return scenario.unity->object.empty() ? scenario.unity->components.back() : scenario.unity->object;
}

/// A game's player is the same in every scene in which it has the same scripts.
std::vector<std::string> identity_of_subject(const Scenario& scenario, std::size_t actor) {
  std::vector<std::string> identity{name_of_subject(scenario, actor)};
  if (!scenario.game) return identity;
  identity.push_back(text_of(real_path(scenario.unity->project)));
  identity.insert(identity.end(), scenario.game->scripts.begin(), scenario.game->scripts.end());
  return identity;
}

const Value* tuning_written_in(const Appearance& appearance) {
  const auto& [document, scenario, input_file] = *appearance.resolved;
  const Value* actor = appearance.actor == 0
                           ? document.find("player")
                           : document.find("actor")->find(scenario.actors[appearance.actor].name);
  return actor->find("tuning");
}

bool sets_tuning(const Appearance& appearance, const std::string& name) {
  const Value* tuning = tuning_written_in(appearance);
  return tuning != nullptr && tuning->find(name) != nullptr;
}

/// Lower for one that is more like a scenario on flat ground.
auto oddness_of_appearance(const Appearance& appearance) {
  const Scenario& scenario = appearance.resolved->scenario;
  const Value* tuning = tuning_written_in(appearance);
  const std::size_t staging =
      scenario.unity ? scenario.unity->calls.size() + scenario.unity->prefabs.size() : std::size_t{0};
  return std::tuple(appearance.actor, scenario.game && scenario.game->level, scenario.actors.size(), staging,
                    tuning != nullptr ? tuning->items.size() : 0);
}

/// Whether a file names the player, and brings no level, input or checks along.
bool only_casts(const Value& fragment) {
  constexpr std::array<std::string_view, 11> harmless{"camera",  "description", "fixed_rate", "format",
                                                      "hazards", "input",       "player",     "rate",
                                                      "tags",    "tolerance",   "unity"};
  const Value* player = fragment.find("player");
  const Value* input = fragment.find("input");
  return player != nullptr && player->find("position") == nullptr &&
         (input == nullptr || input->items.size() == aiming_of(fragment).items.size()) &&
         std::ranges::all_of(fragment.items,
                             [&](const Value& item) { return std::ranges::count(harmless, item.key) > 0; });
}

std::optional<Casting> shared_casting(const Scenario& model, const Registry& registry) {
  for (const Path& file : files_included_by(path_from(model.origin.source->name))) {
    Casting casting{file, read_document(file)};
    if (!only_casts(casting.document)) continue;
    try {
      const Scenario alone = cast_in(casting, "duration = 1\nworld.ground = 0", registry).scenario;
      if (identity_of_subject(alone, 0) == identity_of_subject(model, 0)) return casting;
    } catch (const Error&) {
      continue;  // it needs more from the scenario that includes it
    }
  }
  return std::nullopt;
}

Casting copied_casting(const Subject& subject) {
  const Appearance& model = subject.appearances.front();
  const Value& source = model.resolved->document;
  Value document{.rate = default_rate, .origin = source.origin};
  Value& player = document.put("player", *source.find("player"));
  if (Value* tuning = player.find("tuning"))
    std::erase_if(tuning->items, [&](const Value& item) { return subject.is_overridden(item.key, model); });
  std::erase_if(player.items, [](const Value& item) {
    return item.key != "controller" && (item.key != "tuning" || item.items.empty());
  });
  if (const Value* game = source.find("unity")) {
    Value& copy = document.put("unity", *game);
    std::erase_if(copy.items, [](const Value& item) { return item.key == "level"; });
    if (Value* calls = copy.find("calls"))
      std::erase_if(calls->items, [](const Value& call) { return call.find("at")->text != "boot"; });
  }
  if (Value aiming = aiming_of(source); !aiming.items.empty()) {
    for (Value& track : aiming.items) track.items.resize(std::min<std::size_t>(track.items.size(), 1));
    document.put("input", std::move(aiming));
  }
  return {std::nullopt, std::move(document)};
}

}  // namespace

Casting Casting::with(Value more) const {
  stamp_rate(more, document.rate);
  return {fragment, merged(document, std::move(more))};
}

bool Subject::is_overridden(const std::string& tuning, const Appearance& appearance) const {
  const auto sets_it = [&](const Appearance& each) { return sets_tuning(each, tuning); };
  // A controller's value that every scenario sets lives in the scenarios.
  return sets_it(appearance) && (model().game || !std::ranges::all_of(appearances, sets_it));
}

Resolved cast_in(const Casting& casting, const std::string& text, const Registry& registry) {
  Value own = parse_toml(std::make_shared<const Source>(Source{casting.document.origin.source->name, text}));
  return resolve(casting.with(std::move(own)).document, {}, registry);
}

std::vector<Subject> subjects_of(const std::vector<Resolved>& scenarios, const Registry& registry) {
  std::map<std::vector<std::string>, Subject> by_identity;
  for (const Resolved& resolved : scenarios) {
    const Scenario& scenario = resolved.scenario;
    if (scenario.recording) continue;
    // A game's other actors have no controls or tuning of their own.
    for (std::size_t actor = 0; actor < (scenario.game ? 1 : scenario.actors.size()); ++actor) {
      Subject& subject = by_identity[identity_of_subject(scenario, actor)];
      subject.name = name_of_subject(scenario, actor);
      subject.appearances.push_back({&resolved, actor});
    }
  }
  std::vector<Subject> subjects;
  for (auto& [identity, subject] : by_identity) {
    std::ranges::stable_sort(subject.appearances, {}, oddness_of_appearance);
    if (const auto& game = subject.model().game) subject.code = registry.games()->own_code(*game);
    if (subject.appearances.front().actor == 0) {
      subject.casting = shared_casting(subject.model(), registry);
      if (!subject.casting) subject.casting = copied_casting(subject);
    }
    subjects.push_back(std::move(subject));
  }
  return subjects;
}

}  // namespace footfall
