#include <footfall/analysis/comparing/compare.hpp>
#include <footfall/analysis/measuring/expect.hpp>
#include <footfall/analysis/measuring/measure.hpp>
#include <footfall/commands/cover/survey.hpp>
#include <footfall/commands/suite/sweep.hpp>

#include <algorithm>

namespace footfall {
namespace {

/// One of the runs that `check` makes.
struct CheckedRun {
  const Appearance* appearance = nullptr;
  /// Null for the scenario's own run.
  const SweepPlan* sweep = nullptr;
  std::size_t point = 0;
};

/// Whether the change breaks an expectation that held.
bool breaks_any(const std::vector<Expectation>& expectations, Measurer& own, Measurer& changed) {
  return std::ranges::any_of(expectations, [&](const Expectation& expected) {
    const std::string& name = expected.measurement.name;
    return meets(expected, own.read(name)) && !meets(expected, changed.read(name));
  });
}

/// Whether a golden would tell of the change at one point of a sweep.
bool moves_a_watch(const SweepPlan& sweep, const Scenario& scenario, const Trace& own, const Trace& changed) {
  const auto with_readings = [&](Trace trace) {
    SweepResult result{sweep.name, {}, {}, {{1, {}}}};
    Measurer measurer(trace, scenario.spans);
    for (const Mention& watched : sweep.watch) {
      result.watch.push_back(watched.name);
      result.spans.front().readings.push_back(measurer.read(watched.name));
    }
    trace.sweeps = {std::move(result)};
    return trace;
  };
  return !compare_sweeps(with_readings(own), with_readings(changed), scenario.tolerance).empty();
}

bool fails_check(const CheckedRun& run, const Trace& own, const Trace& changed) {
  const Scenario& scenario = run.appearance->resolved->scenario;
  // Then nothing that is worked out from the trace can differ.
  static const Scenario exact;
  if (!first_change(own, changed, exact)) return false;
  Measurer before(own, scenario.spans);
  Measurer after(changed, scenario.spans);
  if (breaks_any(run.sweep != nullptr ? run.sweep->expect : scenario.expect, before, after)) return true;
  if (scenario.compare == CompareMode::none) return false;
  return run.sweep != nullptr ? moves_a_watch(*run.sweep, scenario, own, changed)
                              : first_change(own, changed, scenario).has_value();
}

class Surveyor {
 public:
  Surveyor(const Subject& subject, Sieve& sieve, Harness& harness, bool tries_code)
      : subject_(subject), sieve_(sieve), harness_(harness), tries_code_(tries_code) {}

  std::vector<bool> run() && {
    constexpr std::size_t largest_batch = 256;
    const std::vector<CheckedRun> runs = checked_runs();
    // Runs of one batch cannot spare each other work, so batches grow only while they close nothing.
    std::size_t size = 1;
    for (std::size_t done = 0; done < runs.size();) {
      const std::span batch = std::span(runs).subspan(done, std::min(size, runs.size() - done));
      done += batch.size();
      size = sift_batch(batch) ? 1 : std::min(2 * size, largest_batch);
      if (harness_.on_progress) harness_.on_progress(done, runs.size());
    }
    return std::move(marks_);
  }

 private:
  [[nodiscard]] std::vector<CheckedRun> checked_runs() const {
    std::vector<CheckedRun> runs;
    runs.reserve(subject_.appearances.size());
    for (const Appearance& appearance : subject_.appearances) runs.push_back({&appearance});
    for (const Appearance& appearance : subject_.appearances) {
      for (const SweepPlan& sweep : appearance.resolved->scenario.sweeps) {
        for (std::size_t point = 0; point < grid_size(sweep.axes); ++point)
          runs.push_back({&appearance, &sweep, point});
      }
    }
    return runs;
  }

  /// None for a point of a sweep that makes no valid scenario.
  [[nodiscard]] std::optional<Scenario> scenario_of(const CheckedRun& run) const {
    const Resolved& resolved = *run.appearance->resolved;
    if (run.sweep == nullptr) return resolved.scenario;
    try {
      Scenario point =
          Variations(resolved, run.sweep->axes, harness_.registry).with(overrides_at(*run.sweep, run.point));
      const std::size_t actor = run.appearance->actor;
      const bool is_same_subject = point.game ? point.game->scripts == resolved.scenario.game->scripts
                                              : point.actors[actor].description == &subject_.description();
      return is_same_subject ? std::optional(std::move(point)) : std::nullopt;
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  [[nodiscard]] bool may_close(const CheckedRun& run, const CoverGap& gap) const {
    if (gap.kind == CoverGap::Kind::code) return tries_code_;
    if (gap.kind == CoverGap::Kind::control) return run.sweep == nullptr;
    if (gap.kind != CoverGap::Kind::tuning) return true;
    const auto sets_it = [&](const Axis& axis) { return axis.key().ends_with(".tuning." + gap.name); };
    return !subject_.is_overridden(gap.name, *run.appearance) &&
           (run.sweep == nullptr || std::ranges::none_of(run.sweep->axes, sets_it));
  }

  /// Returns whether it has closed a gap.
  bool sift_batch(std::span<const CheckedRun> batch) {
    const std::vector<std::size_t> open = sieve_.open_gaps();
    if (open.empty()) return false;
    std::vector<Sifting> siftings(batch.size());
    std::vector<std::vector<bool>> marks(batch.size());
    harness_.workers.for_each(batch.size(), [&](std::size_t i) {
      const CheckedRun& run = batch[i];
      std::optional<Scenario> scenario = scenario_of(run);
      if (!scenario) return;
      Baseline baseline = sieve_.baseline_of(std::move(*scenario), run.appearance->actor);
      if (run.sweep != nullptr) baseline.scenario.leash.reset();
      baseline.judge = [&](const Trace& own, const Trace& changed) {
        return fails_check(run, own, changed) ? std::optional(0) : std::nullopt;
      };
      std::vector<std::size_t> candidates = open;
      std::erase_if(candidates, [&](std::size_t gap) { return !may_close(run, sieve_.gaps[gap]); });
      siftings[i] = sieve_.sift(baseline, candidates, Boldness::small);
      marks[i] = baseline.trace.visits.made();
    });
    for (std::size_t i = 0; i < batch.size(); ++i) {
      sieve_.note(siftings[i]);
      for (std::size_t mark = 0; mark < std::min(marks[i].size(), marks_.size()); ++mark)
        marks_[mark] = marks_[mark] || marks[i][mark];
    }
    return std::ranges::any_of(siftings, [](const Sifting& sifting) { return !sifting.closed.empty(); });
  }

  const Subject& subject_;
  Sieve& sieve_;
  Harness& harness_;
  bool tries_code_;
  std::vector<bool> marks_ = std::vector<bool>(2 * subject_.code.sites.size());
};

}  // namespace

std::vector<bool> survey(const Subject& subject, Sieve& sieve, Harness& harness, bool tries_code) {
  return Surveyor(subject, sieve, harness, tries_code).run();
}

}  // namespace footfall
