#include <footfall/commands/suite/causes.hpp>
#include <footfall/commands/suite/level_edits.hpp>
#include <footfall/core/text.hpp>

#include <algorithm>
#include <functional>
#include <map>

namespace footfall {
namespace {

constexpr std::string_view files_key = "unity.files.";

/// A hash for each path.
using GameFiles = std::map<std::string, std::string>;

bool is_of_game(const Settings& settings) {
  const Setting* controller = find_setting(settings, "player.controller");
  return controller != nullptr && text_of(*controller) == unity_controller;
}

bool has_scene_level(const Settings& settings) {
  const Setting* level = find_setting(settings, "unity.level");
  return level != nullptr && text_of(*level) == "scene";
}

GameFiles take_game_files(Settings& settings) {
  GameFiles files;
  std::erase_if(settings, [&](const Setting& setting) {
    if (!setting.key.starts_with(files_key)) return false;
    files.emplace(setting.key.substr(files_key.size()), text_of(setting));
    return true;
  });
  return files;
}

/// A file that came is one that went if it has the same content, or else the same name.
GameFiles::const_iterator origin_among(const GameFiles& gone, const std::string& path,
                                       const std::string& hash) {
  const auto same_content = std::ranges::find(gone, hash, &GameFiles::value_type::second);
  if (same_content != gone.end()) return same_content;
  return std::ranges::find_if(
      gone, [&](const auto& file) { return path_from(file.first).filename() == path_from(path).filename(); });
}

std::vector<SettingChange> file_changes(const GameFiles& before, const GameFiles& after) {
  GameFiles gone = before;
  std::erase_if(gone, [&](const auto& file) { return after.contains(file.first); });
  std::vector<SettingChange> changes;
  for (const auto& [path, hash] : after) {
    SettingChange change{std::string(files_key) + path, {}, hash, SettingChange::Kind::file, path};
    if (const auto old = before.find(path); old != before.end()) {
      if (old->second == hash) continue;
      change.before = old->second;
    } else if (const auto origin = origin_among(gone, path, hash); origin != gone.end()) {
      change.old_path = origin->first;
      change.before = origin->second;
      gone.erase(origin);
    }
    changes.push_back(std::move(change));
  }
  for (const auto& [path, hash] : gone)
    changes.push_back({std::string(files_key) + path, hash, {}, SettingChange::Kind::file, path});
  return changes;
}

/// In the order in which they are told.
enum class Bearing {
  near_object,
  value,
  script_at_work,
  script_run,
  data_file,
  far_object,
  rounding,
  idle_file
};

/// Whether it is a field of a script that never ran, which only some other script could have read.
bool is_of_idle_script(const SettingChange& change, const GameFiles& files, const Evidence& evidence) {
  const std::vector<std::string_view> parts = split(change.key, '.');
  if (evidence.inspection == nullptr || parts.size() < 3 || parts[1] != "tuning") return false;
  const std::string ending = "/" + std::string(parts[2]) + ".cs";
  return std::ranges::any_of(files, [&](const auto& file) {
    return file.first.ends_with(ending) && !evidence.inspection->scripts.contains(file.first);
  });
}

Bearing bearing_of(const SettingChange& change, const GameFiles& files, const Evidence& evidence) {
  if (change.kind == SettingChange::Kind::object)
    return change.is_remote ? Bearing::far_object : Bearing::near_object;
  if (change.kind == SettingChange::Kind::rounding) return Bearing::rounding;
  if (change.kind != SettingChange::Kind::file)
    return is_of_idle_script(change, files, evidence) ? Bearing::data_file : Bearing::value;
  if (change.before == change.after) return Bearing::idle_file;
  if (!change.subject.ends_with(".cs")) return Bearing::data_file;
  if (evidence.inspection == nullptr) return Bearing::script_run;
  for (const Deed& deed : evidence.inspection->deeds) {
    if (std::ranges::count(deed.calls, change.subject, &ScriptCall::file) > 0) return Bearing::script_at_work;
  }
  return evidence.inspection->scripts.contains(change.subject) ? Bearing::script_run : Bearing::idle_file;
}

std::vector<SettingChange> all_changes(Settings before, Settings after, const Evidence& evidence) {
  const GameFiles old_files = take_game_files(before);
  const GameFiles new_files = take_game_files(after);
  std::vector<SettingChange> changes;
  if (has_scene_level(before) && has_scene_level(after))
    changes = take_level_edits(before, after, evidence.trace, evidence.frame);
  std::ranges::move(changes_between(std::move(before), std::move(after)), std::back_inserter(changes));
  std::ranges::move(file_changes(old_files, new_files), std::back_inserter(changes));
  return changes;
}

std::set<SettingChange> changes_passed_with(const Settings& golden, const Evidence& evidence) {
  std::set<SettingChange> changes;
  const auto add = [&](const Settings& later) {
    std::ranges::move(all_changes(golden, later, evidence), std::inserter(changes, changes.end()));
  };
  for (const Settings* sibling : evidence.siblings) add(*sibling);
  if (evidence.last_pass) add(*evidence.last_pass);
  return changes;
}

}  // namespace

std::vector<SettingChange> causes_between(const Settings& before, Settings after, const Evidence& evidence) {
  std::vector<SettingChange> changes = all_changes(before, after, evidence);
  if (changes.empty()) return changes;
  const GameFiles files = take_game_files(after);
  const auto bearing = [&](const SettingChange& change) { return bearing_of(change, files, evidence); };
  std::ranges::stable_sort(changes, {}, bearing);

  const std::set<SettingChange> harmless = changes_passed_with(before, evidence);
  // Where nothing bears on the run, the next best is still worth its name.
  const Bearing last_named = std::max(Bearing::data_file, bearing(changes.front()));
  const auto is_named = [&](const SettingChange& change) { return bearing(change) <= last_named; };
  const auto is_news = [&](const SettingChange& change) {
    return is_named(change) && !harmless.contains(change);
  };
  const bool has_news = std::ranges::any_of(changes, is_news);
  for (SettingChange& change : changes) change.is_remote = !(has_news ? is_news(change) : is_named(change));
  std::ranges::stable_partition(changes, std::not_fn(&SettingChange::is_remote));
  return changes;
}

bool is_same_scenario(const Settings& before, const Settings& after) {
  const bool is_game = is_of_game(after);
  const bool is_scene = has_scene_level(after);
  const auto holds_what_is_written_in = [&](const Settings& one, const Settings& other) {
    return std::ranges::all_of(other, [&](const Setting& setting) {
      if ((is_game && setting.is_default) || (is_scene && setting.key.starts_with("world."))) return true;
      const Setting* twin = find_setting(one, setting.key);
      return twin != nullptr && twin->value == setting.value && twin->rate == setting.rate;
    });
  };
  return holds_what_is_written_in(before, after) && holds_what_is_written_in(after, before);
}

}  // namespace footfall
