#include <footfall/cli/file_watch.hpp>
#include <footfall/cli/invocation.hpp>
#include <footfall/commands/suite/check.hpp>
#include <footfall/core/text.hpp>
#include <footfall/output/drawing/page.hpp>
#include <footfall/output/report/ci.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace footfall {
namespace {

namespace fs = std::filesystem;

constexpr std::array report_options{"--junit", "--markdown", "--html"};

/// GitHub's summary of a step, to which other commands of the step write too.
bool is_step_summary(const Path& path) {
  const std::optional<std::string> summary = environment_variable("GITHUB_STEP_SUMMARY");
  return summary && is_same_place(path, path_from(*summary));
}

/// So that a run which dies leaves no old report to be taken for its own.
void remove_old_reports(const Arguments& arguments) {
  std::vector<Path> seen;
  for (const char* option : report_options) {
    const std::optional<std::string> name = arguments.one(option);
    if (!name) continue;
    const Path path = path_from(*name);
    guard_output(path, std::array{path_from(arguments.one("--newer-than").value_or(""))});
    const bool is_taken =
        std::ranges::any_of(seen, [&](const Path& other) { return is_same_place(other, path); });
    seen.push_back(path);
    if (is_trace_file_name(path) || *name == "-" || is_taken) {
      throw Error(fmt::format("{} cannot write to `{}`", option, *name),
                  "give each report a file of its own, not a trace's");
    }
    // One that cannot be removed cannot be written either, which is reported after the verdict.
    ScenarioResult ignored;
    if (!is_step_summary(path)) attempt(ignored, [&] { remove_output(path); });
  }
}

void read_shard(const std::string& text, CheckOptions& options) {
  const std::vector<std::string_view> parts = split(text, '/');
  options.shard = parse_ordinal(parts.front()).value_or(0);
  options.shards = parse_ordinal(parts.back()).value_or(0);
  constexpr std::size_t most_shards = 1'000'000;
  if (parts.size() != 2 || options.shard == 0 || options.shard > options.shards ||
      options.shards > most_shards) {
    throw Error(fmt::format("--shard cannot be `{}`", text),
                "write I/N, with I from 1 to N: 1/4, 2/4 and so on");
  }
}

void annotate(Invocation& invocation, const SuiteResult& suite) {
  const std::optional<std::string> workspace = environment_variable("GITHUB_WORKSPACE");
  const Path folder = workspace ? fs::proximate(".", path_from(*workspace)) : Path();
  // The runner reads both streams, and with --json the first is taken.
  write_to(invocation.wants_json() ? Stream::error : Stream::out,
           github_annotations(suite, invocation.style().advice, folder));
}

void write_report(const Path& path, const std::string& text) {
  if (!is_step_summary(path)) return write_file(path, text);
  std::ofstream file(path, std::ios::app | std::ios::binary);
  file << '\n' << text << std::flush;
  if (!file) throw Error(Location{text_of(path)}, "cannot add to the file", "check its permissions");
}

/// GitHub drops a step summary of over 1 MiB whole, and the step may write more after this report.
std::size_t room_for_markdown(const Path& path) {
  constexpr std::uintmax_t most_bytes = 900'000;
  std::error_code missing;
  const std::uintmax_t used = is_step_summary(path) ? fs::file_size(path, missing) : 0;
  return most_bytes - (missing ? 0 : std::min(used, most_bytes));
}

/// Returns the errors of those that could not be written.
std::string write_reports(const Invocation& invocation, const SuiteResult& suite, const CheckPage& page) {
  const Advice advice = invocation.style().advice;
  std::string errors;
  const auto write = [&](const char* option, const std::function<std::string(const Path&)>& text_for) {
    ScenarioResult outcome;
    if (const std::optional<std::string> name = invocation.arguments.one(option))
      attempt(outcome, [&] { write_report(path_from(*name), text_for(path_from(*name))); });
    errors += errors_text(outcome);
  };
  write("--junit", [&](const Path&) { return junit_report(suite, advice); });
  write("--markdown",
        [&](const Path& path) { return markdown_report(suite, advice, room_for_markdown(path)); });
  write("--html", [&](const Path&) { return page.html(suite, advice); });
  return errors;
}

int check_once(Invocation& invocation, const Project& project, CheckOptions options, FileWatch* watch) {
  CheckPage page;
  if (invocation.arguments.has("--html")) options.attach = page.attach();
  const SuiteResult suite = check(project, options, invocation.overrides, invocation.harness);
  for (std::size_t i = 0; watch != nullptr && i < suite.scenarios.size(); ++i) {
    const ScenarioResult& result = suite.scenarios[i];
    for (const Path& input : result.inputs) watch->add(input);
    if (result.error && !result.error->location().file.empty())
      watch->add(path_from(result.error->location().file));
  }
  const std::string errors = write_reports(invocation, suite, page);
  const int status = invocation.report(suite, invocation.style());
  if (is_github_actions()) annotate(invocation, suite);
  invocation.remark(errors);
  return errors.empty() ? status : exit_status(Verdict::error);
}

[[noreturn]] void check_again_and_again(Invocation& invocation, const Project& project,
                                        const CheckOptions& options) {
  std::vector<Path> reports;
  for (const char* option : report_options) {
    if (const std::optional<std::string> name = invocation.arguments.one(option))
      reports.push_back(path_from(*name));
  }
  FileWatch watch(reports);
  watch.add(project.scenarios());
  watch.add(project.replays());
  GameHost* games = invocation.harness.registry.games();
  if (games != nullptr) games->expect(GameHost::Workload::edits);
  for (;;) {
    if (games != nullptr) games->forget();
    ScenarioResult outcome;
    attempt(outcome, [&] { check_once(invocation, project, options, &watch); });
    invocation.remark(errors_text(outcome) + "watching for changes; Ctrl-C stops\n");
    const Path changed = watch.wait().lexically_proximate(real_path("."));
    invocation.remark('\n' + printable(text_of(changed)) + " changed\n");
  }
}

int do_check(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  CheckOptions options{.paths = arguments.operands,
                       .tags = arguments.all("--tag"),
                       .lists_inputs = arguments.has("--watch"),
                       .on_progress = invocation.progress.callback()};
  if (const auto shard = arguments.one("--shard")) read_shard(*shard, options);
  if (const auto file = arguments.one("--newer-than")) options.newer_than = path_from(*file);
  if (arguments.has("--watch")) check_again_and_again(invocation, invocation.project(), options);
  return check_once(invocation, invocation.project(), options, nullptr);
}

}  // namespace

Command check_command() {
  return {"check",
          "Compare every scenario with its golden",
          {"PATH", "scenario files or folders (default: all)", 0, Operands::any_number},
          {tag_option(),
           {"--watch", "", "Check again whenever a file that a scenario uses changes"},
           set_option(),
           jobs_option(),
           {"--shard", "I/N", "Only part I of N, for CI jobs that run side by side"},
           {"--newer-than", "FILE", "Refuse recordings that are older than this file"},
           {"--junit", "FILE", "Write a JUnit XML report"},
           {"--markdown", "FILE", "Write a Markdown report"},
           {"--html", "FILE", "Write a page that plays each failure beside its golden"}},
          {"check", "check scenarios/jump --set player.tuning.jump_force=4.2",
           "check --tag combo --junit report.xml"},
          do_check,
          remove_old_reports};
}

}  // namespace footfall
