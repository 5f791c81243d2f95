#include <footfall/commands/cover/scout.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace footfall {
namespace {

constexpr std::size_t scouts_per_batch = 16;
/// Beyond this many, drills take longer to choose than to run.
constexpr std::size_t most_scouting_drills = 4000;
// What it is worth to be the first play to do each. Any other feat is worth 1.
constexpr int worth_of_a_control = 50;
constexpr int worth_of_a_state = 50;
constexpr int worth_of_a_branch = 25;
constexpr int worth_of_a_speed = 10;
constexpr std::size_t most_dead_ends = 5;

bool is_moving(const ActorTrace& player, int row) {
  constexpr float least_speed = 0.1F;  // m/s
  return length(Vec2{player.vx[row], player.vz[row]}) > least_speed;
}

/// The things that a run does, each once. Two runs that share them all are likely to close the same
/// gaps.
class Feats {
 public:
  Feats(const PlayPlan& plan, const Trace& trace, const std::vector<Situation>& situations, int rate) {
    for (int row = 0; row < trace.frames; ++row) {
      if (row > 0 && situations[row] == situations[row - 1]) continue;
      add(key_of(0, situations[row].state), worth_of_a_state);
      add(key_of(1, plan.course, situations[row].key()));
      if (row == 0) continue;
      add(key_of(2, situations[row - 1].key(), situations[row].key()));
      add(key_of(7, situations[row - 1].state, situations[row].state), worth_of_a_branch);
    }
    const auto add_input = [&](const PlayEntry& entry, int frame, Vec2 value) {
      if (frame <= 0 || frame >= trace.frames) return;
      const int soon = std::min(frame + rate / 5, trace.frames - 1);
      const auto twice = [](float part) { return static_cast<int>(2 * part); };
      add(key_of(3, entry.control, twice(value.x), twice(value.y), situations[frame - 1].key(),
                 situations[soon].key(), is_moving(ActorTrace(trace, 0), frame - 1)));
    };
    for (const PlayEntry& entry : plan.play) {
      add_input(entry, entry.start, entry.value);
      add_input(entry, entry.end, {});
    }
    add_visits(trace, rate);
    add_steady_speeds(ActorTrace(trace, 0), rate);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
  }

  std::vector<Feat> all;

 private:
  void add(std::uint64_t key, int worth = 1) { all.push_back({key, worth}); }

  /// A speed that lasts is most likely a tuning value, such as a limit, which takes no branch of its own.
  void add_steady_speeds(const ActorTrace& player, int rate) {
    constexpr float steps_a_metre_a_second = 2;
    for (const Samples* speeds : {&player.vx, &player.vy, &player.vz}) {
      const bool is_upward = speeds == &player.vy;
      long last = 0;
      for (int row = 0, lasted = 0; row < player.trace.frames; ++row) {
        const float speed = is_upward ? (*speeds)[row] : std::abs((*speeds)[row]);
        const long step = std::lround(speed * steps_a_metre_a_second);
        lasted = std::exchange(last, step) == step ? lasted + 1 : 0;
        if (lasted == rate / 4) add(key_of(8, is_upward, step, player.is_grounded(row)), worth_of_a_speed);
      }
    }
  }

  /// Each way through a frame's code, and how many times each branch is come back to.
  void add_visits(const Trace& trace, int rate) {
    constexpr int most_returns = 3;
    const Visits& visits = trace.visits;
    const ActorTrace player(trace, 0);
    std::vector<int> last_row(visits.words_a_frame * Visits::marks_a_word, -rate);
    std::vector<int> returns(last_row.size());
    for (int row = 0; row < trace.frames && !last_row.empty(); ++row) {
      // What a branch does to the speed shows only while the player moves.
      std::uint64_t path = key_of(4, is_moving(player, row));
      for (const std::uint64_t word : visits.on(row)) path = key_of(path, word);
      add(path);
      visits.for_each_on(row, [&](std::size_t mark) {
        // Code in fixed steps misses a frame now and then.
        if (row - last_row[mark] > rate / 20 && returns[mark] < most_returns) {
          add(key_of(5, mark, returns[mark]), returns[mark] == 0 ? worth_of_a_branch : 1);
          ++returns[mark];
        }
        last_row[mark] = row;
      });
    }
  }
};

}  // namespace

void Scout::play_until(std::size_t runs) {
  for (; runs_ < runs && !effort_.halt; runs_ += scouts_per_batch) {
    std::vector<Drill> batch = drills_.next(runs_ < most_scouting_drills ? scouts_per_batch : 0);
    const bool are_drills = !batch.empty();
    if (!are_drills) batch = rambles();
    try_batch(batch, are_drills);
    if (effort_.on_step) effort_.on_step();
  }
}

std::vector<Drill> Scout::rambles() {
  std::vector<Drill> batch;
  for (std::size_t i = 0; i < scouts_per_batch && !courses_.pad().controls.empty(); ++i) {
    const std::size_t course = dice_.below(places_.size());
    const Playground& ground = courses_.grounds[course];
    if (!places_[course].all().empty())
      batch.push_back({course, places_[course].ramble(ground.pad, ground.blank.clock, dice_).play});
  }
  return batch;
}

Scout::Scouted Scout::try_one(const Drill& drill) const {
  Scouted result{{drill.course, drill.play, courses_.frames_for(drill.course, drill.play)}};
  try {
    const Trace trace = sieve_.baseline_of(result.plan.scenario(courses_)).trace;
    const DrillLog& log = result.log.emplace(trace);
    result.feats = Feats(result.plan, trace, log.situations, courses_.pad().rate).all;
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
      places_[batch[i].course].add(place);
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
  return {static_cast<double>(fresh) / std::sqrt(length + 1), -static_cast<std::ptrdiff_t>(index)};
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
    const Scouted& best = scouted_[index];
    try {
      Choice choice{best.plan, sieve_.baseline_of(best.plan.checked_scenario(courses_))};
      for (const Feat& feat : best.feats) feats_taken_.insert(feat.key);
      return choice;
    } catch (const Error& error) {
      if (!effort_.halt) note_dead_end(best.plan, error);
      return Choice{best.plan};
    }
  }
  return std::nullopt;
}

}  // namespace footfall
