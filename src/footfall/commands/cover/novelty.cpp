#include <footfall/commands/cover/novelty.hpp>

namespace footfall {

bool NoveltyTrial::shows_news(const Playground& ground) {
  std::set<std::size_t> marks = marks_;
  for (const Play& play : plays_) {
    Scenario scenario = ground.scenario_of(play, frames_);
    scenario.probes.emplace();
    try {
      const Trace trace = trace_of_run(scenario, registry_).trace;
      for (int row = 0; row < trace.frames; ++row)
        trace.visits.for_each_on(row, [&](std::size_t mark) { marks.insert(mark); });
    } catch (const Error&) {
      return false;  // on a course that is kept, the search comes upon it again, and reports it
    }
  }
  const bool has_news = marks.size() > marks_.size();
  marks_ = std::move(marks);
  return has_news;
}

}  // namespace footfall
