#include <footfall/core/suggest.hpp>
#include <footfall/core/text.hpp>
#include <footfall/csv/column_names.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

struct UsualNames {
  std::string_view key;
  /// Lists of words, in the form that `letters_of` gives.
  std::string_view names;
  std::string_view units{};
};

constexpr std::string_view lengths = "m cm mm px uu ft meters metres pixels";

constexpr std::array<UsualNames, 13> usual_names{{
    {"time",
     "time timestamp t elapsed elapsedtime timeelapsed gametime fixedtime realtime simtime timetime "
     "timesincestart timesincelevelload realtimesincestartup ticks seconds secs ms msec millis milliseconds",
     "s sec secs seconds ms msec millis milliseconds us usec microseconds ns"},
    {"frame", "frame framecount framenumber frameindex frameno frameid physicsframe tick"},
    {"state", "state statename movementmode"},
    {"x", "x posx xpos positionx xposition locx locationx originx translationx px", lengths},
    {"y", "y posy ypos positiony yposition locy locationy originy translationy py", lengths},
    {"z", "z posz zpos positionz zposition locz locationz originz translationz pz", lengths},
    {"yaw", "yaw heading rotyaw rotationyaw eulery euleranglesy rotationdegreesy", "deg degrees rad radians"},
    {"grounded", "grounded onground onfloor movingonground"},
    {"ceiling", "ceiling onceiling"},
    {"wall", "wall onwall"},
    {"role", "role"},
    {"combo", "combo combocount combocounter comboindex combostep"},
    {"clip", "clip clipname animation anim animationname"},
}};

/// What may stand before a usual name, in this order: `player.transform.position.x`, `bIsGrounded`.
constexpr std::string_view prefixes =
    "player character hero actor pawn controller rigidbody2d rigidbody rb body global transform current "
    "world bis is";
/// In brackets after an axis, these say that the column is no position. "ms" is what is left of m/s.
constexpr std::string_view not_positions =
    "vel velocity speed ms cms acc accel acceleration rot rotation deg input stick";

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t at = words.find(word); at != std::string_view::npos && !word.empty();
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

/// Splits "Time (ms)" into the name and the unit.
std::pair<std::string, std::string> split_unit(std::string_view name) {
  const std::size_t open = name.find_first_of("([");
  const std::size_t close = name.find_first_of(")]", open);
  if (close == std::string_view::npos || open == 0) return {letters_of(name), ""};
  const std::string unit = letters_of(name.substr(open, close - open));
  if (is_among(unit, "x y z")) return {letters_of(name), ""};
  return {letters_of(name.substr(0, open)) + letters_of(name.substr(close)), unit};
}

ColumnMeaning usual_meaning(std::string_view word, const std::string& unit) {
  for (const auto& [key, names, units] : usual_names) {
    if (units == lengths && is_among(unit, not_positions)) continue;
    // A plain `time` outranks its like. A plain `x` may be a stick's, and a plain `state` one machine's of
    // two.
    const int rank = word == key && units != lengths && key != "state" ? 2 : 1;
    if (is_among(word, names))
      return {key, unit.empty() && is_among(word, units) ? std::string(word) : unit, rank};
    for (std::size_t size = 1; size < word.size() && !units.empty(); ++size) {
      if (is_among(word.substr(size), units) && is_among(word.substr(0, size), names)) {
        return {key, std::string(word.substr(size)), 1};
      }
    }
  }
  if (word.ends_with("state")) return {"state", unit, 1};
  if (is_among(word, "stateid stateindex statehash")) return {"state", unit, -1};
  return {{}, unit};
}

std::size_t named_column(const std::vector<std::string>& names, const std::string& key,
                         const std::string& name, const Location& header) {
  if (const auto exact = std::ranges::find(names, name); exact != names.end()) return exact - names.begin();
  const auto alike = [&](const std::string& other) {
    return split_unit(other).first == split_unit(name).first;
  };
  if (std::ranges::count_if(names, alike) == 1) return std::ranges::find_if(names, alike) - names.begin();
  throw Error(header,
              fmt::format("`recording.columns.{}` names `{}`, but no column is called that", key, name),
              suggest(name, names));
}

/// The free columns that have the best claim to `key`.
std::vector<std::size_t> claimants(const std::vector<ColumnMeaning>& meanings, std::string_view key) {
  std::vector<std::size_t> best;
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    if (meanings[i].key != key) continue;
    if (!best.empty() && meanings[i].rank > meanings[best[0]].rank) best.clear();
    if (best.empty() || meanings[i].rank == meanings[best[0]].rank) best.push_back(i);
  }
  return best;
}

}  // namespace

ColumnMeaning meaning_of(std::string_view name) {
  constexpr std::size_t longest_usual_name = 80;
  if (name.size() > longest_usual_name) return {};
  const auto [letters, unit] = split_unit(name);
  std::string_view word = letters;
  for (const std::string_view prefix : split(prefixes, ' ')) {
    if (word.starts_with(prefix)) word.remove_prefix(prefix.size());
  }
  ColumnMeaning meaning = usual_meaning(word, unit);
  if (word.size() < letters.size()) meaning.rank = std::min(meaning.rank, 1);
  // Beside a `state`, `orc.state` is another actor's.
  if (meaning.key == "state" && word != "state" && lower_case(name).ends_with(".state")) meaning.rank = 0;
  return meaning;
}

ColumnMap match_columns(const std::vector<std::string>& names, const Recording& recording,
                        const Location& header, std::vector<std::string>& notes) {
  std::vector<ColumnMeaning> meanings(names.size());
  std::ranges::transform(names, meanings.begin(), meaning_of);
  ColumnMap columns;
  for (const auto& [key, name] : recording.columns) {
    const auto* known = std::ranges::find(recording_column_keys, key);
    if (known == recording_column_keys.end()) {
      throw Error(Location{header.file}, fmt::format("`recording.columns.{}` is not a key", key),
                  suggest(key, recording_column_keys));
    }
    if (name.empty()) continue;
    const std::size_t column = named_column(names, key, name, header);
    columns[*known] = column;
    meanings[column] = {};
  }

  std::vector<std::string> guesses;
  for (const std::string_view key : recording_column_keys) {
    const std::vector<std::size_t> found = claimants(meanings, key);
    if (found.empty() || recording.columns.contains(std::string(key))) continue;
    std::vector<std::string> rivals(found.size());
    std::ranges::transform(found, rivals.begin(), [&](std::size_t column) { return names[column]; });
    if (found.size() > 1) {
      throw Error(header, fmt::format("more than one column could be `{}`: {}", key, listed(rivals)),
                  fmt::format("choose one, as in `recording.columns.{} = \"{}\"`", key, rivals.back()));
    }
    columns[key] = found[0];
    if (lower_case(rivals[0]) != key || std::ranges::count(meanings, key, &ColumnMeaning::key) > 1) {
      guesses.push_back(fmt::format("`{}` as {}", rivals[0], key));
    }
  }
  if (!guesses.empty()) notes.push_back("read the column " + join(guesses, ", "));
  return columns;
}

std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) {
    return static_cast<unsigned char>(c) < 0x80 && !is_digit(c) && (c < 'a' || c > 'z');
  });
  return letters;
}

std::string listed(const std::vector<std::string>& names) {
  constexpr std::size_t most = 24;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i)
    text += (i > 0 ? ", `" : "`") + names[i] + '`';
  return names.size() > most ? fmt::format("{} and {} more", text, names.size() - most) : text;
}

}  // namespace footfall
