#include <footfall/cli/invocation.hpp>
#include <footfall/core/suggest.hpp>
#include <footfall/report/json.hpp>

namespace footfall {
namespace {

int do_controllers(Invocation& invocation) {
  const Registry& registry = invocation.harness.registry;
  if (invocation.arguments.operands.empty()) {
    invocation.print((invocation.wants_json() ? catalogue_json : catalogue_text)(registry));
    return exit_status(Verdict::pass);
  }
  const std::string& name = invocation.arguments.operands.front();
  if (registry.find(name) == nullptr)
    throw Error("unknown controller `" + name + "`", suggest(name, registry.names()));
  invocation.print((invocation.wants_json() ? description_json : description_text)(registry.describe(name)));
  return exit_status(Verdict::pass);
}

}  // namespace

Command controllers_command() {
  return {"controllers",
          "List the controllers, or one's states, controls and tuning",
          {"NAME", "a controller", 0, 1},
          {},
          {"controllers", "controllers brawler"},
          do_controllers};
}

}  // namespace footfall
