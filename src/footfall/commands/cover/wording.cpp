#include <footfall/commands/cover/wording.hpp>
#include <footfall/commands/search/situation.hpp>
#include <footfall/commands/search/transplant.hpp>
#include <footfall/core/text.hpp>
#include <footfall/files/toml/write_toml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace footfall {
namespace {

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

/// Without the script and the asset that hold a game's value: "coyoteTime", or "attacks.2.force".
std::string short_name_of(const std::string& tuning, bool is_games) {
  if (!is_games) return tuning;
  const std::vector<std::string_view> parts = split(tuning, '.');
  std::size_t first = parts.size() - 1;
  const auto is_index = [](std::string_view part) { return part.size() == 1 || is_digit(part.front()); };
  while (first > 1 && (is_index(parts[first]) || is_index(parts[first - 1]))) --first;
  return join(std::span(parts).subspan(first), ".");
}

/// "a", "a and b", "a, b and c".
std::string in_prose(std::vector<std::string> items) {
  if (items.size() < 2) return join(items, "");
  const std::string last = std::move(items.back());
  items.pop_back();
  return join(items, ", ") + " and " + last;
}

void add_once(std::vector<std::string>& list, std::string item) {
  if (!item.empty() && std::ranges::count(list, item) == 0) list.push_back(std::move(item));
}

/// Tells what a play does, step by step.
class Narrator {
 public:
  Narrator(const Play& play, const Trace& trace, const Gamepad& pad, bool is_side_on)
      : trace_(trace), situations_(situations_in(trace)), pad_(pad), is_side_on_(is_side_on) {
    // A long story would lose its thread in them.
    const bool tells_releases = play.size() <= 3;
    std::vector<std::tuple<int, std::size_t, bool>> changes;
    for (std::size_t i = 0; i < play.size(); ++i) {
      changes.emplace_back(play[i].start, i, false);
      const bool presses_again = i + 1 < play.size() && play[i + 1].control == play[i].control &&
                                 play[i + 1].start - play[i].end <= pad.rate / 10;
      if (tells_releases && pad.needs_length(play, i) && !presses_again)
        changes.emplace_back(play[i].end, i, true);
    }
    std::ranges::sort(changes);
    for (const auto& [frame, index, is_release] : changes) tell(play[index], frame, is_release);
  }

  std::vector<std::string> steps;
  /// For a name: one for each step.
  std::vector<std::string> words;
  /// For a name: how things stand at the last step.
  std::string last_suffix;

 private:
  [[nodiscard]] std::string way_of(Vec2 value) const {
    std::vector<std::string> ways;
    if (value.y > 0) ways.emplace_back(is_side_on_ ? "up" : "forward");
    if (value.y < 0) ways.emplace_back(is_side_on_ ? "down" : "back");
    if (value.x != 0) ways.emplace_back(value.x > 0 ? "right" : "left");
    return join(ways, "-");
  }

  /// How things stand just before a frame: as the description has it, and as the name does.
  [[nodiscard]] std::pair<std::string, std::string> circumstance_on(int frame) const {
    const int row = std::max(frame - 1, 0);
    const Situation& now = situations_[row];
    const ActorTrace player(trace_, 0);
    if (const Role role = player.role_at(row); role == Role::attack || role == Role::other)
      return {" during " + player.state.label_at(row), "in_" + snake_case_of(player.state.label_at(row))};
    if (now.is_at_wall) return {now.is_grounded ? " at the wall" : " on the wall", "at_wall"};
    if (now.is_grounded) return {};
    const int soon = std::min(row + pad_.rate / 5, trace_.frames - 1);
    if (!now.is_rising && situations_[soon].is_grounded) return {" just before landing", "before_landing"};
    return {now.is_rising ? " while rising" : " while falling", "in_air"};
  }

  void tell(const PlayEntry& entry, int frame, bool is_release) {
    const std::string& control = pad_.controls[entry.control].name;
    std::string step = fmt::format("{} {}", entry.end == entry.start + 1 ? "taps" : "holds", control);
    std::string word = snake_case_of(control);
    if (is_release) {
      step = "lets go of " + control;
      word = entry.control == pad_.main_stick() ? "stop" : "release";
    } else if (!pad_.is_stick(entry) && !pressed_.insert(entry.control).second) {
      step += " again";
    } else if (pad_.is_stick(entry)) {
      const bool is_gentle = length(entry.value) < 0.9F;
      const std::string way = way_of(entry.value);
      const bool walks = entry.control == pad_.main_stick();
      step = fmt::format("{} {}{}", walks ? "pushes" : "turns " + control, way, is_gentle ? " gently" : "");
      word = snake_case_of(walks ? way : control + ' ' + way);
    }
    const auto [clause, suffix] = circumstance_on(frame);
    repeats_ = step + clause == last_step_ ? repeats_ + 1 : 1;
    last_step_ = step + clause;
    if (repeats_ > 1) {
      steps.back() = fmt::format("{} ({} times)", last_step_, repeats_);
      return;
    }
    steps.push_back(last_step_);
    words.push_back(word);
    last_suffix = suffix;
  }

  const Trace& trace_;
  const std::vector<Situation> situations_;
  const Gamepad& pad_;
  bool is_side_on_;
  std::set<std::size_t> pressed_;
  std::string last_step_;
  int repeats_ = 0;
};

/// What a catch guards, by kind, with the last to be closed first: that is what its play is for.
struct Guarded {
  Guarded(const Catch& caught, const Subject& subject, const std::vector<CoverGap>& gaps) {
    std::vector<std::pair<int, std::size_t>> by_frame;
    for (const auto& [gap, frame] : caught.closes) {
      const bool is_edge = caught.window && caught.window->gap == gap;
      by_frame.emplace_back(is_edge ? -never : -frame, gap);
    }
    std::ranges::sort(by_frame);
    for (const auto& [lateness, index] : by_frame) {
      const CoverGap& gap = gaps[index];
      if (gap.kind == CoverGap::Kind::state) add_once(states, gap.name);
      if (gap.kind == CoverGap::Kind::control) add_once(controls, gap.name);
      if (gap.kind == CoverGap::Kind::tuning)
        add_once(tuning, short_name_of(gap.name, subject.model().game != nullptr));
      if (!gap.mark) continue;
      const CodeSite& site = subject.code.sites[gap.site];
      const std::string script = text_of(path_from(site.file).stem());
      add_once(methods,
               site.method.empty() || site.method.starts_with("__") ? script : script + '.' + site.method);
    }
  }

  [[nodiscard]] std::string in_words() const {
    constexpr std::size_t most_named = 4;
    constexpr std::size_t most_methods_named = 2;
    std::vector<std::string> things;
    things.reserve(controls.size() + states.size());
    for (const std::string& control : controls) things.push_back("the " + control + " control");
    for (const std::string& state : states) things.push_back("the " + state + " state");
    things.insert(things.end(), tuning.begin(), tuning.end());
    for (std::size_t i = 0; i < std::min(methods.size(), most_methods_named) && things.size() < most_named;
         ++i)
      things.push_back(methods[i]);
    if (things.size() > most_named + 1) {
      things[most_named] = fmt::format("{} more", things.size() - most_named);
      things.resize(most_named + 1);
    }
    return in_prose(things);
  }

  std::vector<std::string> states, controls, tuning, methods;
};

/// Those first whose first word is the commonest, as that is most likely the move. Parts of vectors come
/// last.
std::vector<std::string> by_common_word(std::vector<std::string> names) {
  const auto first_word = [](const std::string& name) {
    return std::string(split(snake_case_of(name), '_').front());
  };
  std::map<std::string, int> counts;
  for (const std::string& name : names) ++counts[first_word(name)];
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    return std::pair(name.size() > 2 && name[name.size() - 2] == '.', -counts[first_word(name)]);
  });
  return names;
}

/// The last few steps of the play, as in "wall_jump_dash_in_air".
std::string name_of_play(const Narrator& narrator, const Course& course, std::size_t steps) {
  std::vector<std::string> words;
  add_once(words, course.name);
  const std::size_t first = narrator.words.size() - std::min(steps, narrator.words.size());
  for (const std::string& word : std::span(narrator.words).subspan(first))
    words.push_back(!words.empty() && words.back() == word ? "again" : word);
  if (narrator.words.empty()) words.emplace_back("stand");
  if (narrator.last_suffix != "at_wall" || course.name != "wall") add_once(words, narrator.last_suffix);
  return join(words, "_");
}

std::string duration_text(int frames, int rate) {
  const bool is_round = 2 * frames % rate == 0;
  return is_round ? toml_string(decimal(static_cast<double>(frames) / rate) + 's') : std::to_string(frames);
}

}  // namespace

std::string snake_case_of(std::string_view name) {
  if (name.starts_with("m_")) name.remove_prefix(2);
  std::string words;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    const bool is_kept =
        is_capital(c) || is_small_letter(c) || is_digit(c) || static_cast<unsigned char>(c) > 0x7F;
    const bool starts_word = !is_kept || (is_capital(c) && i > 0 && is_small_letter(name[i - 1]));
    if (starts_word && !words.empty() && words.back() != '_') words += '_';
    if (is_kept) words += c;
  }
  if (words.ends_with('_')) words.pop_back();
  return lower_case(words);
}

Wording wording_of(const Catch& caught, const Trace& trace, const Courses& courses, const Subject& subject,
                   const std::vector<CoverGap>& gaps) {
  const Course& course = courses.all[caught.plan.course];
  const Gamepad pad = courses.pad().cut_to(caught.plan.frames);
  const Narrator narrator(pad.tidied(caught.plan.play), trace, pad, courses.is_side_on);
  const Guarded guarded(caught, subject, gaps);

  Wording wording;
  const auto offer = [&](const std::vector<std::string>& names) {
    if (!names.empty()) add_once(wording.names, snake_case_of(names.front()));
  };
  if (caught.window && gaps[caught.window->gap].kind == CoverGap::Kind::tuning) offer(guarded.tuning);
  offer(guarded.states);
  offer(by_common_word(guarded.tuning));
  offer(guarded.controls);
  for (const std::size_t steps : {2, 3, 4}) add_once(wording.names, name_of_play(narrator, course, steps));

  std::string story = narrator.steps.empty() ? "stands still" : in_prose(narrator.steps);
  if (course.where.empty()) story.front() = static_cast<char>(story.front() - 'a' + 'A');
  if (!course.where.empty()) story = course.where + ", " + story;
  wording.guarded = guarded.in_words();
  wording.description = fmt::format("{}. Guards {}.", story, wording.guarded);
  return wording;
}

std::string text_of_catch(const Catch& caught, const Wording& wording, const Courses& courses,
                          const Casting& casting, const Path& folder) {
  const PlayPlan& plan = caught.plan;
  const Gamepad pad = courses.pad().cut_to(plan.frames);
  std::string text = fmt::format("description = {}\n", toml_string(wording.description));
  if (casting.fragment)
    text += fmt::format("include = [{}]\n", toml_string(path_from_folder(*casting.fragment, folder)));
  text += fmt::format("tags = [{}]\nduration = {}\n", toml_string(found_tag),
                      duration_text(plan.frames, pad.rate));

  const Course& course = courses.all[plan.course];
  std::string input = course.aim;
  const bool unlocks = courses.unlocking && !course.is_locked;
  if (casting.fragment && unlocks) text += toml_of(*courses.unlocking);
  if (!casting.fragment) {
    Value own = unlocks ? casting.with(*courses.unlocking).document : casting.document;
    transplant(own, scenario_keys(), pad.rate, folder);
    input = toml_of(aiming_of(own));
    std::erase_if(own.items, [](const Value& item) { return item.key == "input"; });
    text += toml_of(own);
  }
  if (!course.world.empty()) text += '\n' + course.world;
  for (const std::string& line : pad.lines_of(pad.tidied(plan.play))) input += line + '\n';
  if (!input.empty()) text += "\n[input]\n" + input;
  if (!caught.window) return text;

  const Window& window = *caught.window;
  const std::size_t control = plan.play[window.entry].control;
  const auto press =
      std::ranges::count(std::span(plan.play).first(window.entry + 1), control, &PlayEntry::control);
  return text + fmt::format(
                    "\n# The press is at the edge of a time window. This tries it on both sides.\n"
                    "[sweep.window]\nvary = {{ {} = \"{}..{}\" }}\nwatch = [{}]\n",
                    toml_string(fmt::format("input.{}.{}", pad.controls[control].name, press)),
                    window.first_frame, window.last_frame, toml_string(window.watch));
}

}  // namespace footfall
