#include <footfall/commands/cover/cover.hpp>
#include <footfall/commands/cover/hunt.hpp>
#include <footfall/commands/cover/survey.hpp>
#include <footfall/commands/cover/wording.hpp>
#include <footfall/commands/search/transplant.hpp>
#include <footfall/files/toml/document.hpp>

#include <algorithm>

namespace footfall {
namespace {

/// A suite of more than this is no longer read.
constexpr std::size_t most_scenarios_a_subject = 30;
constexpr std::size_t usual_cover_runs = 20'000;

/// By the size of the game and never by the clock, so that the result is the same on any machine.
std::size_t usual_runs_for(const Game& game, std::size_t gaps) {
  constexpr std::size_t runs_for_a_gap = 12;
  const std::size_t wanted = std::clamp<std::size_t>(runs_for_a_gap * gaps, 1500, 4000);
  // A run takes about as long as loading this many components more than the game has.
  constexpr std::size_t cost_of_any_run = 500;
  constexpr std::size_t affordable_cost = 2'300'000;
  return std::clamp<std::size_t>(affordable_cost / (cost_of_any_run + game.components), 100, wanted);
}

class Coverer {
 public:
  Coverer(const Subject& subject, const CoverOptions& options, Harness& harness)
      : subject_(subject), options_(options), harness_(harness), sieve_(subject, harness, options.halt) {}

  Coverage run(const Path& folder) && {
    const bool searches = options_.folder && subject_.casting;
    marks_ = survey(subject_, sieve_, harness_, searches && is_first_search());
    if (searches && !options_.halt) search(folder);
    return report();
  }

 private:
  /// A later one leaves alone the code that scenarios already run, so that it adds only what is new.
  [[nodiscard]] bool is_first_search() const {
    return std::ranges::none_of(subject_.appearances, [](const Appearance& appearance) {
      return std::ranges::count(appearance.resolved->scenario.tags, found_tag) > 0;
    });
  }

  [[nodiscard]] SearchEffort effort() const {
    const Game* game = subject_.model().game.get();
    const std::size_t usual = game != nullptr ? usual_runs_for(*game, sieve_.gaps.size()) : usual_cover_runs;
    const std::size_t runs = options_.runs ? static_cast<std::size_t>(*options_.runs) : usual;
    const auto on_step = [this, runs, first = sieve_.runs.load()] {
      if (harness_.on_progress) harness_.on_progress(std::min(sieve_.runs.load() - first, runs), runs);
    };
    return {runs, static_cast<std::uint64_t>(options_.seed), options_.halt, on_step};
  }

  void search(const Path& folder) {
    const bool is_first = is_first_search();
    for (CoverGap& gap : sieve_.gaps) {
      const bool is_run = gap.mark && (marks_[mark_of(gap.site, true)] || marks_[mark_of(gap.site, false)]);
      if (gap.kind == CoverGap::Kind::code && is_run && !is_first) gap.is_closed = true;
    }
    if (sieve_.open_gaps().empty()) return;
    // A project that has about that many already still gets a few.
    const std::size_t have = std::min(subject_.appearances.size(), most_scenarios_a_subject * 2 / 3);
    const Courses courses(subject_, harness_.registry);
    Hunt found = hunt(subject_, courses, sieve_, most_scenarios_a_subject - have, harness_, effort());
    if (!options_.halt) is_closable_ = std::move(found.is_closable);
    result_.dead_ends = std::move(found.dead_ends);
    for (Catch& caught : found.kept) write(caught, courses, folder);
  }

  void write(Catch& caught, const Courses& courses, const Path& folder) {
    std::optional<Baseline> run;
    try {
      PlayPlan& plan = caught.plan;
      const int needed = caught.window ? plan.frames : caught.last_frame();
      plan.cut_once_settled(sieve_.baseline_of(plan.scenario(courses)).trace, needed, courses.pad());
      run = sieve_.baseline_of(plan.scenario(courses));
    } catch (const Error&) {
      if (!options_.halt) throw;
      return;
    }
    const Wording wording = wording_of(caught, run->trace, courses, subject_, sieve_.gaps);
    const auto is_free = [&](const std::string& name) {
      std::error_code ignored;
      return !std::filesystem::exists(
          std::filesystem::symlink_status(folder / path_from(name + ".toml"), ignored));
    };
    const auto free = std::ranges::find_if(wording.names, is_free);
    const std::string text = text_of_catch(caught, wording, courses, *subject_.casting, folder);
    result_.written.push_back(
        {save_finding(free != wording.names.end() ? *free : wording.names.back(), text, folder),
         wording.guarded});

    for (const auto& [gap, frame] : caught.closes) sieve_.gaps[gap].is_closed = true;
    const std::vector<bool> made = run->trace.visits.made();
    for (std::size_t mark = 0; mark < marks_.size(); ++mark) marks_[mark] = marks_[mark] || made[mark];
  }

  [[nodiscard]] bool is_used(const std::string& control) const {
    return std::ranges::any_of(subject_.appearances, [&](const Appearance& appearance) {
      const Value* input = appearance.resolved->document.find("input");
      return appearance.actor == 0 && input != nullptr && input->find(control) != nullptr;
    });
  }

  [[nodiscard]] CoverItem::Lack lack_of_tuning(std::size_t index) const {
    using Lack = CoverItem::Lack;
    const CoverGap& gap = sieve_.gaps[index];
    const std::size_t twin = gap.twin.value_or(index);
    if (gap.is_closed) return sieve_.gaps[twin].is_closed ? Lack::nothing : Lack::fall;
    if (sieve_.gaps[twin].is_closed) return Lack::rise;
    const bool has_no_effect = !is_closable_.empty() && !is_closable_[index] && !is_closable_[twin];
    return has_no_effect ? Lack::effect : Lack::guard;
  }

  [[nodiscard]] CoverItem item_of_branch(const CoverGap& gap) const {
    const CodeSite& site = subject_.code.sites[gap.site];
    CoverItem item{site.text, marks_[*gap.mark] ? CoverItem::Lack::nothing : CoverItem::Lack::guard,
                   site.file, site.line, gap.site};
    if (site.kind == CodeSite::Kind::condition) item.outcome = gap.mark == mark_of(gap.site, true);
    return item;
  }

  Coverage report() {
    using Lack = CoverItem::Lack;
    auto& [states, controls, tuning, branches] = result_.parts;
    for (std::size_t i = 0; i < sieve_.gaps.size(); ++i) {
      const CoverGap& gap = sieve_.gaps[i];
      const Lack lack = gap.is_closed ? Lack::nothing : Lack::guard;
      if (gap.kind == CoverGap::Kind::state) states.items.push_back({gap.name, lack});
      if (gap.kind == CoverGap::Kind::control)
        controls.items.push_back({gap.name, !gap.is_closed && is_used(gap.name) ? Lack::effect : lack});
      if (gap.kind == CoverGap::Kind::tuning && gap.twin.value_or(i) >= i)
        tuning.items.push_back({gap.name, lack_of_tuning(i)});
      if (gap.kind == CoverGap::Kind::branch) branches.items.push_back(item_of_branch(gap));
    }
    tuning.left_out = subject_.code.tuning_left_out;
    branches.left_out = subject_.code.branches_left_out;
    for (std::size_t i = 0; i < subject_.code.sites.size(); ++i) {
      const CodeSite& site = subject_.code.sites[i];
      result_.lines[site.file][site.line] |= marks_[mark_of(i, true)] || marks_[mark_of(i, false)];
    }
    result_.name = subject_.name;
    result_.scenarios = subject_.appearances.size() + result_.written.size();
    if (subject_.model().unity) result_.project = subject_.model().unity->project;
    return std::move(result_);
  }

  const Subject& subject_;
  const CoverOptions& options_;
  Harness& harness_;
  Sieve sieve_;
  std::vector<bool> marks_;
  /// Empty unless a search has run to its end.
  std::vector<bool> is_closable_;
  Coverage result_;
};

}  // namespace

std::size_t CoverPart::covered() const {
  return static_cast<std::size_t>(std::ranges::count(items, CoverItem::Lack::nothing, &CoverItem::lack));
}

std::vector<Coverage> cover(const Project& project, const CoverOptions& options, Harness& harness) {
  const std::vector<std::string> names = project.list(options.paths).selected;
  std::vector<Resolved> scenarios(names.size());
  harness.workers.for_each(names.size(), [&](std::size_t i) {
    scenarios[i] = resolve(read_document(path_from(project.scenario_file(names[i]))), {}, harness.registry);
  });
  const std::vector<Subject> subjects = subjects_of(scenarios, harness.registry);
  if (subjects.empty()) {
    throw Error("no scenario here has a controller to cover",
                "write one with a [player]; a recording does not show what its engine could have done");
  }
  std::vector<Coverage> coverages;
  for (const Subject& subject : subjects) {
    Path folder = options.folder.value_or(Path());
    if (subjects.size() > 1) folder /= path_from(snake_case_of(subject.name));
    if (!options.halt) coverages.push_back(Coverer(subject, options, harness).run(folder));
  }
  return coverages;
}

double percent_covered(const std::vector<Coverage>& coverages) {
  std::size_t covered = 0;
  std::size_t all = 0;
  for (const Coverage& coverage : coverages) {
    for (const CoverPart& part : coverage.parts) {
      covered += part.covered();
      all += part.items.size();
    }
  }
  return all == 0 ? 100 : 100.0 * static_cast<double>(covered) / static_cast<double>(all);
}

}  // namespace footfall
