#include <footfall/commands/search/drills.hpp>

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

namespace footfall {
namespace {

constexpr std::size_t most_drill_entries = 6;
/// A body that rattles has a new situation on every frame.
constexpr std::size_t most_moments_a_drill = 24;
/// This bounds the time that it takes to choose among them.
constexpr std::size_t most_ideas = 30'000;

/// More than the extra jumps, the dashes or the attacks of a combo that a game is likely to allow.
constexpr int taps_past_a_limit = 5;

// In seconds.
constexpr double time_between_taps = 0.33;
constexpr double lead_of_early_press = 0.12;
constexpr double time_to_get_going = 0.5;
constexpr double time_of_long_fall = 1;
constexpr double longest_time_to_settle = 1.5;

/// A key for what a play holds down on a frame.
std::uint64_t key_of_held(const Play& play, int frame) {
  std::uint64_t key = 0;
  for (const PlayEntry& entry : play) {
    if (entry.start <= frame && frame < entry.end) {
      key = key_of(key, entry.control, std::bit_cast<std::uint32_t>(entry.value.x),
                   std::bit_cast<std::uint32_t>(entry.value.y));
    }
  }
  return key;
}

/// The frame from which the player, left alone, stays as it is.
int frame_of_rest(const std::vector<Situation>& situations, int latest) {
  int frame = std::min(latest, static_cast<int>(situations.size()) - 1);
  while (frame > 0 && situations[frame - 1] == situations[frame]) --frame;
  return frame;
}

}  // namespace

DrillLog::DrillLog(const Trace& trace)
    : situations(situations_in(trace)), poses(static_cast<std::size_t>(trace.frames)) {
  for (const Channel& channel : trace.channels) {
    if (channel.name.starts_with("input.")) continue;
    const std::vector<std::uint64_t> labels = keys_of_labels(channel);
    for (std::size_t row = 0; row < poses.size(); ++row) {
      const float value = channel.values[row];
      poses[row] = poses[row] * 0x100000001B3U + (labels.empty() ? std::bit_cast<std::uint32_t>(value)
                                                                 : labels[static_cast<std::size_t>(value)]);
    }
  }
  std::vector<bool> is_known(trace.visits.words_a_frame * Visits::marks_a_word);
  for (int row = 0; row < trace.frames; ++row) {
    trace.visits.for_each_on(row, [&](std::size_t mark) {
      if (!is_known[mark]) first_visits.emplace(mark, row);
      is_known[mark] = true;
    });
  }
}

Drills::Drills(const Gamepad& pad, std::size_t courses, int first_frame)
    : pad_(pad), first_frame_(first_frame), records_(pad.controls.size()) {
  for (std::size_t course = 0; course < courses; ++course) openings_.push_back({course});
  for (std::size_t control = 0; control < pad.controls.size(); ++control) add_actions(control);
}

void Drills::add_actions(std::size_t control) {
  if (!pad_.controls[control].is_stick) {
    actions_.push_back({control, {1, 0}, pad_.frames, 0});
    actions_.push_back({control, {1, 0}, 1, 1});
    actions_.push_back({control, {1, 0}, 1, 1, taps_past_a_limit});
  } else if (control == pad_.main_stick()) {
    for (const Vec2 straight : std::span(key_directions).first(4))
      actions_.push_back({control, straight, pad_.frames, 0});
    for (const Vec2 other : {Vec2{1, 1}, Vec2{-1, -1}, Vec2{0.5F, 0}, Vec2{0, 0.5F}})
      actions_.push_back({control, other, pad_.frames, 2});
  } else {
    for (const Vec2 straight : std::span(key_directions).first(4))
      actions_.push_back({control, straight, frames_in(time_to_get_going, pad_.rate), 2});
  }
  actions_.push_back({control, {}, 0, 0});
}

/// To a frame that reads well, and is still within a twelfth of a second.
int Drills::rounded_up(int frame) const {
  const int step = pad_.rate >= default_rate ? 5 : 1;
  return (frame + step - 1) / step * step;
}

std::vector<Drills::Moment> Drills::moments_of(const Drill& drill, const DrillLog& log,
                                               bool had_effect) const {
  const std::vector<Situation>& situations = log.situations;
  const int rows = static_cast<int>(situations.size());
  const int last = pad_.last_change(drill.play);
  std::vector<Moment> moments;
  const auto add = [&](int frame, std::uint64_t kind, int cost, bool is_ahead = false) {
    if (frame > last && frame < rows)
      moments.push_back({frame, key_of(kind, key_of_held(drill.play, frame)), kind, cost, is_ahead});
  };
  const auto situation_before = [&](int frame) { return situations[log.row_before(frame)].key(); };

  if (!drill.parent) {
    const int rest = frame_of_rest(situations, frames_in(longest_time_to_settle, pad_.rate));
    add(rounded_up(std::max(rest + 1, first_frame_)), key_of(drill.course), 0);
    return moments;
  }
  if (!had_effect) {
    // What is held may still change what another control does, as the stick aims a dash.
    const int frame = rounded_up(last + 1);
    if (key_of_held(drill.play, frame) != key_of_held(tried_[*drill.parent].drill.play, frame))
      add(frame, key_of(situation_before(frame), drill.control), 3);
    return moments;
  }
  const int going = rounded_up(last + frames_in(time_to_get_going, pad_.rate));
  add(going, key_of(situation_before(going), drill.control), 0);
  for (int row = std::max(last, 1); row < rows && moments.size() < most_moments_a_drill; ++row) {
    if (situations[row] == situations[row - 1]) continue;
    const std::uint64_t change = key_of(situations[row - 1].key(), situations[row].key());
    add(rounded_up(row + 2), change, 0);
    add(rounded_up(row - frames_in(lead_of_early_press, pad_.rate)), key_of(change), 0, true);
  }
  return moments;
}

/// Code that runs for the first time shows a phase of a move that may have no state of its own.
void Drills::add_moments_of_code(const Drill& drill, const DrillLog& log, std::vector<Moment>& moments) {
  for (const auto& [mark, row] : log.first_visits) {
    const int frame = rounded_up(row + 2);
    if (known_marks_.insert(mark).second && frame >= first_frame_ && frame > pad_.last_change(drill.play))
      moments.push_back({frame, key_of(mark, 0, 0), key_of(mark, 0, 0), 0});
  }
}

/// A steep ramp may give the same state as a wall, and a ledge the same as a long drop, but no time for what
/// those lead to, such as a wall jump or a second dash.
std::uint64_t Drills::setting_of(const Moment& moment, const Drill& drill, const DrillLog& log) const {
  const std::span ahead = std::span(log.situations).subspan(log.row_before(moment.frame));
  if (drill.play.empty() && odd_starts_.contains(drill.course)) return key_of(drill.course);
  if (ahead.front().is_grounded) return 0;
  if (ahead.front().is_at_wall) return key_of(drill.course);
  const auto frames_in_air = std::ranges::find(ahead, true, &Situation::is_grounded) - ahead.begin();
  return frames_in_air > frames_in(time_of_long_fall, pad_.rate) ? 1 : 0;
}

bool Drills::keep_record(const Drill& drill, const DrillLog& log) {
  const std::vector<std::uint64_t>& before = tried_[*drill.parent].poses;
  const auto [own, parents] = std::ranges::mismatch(log.poses, before);
  if (own == log.poses.end() || parents == before.end()) {
    ++records_[drill.control].idle;
    return false;
  }
  ++records_[drill.control].effective;
  std::uint64_t outcome = *drill.parent;
  for (const std::uint64_t pose : log.poses) outcome = key_of(outcome, pose);
  const std::size_t first = outcomes_.try_emplace(outcome, drill.control).first->second;
  if (first != drill.control) ++records_[std::max(first, drill.control)].echoes;
  return true;
}

bool Drills::learn(const Drill& drill, DrillLog log) {
  const bool had_effect = !drill.parent || keep_record(drill, log);
  std::vector<Moment> moments = moments_of(drill, log, had_effect);
  const std::size_t marks_before = known_marks_.size();
  add_moments_of_code(drill, log, moments);
  if (!drill.parent && drill.course != 0 && known_marks_.size() > marks_before)
    odd_starts_.insert(drill.course);
  if (drill.play.size() >= most_drill_entries || ideas_.size() >= most_ideas) return had_effect;

  std::erase_if(moments, [&](const Moment& moment) {
    return !known_moments_.insert(key_of(moment.key, setting_of(moment, drill, log))).second;
  });
  if (moments.empty()) return had_effect;
  tried_.push_back({drill, std::move(log.poses)});
  // Of two on one frame, the later is the one that new code made.
  std::set<std::pair<int, bool>> taken;
  std::ranges::reverse(moments);
  for (const Moment& moment : moments) {
    if (!taken.emplace(moment.frame, moment.is_ahead).second) continue;
    add_ideas(moment,
              key_of(log.situations[log.row_before(moment.frame)].state, setting_of(moment, drill, log)));
  }
  return had_effect;
}

void Drills::give_up(const Drill& drill) {
  if (drill.parent) ++records_[drill.control].idle;
}

void Drills::add_ideas(const Moment& moment, std::uint64_t state) {
  const Drill& drill = tried_.back().drill;
  const Play& play = drill.play;
  for (std::size_t i = 0; i < actions_.size(); ++i) {
    const Action& action = actions_[i];
    const bool is_one_press =
        !pad_.controls[action.control].is_stick && action.value != Vec2{} && action.times == 1;
    if (moment.is_ahead && !is_one_press) continue;
    // It takes the stick to get to what sets a course apart, so a button alone mostly does as on the first.
    const bool is_off_course = play.empty() && drill.course != 0 && !odd_starts_.contains(drill.course) &&
                               action.control != pad_.main_stick();
    const int cost = static_cast<int>(play.size()) + moment.cost + action.oddness + (is_off_course ? 2 : 0);
    const Idea idea{tried_.size() - 1,           i, moment.frame, cost, &tries_[key_of(moment.kind, i)],
                    &tries_[key_of(state, i, i)]};
    if (carried_out(idea) != play) ideas_.push_back(idea);
  }
}

int Drills::cost_of(const Idea& idea) const {
  constexpr int cost_of_a_repeat = 2;
  constexpr int idle_tries_a_point = 6;
  constexpr int most_for_echoes = 8;
  // So that each action is tried in each state, however long the way there.
  constexpr int gain_in_new_state = 3;
  const Record& record = records_[actions_[idea.action].control];
  const int own_cost = idea.cost - (*idea.tries_in_state == 0 ? gain_in_new_state : 0);
  return std::min(record.echoes, most_for_echoes) + own_cost + cost_of_a_repeat * *idea.tries +
         record.idle / (idle_tries_a_point * (1 + record.effective));
}

Play Drills::carried_out(const Idea& idea) const {
  const Action& action = actions_[idea.action];
  const bool is_press = !pad_.controls[action.control].is_stick && action.value != Vec2{};
  Play play = tried_[idea.parent].drill.play;
  for (PlayEntry& entry : play) {
    if (entry.control != action.control || entry.end <= idea.frame) continue;
    // A button has to come up before it goes down again.
    entry.end = is_press ? std::max(idea.frame - rounded_up(2), entry.start + 1) : idea.frame;
  }
  for (int time = 0; time < action.times; ++time) {
    const int start = idea.frame + time * rounded_up(frames_in(time_between_taps, pad_.rate));
    play.push_back({{start, start + action.frames, action.value}, action.control});
  }
  return pad_.tidied(std::move(play));
}

std::vector<Drill> Drills::next(std::size_t count) {
  std::vector<Drill> drills = std::exchange(openings_, {});
  while (drills.size() < count && !ideas_.empty()) {
    const auto best = std::ranges::min_element(ideas_, {}, [&](const Idea& idea) { return cost_of(idea); });
    ++*best->tries;
    ++*best->tries_in_state;
    drills.push_back({tried_[best->parent].drill.course, carried_out(*best), best->parent,
                      actions_[best->action].control});
    ideas_.erase(best);
  }
  return drills;
}

}  // namespace footfall
