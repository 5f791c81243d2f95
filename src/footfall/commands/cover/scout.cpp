#include <footfall/commands/cover/scout.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace footfall {
namespace {

constexpr std::size_t scouts_per_batch = 16;
/// Beyond this many, drills take longer to choose than to run.
constexpr std::size_t most_scouting_drills = 4000;
/// Of this many batches, one is of rambles. Each tries more at once than a drill does, but reads worse.
constexpr std::size_t batches_to_a_ramble = 3;
constexpr std::size_t runs_before_rambles = 200;
constexpr int latest_ramble_seconds = 3;
/// As much as a state.
constexpr int worth_of_a_control = 300;
constexpr std::size_t most_dead_ends = 5;

/// The start of a ramble, as far as a reader can follow it, and at round times.
Play tamed(Ramble ramble, std::size_t most_entries, const Courses& courses) {
  constexpr int round_frames = 5;
  const int delay = std::max(courses.first_frame - ramble.from, 0);
  const auto timed = [&](int frame) {
    return frame < ramble.from ? frame : (frame + delay + round_frames - 1) / round_frames * round_frames;
  };
  Play& play = ramble.play;
  std::ranges::stable_sort(play, {}, &PlayEntry::start);
  const auto is_old = [&](const PlayEntry& entry) { return entry.start < ramble.from; };
  const auto old = static_cast<std::size_t>(std::ranges::count_if(play, is_old));
  play.resize(std::min({play.size(), old + most_entries / 2, most_entries}));
  for (PlayEntry& entry : play) {
    const bool is_tap = entry.end == entry.start + 1;
    entry.start = timed(entry.start);
    entry.end = is_tap ? entry.start + 1 : timed(entry.end);
  }
  return courses.pad().tidied(std::move(play));
}

void mirror(Play& play, const Gamepad& pad) {
  for (PlayEntry& entry : play) {
    // Subtracting from zero makes no -0.
    if (pad.is_stick(entry)) entry.value.x = 0 - entry.value.x;
  }
}

}  // namespace

void Scout::play_until(std::size_t runs) {
  for (; runs_ < runs && !effort_.halt; runs_ += scouts_per_batch) {
    const bool is_turn_of_rambles =
        runs_ >= most_scouting_drills ||
        (runs_ >= runs_before_rambles && runs_ / scouts_per_batch % batches_to_a_ramble == 0);
    std::vector<Drill> batch = drills_.next(is_turn_of_rambles ? 0 : scouts_per_batch);
    const bool are_drills = !batch.empty();
    if (!are_drills) batch = rambles();
    try_batch(batch, are_drills);
    if (effort_.on_step) effort_.on_step();
  }
}

std::vector<Drill> Scout::rambles() {
  // What gets somewhere on one side, or on one course, may get somewhere new on another.
  constexpr double chance_of_a_twist = 0.2;
  constexpr double chance_to_drop_idle_input = 0.8;
  // A longer search can afford to shrink longer plays.
  const std::size_t most_entries = 8 + effort_.runs / 5000 * 4;
  std::vector<Drill> batch;
  for (std::size_t i = 0; i < scouts_per_batch && !courses_.pad().controls.empty(); ++i) {
    const std::size_t course = dice_.below(places_.size());
    if (places_[course].all().empty()) continue;
    const Playground& ground = courses_.grounds[course];
    Drill& drill = batch.emplace_back(Drill{course});
    Ramble ramble = places_[course].ramble(ground.pad, ground.blank.clock, dice_);
    std::erase_if(ramble.play, [&](const PlayEntry& entry) {
      return drills_.seems_idle(entry.control) && dice_.chance(chance_to_drop_idle_input);
    });
    drill.play = tamed(std::move(ramble), most_entries, courses_);
    if (dice_.chance(chance_of_a_twist)) mirror(drill.play, ground.pad);
    if (dice_.chance(chance_of_a_twist)) drill.course = dice_.below(places_.size());
  }
  return batch;
}

Scout::Scouted Scout::try_one(const Drill& drill) const {
  Scouted result{{drill.course, drill.play, courses_.frames_for(drill.course, drill.play)}};
  try {
    const Trace trace = sieve_.baseline_of(result.plan.scenario(courses_)).trace;
    const DrillLog& log = result.log.emplace(trace);
    result.feats = feats_of(result.plan, trace, log.situations, courses_.pad().rate);
    const auto by_frame = &decltype(log.first_visits)::value_type::second;
    const auto latest = std::ranges::max_element(log.first_visits, {}, by_frame);
    result.plan.cut_once_settled(trace, log.first_visits.empty() ? 0 : latest->second, courses_.pad());
    result.news = places_[drill.course].news_in(ActorTrace(trace, 0), 0, nullptr);
  } catch (const Error& error) {
    result.error = error;
  }
  return result;
}

void Scout::try_batch(const std::vector<Drill>& batch, bool are_drills) {
  std::vector<Scouted> results(batch.size());
  harness_.workers.for_each(batch.size(), [&](std::size_t i) {
    if (!effort_.halt) results[i] = try_one(batch[i]);
  });
  if (effort_.halt) return;
  const int last_start = courses_.first_frame + latest_ramble_seconds * courses_.pad().rate;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    Scouted& result = results[i];
    if (result.error) {
      note_dead_end(result.plan, *result.error);
      if (are_drills) drills_.give_up(batch[i]);
      continue;
    }
    if (are_drills && drills_.learn(batch[i], std::move(*result.log)) && batch[i].parent)
      result.feats.push_back({key_of(6, batch[i].control), worth_of_a_control});
    const auto play = std::make_shared<const Play>(batch[i].play);
    for (Place& place : result.news) {
      place.play = play;
      if (place.frame < last_start) places_[batch[i].course].add(place);
    }
    scouted_.push_back({std::move(result.plan), std::move(result.feats)});
    queue_.push(rank_of(scouted_.size() - 1));
  }
}

void Scout::note_dead_end(const PlayPlan& plan, const Error& error) {
  const Location& place = error.location();
  const auto is_same = [&](const DeadEnd& known) {
    return known.error.location().file == place.file && known.error.location().line == place.line;
  };
  if (dead_ends.size() >= most_dead_ends || std::ranges::any_of(dead_ends, is_same)) return;
  dead_ends.push_back({courses_.all[plan.course].where, courses_.pad().lines_of(plan.play), error});
}

Scout::Rank Scout::rank_of(std::size_t index) const {
  const PlayPlan& plan = scouted_[index].plan;
  const double length = static_cast<double>(plan.play.size()) + courses_.all[plan.course].length;
  int fresh = 0;
  for (const Feat& feat : scouted_[index].feats) fresh += feats_taken_.contains(feat.key) ? 0 : feat.worth;
  return {static_cast<double>(fresh) / (length + 1), -static_cast<std::ptrdiff_t>(index)};
}

std::optional<Scout::Choice> Scout::take_best() {
  while (!queue_.empty()) {
    const auto index = static_cast<std::size_t>(-queue_.top().second);
    queue_.pop();
    // A play's worth only falls, so one that still leads once it is worked out again is the best.
    if (const Rank now = rank_of(index); !queue_.empty() && now < queue_.top()) {
      queue_.push(now);
      continue;
    }
    Choice choice{scouted_[index].plan, {}};
    for (const Feat& feat : scouted_[index].feats) {
      if (feats_taken_.insert(feat.key).second) choice.fresh_feats.push_back(feat.key);
    }
    return choice;
  }
  return std::nullopt;
}

void Scout::give_back(const Choice& choice, const Error& error) {
  note_dead_end(choice.plan, error);
  for (const std::uint64_t feat : choice.fresh_feats) feats_taken_.erase(feat);
  for (auto stale = std::exchange(queue_, {}); !stale.empty(); stale.pop())
    queue_.push(rank_of(static_cast<std::size_t>(-stale.top().second)));
}

}  // namespace footfall
