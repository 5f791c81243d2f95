#include <footfall/commands/cover/feats.hpp>
#include <footfall/core/math.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace footfall {
namespace {

// What it is worth to be the first play to do each. Any other feat is worth 1.
constexpr int worth_of_a_state = 300;
constexpr int worth_of_a_branch = 150;
constexpr int worth_of_a_course = 150;
constexpr int worth_of_a_speed = 60;
constexpr int worth_of_a_history = 24;
constexpr int worth_of_a_return = 12;

bool is_moving(const ActorTrace& player, int row) {
  constexpr float least_speed = 0.1F;  // m/s
  return length(Vec2{player.vx[row], player.vz[row]}) > least_speed;
}

class Feats {
 public:
  Feats(const PlayPlan& plan, const Trace& trace, const std::vector<Situation>& situations, int rate) {
    std::uint64_t earlier_state = 0;
    for (int row = 0; row < trace.frames; ++row) {
      if (row > 0 && situations[row] == situations[row - 1]) continue;
      add(key_of(0, situations[row].state), worth_of_a_state);
      add(key_of(1, plan.course, situations[row].key()));
      if (row == 0) continue;
      add(key_of(2, situations[row - 1].key(), situations[row].key()));
      add(key_of(7, situations[row - 1].state, situations[row].state), worth_of_a_branch);
      if (situations[row].state == situations[row - 1].state) continue;
      // A state may leave behind what only the next but one reads, such as the force of a jump.
      add(key_of(9, earlier_state, situations[row - 1].state, situations[row].state), worth_of_a_history);
      earlier_state = situations[row - 1].state;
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
    add_visits(plan.play, trace, rate);
    add_steady_speeds(ActorTrace(trace, 0), rate);
    if (flat(ActorTrace(trace, 0).position(trace.frames - 1)) != Vec3{})
      add(key_of(11, plan.course), worth_of_a_course);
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

  /// What a branch sets, such as a count of dashes, may show only in what the next input does.
  void add_sequels(std::size_t mark, int row, const Play& play, const ActorTrace& player, int rate) {
    for (const PlayEntry& entry : play) {
      if (entry.start <= row || entry.start > std::min(row + rate, player.trace.frames)) continue;
      add(key_of(10, mark, entry.control, player.is_grounded(entry.start - 1)), worth_of_a_history);
    }
  }

  /// Each way through a frame's code, and how many times each branch is come back to.
  void add_visits(const Play& play, const Trace& trace, int rate) {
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
          add(key_of(5, mark, returns[mark]), returns[mark] == 0 ? worth_of_a_branch : worth_of_a_return);
          ++returns[mark];
          add_sequels(mark, row, play, player, rate);
        }
        last_row[mark] = row;
      });
    }
  }
};

}  // namespace

std::vector<Feat> feats_of(const PlayPlan& plan, const Trace& trace, const std::vector<Situation>& situations,
                           int rate) {
  return Feats(plan, trace, situations, rate).all;
}

}  // namespace footfall
