#include "suite.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace footfall::bench {
namespace {

constexpr int rounds = 15;

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Keeps each entry's times, and prints nothing.
class Collector : public benchmark::BenchmarkReporter {
 public:
  struct Result {
    /// By round.
    std::vector<double> nanoseconds;
    std::string remark;
  };

  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      Result& result = results[run.run_name.function_name];
      result.nanoseconds.push_back(run.GetAdjustedRealTime() / run.counters.at("frames"));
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
  fmt::print("{:<28}{:>14}{:>14}{:>14}\n", "ns per frame", "median", "least", "most");
  for (const Entry& entry : suite.entries) {
    if (!results.contains(entry.name)) continue;
    const Collector::Result& result = results.at(entry.name);
    fmt::print("{:<28}{:>14.1f}{:>14.1f}{:>14.1f}   {}\n", entry.name, median_of(result.nanoseconds),
               std::ranges::min(result.nanoseconds), std::ranges::max(result.nanoseconds), result.remark);
  }
  fmt::print("\nmedian ratio within a round\n");
  for (const auto& [over, under] : suite.ratios) {
    if (!results.contains(over) || !results.contains(under)) continue;
    std::vector<double> ratios = results.at(over).nanoseconds;
    std::ranges::transform(ratios, results.at(under).nanoseconds, ratios.begin(), std::divides<>());
    fmt::print("{:<48}{:>10.2f}\n", fmt::format("{} : {}", over, under), median_of(ratios));
  }
  for (const std::string& reason : suite.skipped) fmt::print("\nskipped: {}\n", reason);
}

}  // namespace

int run_suite(const Suite& suite, int argc, char** argv) {
  // The caller's flags come after these, and so win.
  std::vector<std::string> words{argv[0], "--benchmark_min_time=0.1"};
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
  // A shared machine's speed drifts, so each ratio comes from times that were taken moments apart.
  for (int round = 0; round < rounds; ++round) {
    if (benchmark::RunSpecifiedBenchmarks(&collector) == 0) return 2;
  }
  print_report(suite, collector.results);
  return 0;
}

}  // namespace footfall::bench
