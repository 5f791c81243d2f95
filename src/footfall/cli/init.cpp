#include <footfall/cli/many_runs.hpp>
#include <footfall/core/text.hpp>
#include <footfall/output/report/coverage.hpp>
#include <footfall/output/report/json.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace footfall {
namespace {

constexpr std::string_view scenario_schema =
#include <embedded/scenario.schema.json.inc>
    ;

constexpr std::string_view starter_jump = R"(#:schema ./scenario.schema.json
description = "A standing jump."
duration = "2s"

[player]
controller = "walker"  # `footfall controllers` lists the others
tuning = { jump_speed = 5, gravity = 9.81 }

[input]
jump = [10]  # a tap on frame 10; there are 60 frames a second

# The golden catches any change at all. These say what is right, so `accept` cannot record a bug.
[expect]
jump1.height = { min = 1.2, max = 1.3 }  # about speed^2 / (2 gravity)
jump1.air_frames.seconds = { near = 1, within = 0.05 }  # about 2 speed / gravity
states = ["Ground", "Jump", "Fall", "Ground"]

# To check a log from your engine instead, write a scenario with only these tables:
#   [recording]
#   file = "../logs/jump.csv"
#   [tolerance]
#   preset = "engine"  # allows for a row or two of timing, and 2% of a distance
)";

constexpr std::string_view starter_ledge = R"(#:schema ./scenario.schema.json
description = "Walk off a ledge 2 m high, and land."
duration = "2s"

[world]
boxes = [{ center = [0, 1, 0], size = [4, 2, 4] }]  # metres; Y is up

[player]
controller = "walker"
position = [0, 2, 0]  # the feet

[input]
move = [{ at = 0, value = [0, 1] }]  # the stick, forward

[expect]
falls = 1
fall1.drop = { near = 2, within = 0.15 }
end.y = 0
)";

constexpr std::string_view starter_sweep = R"(#:schema ./scenario.schema.json
description = "How late can a jump at the ledge be pressed?"
include = ["ledge.toml"]  # all of that scenario, and then these changes
duration = "3s"

[input]
jump = [20]

[expect]
jumps = 1
fall1.drop = { near = 3.25, within = 0.15 }  # the ledge and the jump

# One run cannot see a window shrink. This one tries the press on each of these frames, and the golden
# keeps which of them jump.
[sweep.late_press]
vary = { "input.jump.1" = "15..45" }
watch = ["jumps"]
)";

/// A link that leads nowhere counts too: it is still the user's.
bool is_taken(const Path& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// Whether a line of .gitattributes keeps git from changing the line ends in a replay, as Git LFS's does too.
bool protects_replays(std::string_view line) {
  std::string spaced(trimmed(line));
  std::ranges::replace(spaced, '\t', ' ');
  const std::vector<std::string_view> words = split(spaced, ' ');
  return spaced.starts_with("*.replay ") && std::ranges::any_of(words, [](std::string_view word) {
           return word == "binary" || word == "-text";
         });
}

/// The file's text with a rule for replays added, or nothing if it has one.
std::optional<std::string> attributes_with_replays(const Path& path) {
  std::string text = is_taken(path) ? FileReader(path).read_all() : "";
  if (text.find('\0') != std::string::npos) {
    throw Error(Location{text_of(path)}, "this looks like UTF-16, which git does not read",
                "save it as UTF-8");
  }
  if (std::ranges::any_of(split(text, '\n'), protects_replays)) return std::nullopt;
  const std::string line_end = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  if (!text.empty() && !text.ends_with('\n')) text += line_end;
  return text + "*.replay binary" + line_end;
}

/// Searches for what a game's first scenarios leave unguarded, adds the files to `written`, and returns a
/// report.
std::string complete_suite(Invocation& invocation, std::vector<std::string>& written) {
  CoverOptions options{.folder = path_from("scenarios/found"), .halt = Interruption::halt()};
  std::ranges::copy_if(written, std::back_inserter(options.paths), [](const std::string& file) {
    return file.ends_with(".toml") && !file.starts_with("scenarios/_");
  });
  // Where a scenario was kept, the suite is the user's, and `cover -o` is the way to add to it.
  if (options.paths.empty() || options.paths.size() < Project(".").list({}).all.size()) return "";

  invocation.harness.on_progress = invocation.progress.callback();
  const Interruption interruption;
  const std::vector<Coverage> coverages = cover(Project("."), options, invocation.harness);
  for (const Coverage& coverage : coverages) {
    for (const FoundScenario& found : coverage.written) written.push_back(text_of(found.file));
  }
  return fmt::format("{}`{} cover` lists what is not guarded.\n", coverage_text(coverages, false),
                     invocation.style().advice.program);
}

int do_init(Invocation& invocation) {
  constexpr std::string_view attributes_file = ".gitattributes";
  const std::optional<std::string> attributes = attributes_with_replays(path_from(attributes_file));

  GameHost::Starter starter{{{"scenarios/jump.toml", std::string(starter_jump)},
                             {"scenarios/ledge.toml", std::string(starter_ledge)},
                             {"scenarios/ledge_jump.toml", std::string(starter_sweep)}},
                            {}};
  const std::optional<std::string> project = invocation.arguments.one("--unity");
  const bool searches = project && !invocation.arguments.has("--no-search");
  if (project) {
    const Registry& registry = invocation.harness.registry;
    GameHost& games = registry.require_games({});
    if (searches) games.expect(GameHost::Workload::search);
    starter = games.start(path_from(*project), registry);
  }
  starter.files.push_back({"scenarios/scenario.schema.json", std::string(scenario_schema)});

  std::vector<std::string> written;
  std::string report = starter.report + (starter.report.empty() ? "" : "\n");
  const auto settle = [&](const GameHost::File& file, bool is_needed) {
    if (is_needed) write_file(path_from(written.emplace_back(file.name)), file.text);
    report += fmt::format("{} {}\n", is_needed ? "wrote" : "kept ", file.name);
  };
  for (const GameHost::File& file : starter.files) settle(file, !is_taken(path_from(file.name)));
  settle({std::string(attributes_file), attributes.value_or("")}, attributes.has_value());
  if (searches && starter.stops.empty()) report += complete_suite(invocation, written);

  if (starter.stops.empty())
    report += fmt::format(
        "\nNext, in that folder:\n"
        "  {0} accept   records the goldens in replays/; commit them\n"
        "  {0} check    fails if anything moves differently\n",
        invocation.style().advice.program);
  invocation.print(invocation.wants_json() ? written_json(written) : report);
  invocation.remark(starter.stops);
  return exit_status(starter.stops.empty() ? Verdict::pass : Verdict::error);
}

}  // namespace

Command init_command() {
  return {"init",
          "Start a project here, with a few scenarios",
          {},
          {{"--unity", "PROJECT",
            "Find the player of this Unity project, and write scenarios that run its scripts"},
           {"--no-search", "", "With --unity, write only the first few scenarios, which is quick"}},
          {"init", "init -C game/tests", "init --unity ../MyGame"},
          do_init};
}

}  // namespace footfall
