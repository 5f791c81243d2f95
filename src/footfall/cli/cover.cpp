#include <footfall/cli/many_runs.hpp>
#include <footfall/core/text.hpp>
#include <footfall/output/report/coverage.hpp>
#include <footfall/output/report/json.hpp>

#include <fmt/format.h>

#include <cmath>

namespace footfall {
namespace {

std::optional<double> least_percent_of(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.one("--fail-under");
  if (!text) return std::nullopt;
  const std::optional<double> percent =
      parse_number(text->ends_with('%') ? text->substr(0, text->size() - 1) : *text);
  if (!percent || *percent < 0 || *percent > 100)
    mention_in("--fail-under", *text).origin.fail("this is not a percentage", "give a number from 0 to 100");
  return percent;
}

std::string closing_words(const std::vector<Coverage>& coverages, const CoverOptions& options,
                          const std::string& program) {
  // Down, so that 100% means all.
  const double percent = std::floor(percent_covered(coverages));
  const std::string tally =
      fmt::format("{}% covered{}", percent, options.halt ? ", until it was stopped" : "");
  if (std::ranges::any_of(coverages, [](const Coverage& each) { return !each.written.empty(); }))
    return fmt::format("{}; to record the new goldens: {} accept\n", tally, program);
  if (options.folder) return tally + "; no scenario was found that adds to it\n";
  if (percent == 100) return tally + '\n';
  return fmt::format("{}; to search for the rest: {} cover -o scenarios/found\n", tally, program);
}

int do_cover(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  // Before the search, which may be long.
  const std::optional<double> least = least_percent_of(arguments);
  const std::optional<std::string> lcov = arguments.one("--lcov");
  if (lcov == "-") throw Error("--lcov cannot share standard output with the report", "give it a file");
  if (lcov) guard_output(path_from(*lcov), {});
  CoverOptions options{arguments.operands, folder_for_findings(arguments), runs_of(arguments),
                       seed_of(arguments)};
  if (options.folder) guard_output(*options.folder / "found", {});

  invocation.harness.on_progress = invocation.progress.callback();
  std::optional<Interruption> interruption;
  if (options.folder) {
    interruption.emplace();
    options.halt = Interruption::halt();
    if (GameHost* games = invocation.harness.registry.games()) games->expect(GameHost::Workload::search);
  }
  const std::vector<Coverage> coverages = cover(invocation.project(), options, invocation.harness);
  if (lcov) write_file(path_from(*lcov), lcov_text(coverages));
  invocation.print(invocation.wants_json()
                       ? coverage_json(coverages, options.folder.has_value())
                       : coverage_text(coverages) +
                             closing_words(coverages, options, invocation.style().advice.program));

  // A search that was cut short has not shown how much is covered.
  if (options.halt) return exit_status(Verdict::error);
  if (!least || percent_covered(coverages) >= *least) return exit_status(Verdict::pass);
  invocation.remark(fmt::format("that is under the {}% of --fail-under\n", *least));
  return exit_status(Verdict::fail);
}

}  // namespace

Command cover_command() {
  return {"cover",
          "Say what the scenarios do not guard, and search for ones that do",
          {"PATH", "scenarios or folders of them (default: all)", 0, Operands::any_number},
          {{"-o,--output", "DIR", "Search for scenarios that close the gaps, and write them here"},
           {"--fail-under", "PERCENT", "Fail if less than this is covered"},
           {"--lcov", "FILE", "Write the branches of Unity scripts for editors and CI services"},
           {"--runs", "N", "Search each controller for about this many runs"},
           seed_option(),
           jobs_option()},
          {"cover", "cover -o scenarios/found", "cover --fail-under 80 --lcov lcov.info"},
          do_cover};
}

}  // namespace footfall
