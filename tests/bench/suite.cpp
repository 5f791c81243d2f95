#include "suite.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace footfall::bench {
namespace {

/// Keeps each entry's times, and prints nothing.
class Collector : public benchmark::BenchmarkReporter {
 public:
  struct Result {
    std::vector<double> nanoseconds;
    std::string remark;

    double median() const {
      return (nanoseconds[(nanoseconds.size() - 1) / 2] + nanoseconds[nanoseconds.size() / 2]) / 2;
    }
  };

  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      Result& result = results[run.run_name.function_name];
      const double time = run.GetAdjustedRealTime() / run.counters.at("frames");
      result.nanoseconds.insert(std::ranges::upper_bound(result.nanoseconds, time), time);
      result.remark = run.report_label;
    }
  }

  std::map<std::string, Result> results;
};

void time_entry(benchmark::State& state, const Entry* entry) {
  std::string remark;
  for ([[maybe_unused]] const auto iteration : state) remark = entry->run();
  state.SetLabel(remark);
  state.counters["frames"] = entry->frames;
}

void print_report(const Suite& suite, const std::map<std::string, Collector::Result>& results) {
  fmt::print("{:<28}{:>10}{:>10}{:>10}\n", "ns per frame", "median", "least", "most");
  for (const Entry& entry : suite.entries) {
    if (!results.contains(entry.name)) continue;
    const Collector::Result& result = results.at(entry.name);
    fmt::print("{:<28}{:>10.1f}{:>10.1f}{:>10.1f}   {}\n", entry.name, result.median(),
               result.nanoseconds.front(), result.nanoseconds.back(), result.remark);
  }
  fmt::print("\nratios of medians\n");
  for (const auto& [over, under] : suite.ratios) {
    if (!results.contains(over) || !results.contains(under)) continue;
    fmt::print("{:<48}{:>10.2f}\n", fmt::format("{} : {}", over, under),
               results.at(over).median() / results.at(under).median());
  }
  for (const std::string& reason : suite.skipped) fmt::print("\nskipped: {}\n", reason);
}

}  // namespace

int run_suite(const Suite& suite, int argc, char** argv) {
  // The caller's flags come after these, and so win.
  std::vector<std::string> words{argv[0], "--benchmark_repetitions=9", "--benchmark_min_time=0.2",
                                 "--benchmark_enable_random_interleaving=true"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments(words.size());
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  for (const Entry& entry : suite.entries) {
    benchmark::RegisterBenchmark(entry.name.c_str(), time_entry, &entry)->UseRealTime();
  }
  Collector collector;
  if (benchmark::RunSpecifiedBenchmarks(&collector) == 0) return 2;
  print_report(suite, collector.results);
  return 0;
}

}  // namespace footfall::bench
