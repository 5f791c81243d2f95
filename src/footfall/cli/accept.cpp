#include <footfall/cli/invocation.hpp>
#include <footfall/core/text.hpp>
#include <footfall/report/json.hpp>
#include <footfall/report/summary.hpp>

namespace footfall {
namespace {

int do_accept(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const AcceptOptions options{arguments.operands, arguments.has("--prune"), arguments.has("--force"),
                              summary_text};
  const std::vector<Acceptance> acceptances = accept(invocation.project(), options, invocation.harness);
  std::string remarks;
  for (const Acceptance& acceptance : acceptances) {
    remarks += errors_text(acceptance.result);
    for (const Hazard& hazard : acceptance.hazards)
      remarks += printable("warning: " + acceptance.result.file + ": " + describe(hazard)) + '\n';
  }
  invocation.remark(remarks);
  invocation.print(invocation.wants_json() ? acceptances_json(acceptances)
                                           : acceptances_text(acceptances, invocation.style()));
  return exit_status(verdict_of(acceptances));
}

}  // namespace

Command accept_command() {
  return {"accept",
          "Record goldens, and print what changed",
          {"PATH", "scenario files or folders (default: all)", 0, Operands::any_number},
          {{"--prune", "", "Also remove the goldens whose scenarios are gone"},
           {"--force", "", "Replace even a golden that is damaged, or from a newer footfall"},
           jobs_option()},
          {"accept", "accept scenarios/jump/standing.toml", "accept --prune"},
          do_accept};
}

}  // namespace footfall
