#include <footfall/cli/invocation.hpp>
#include <footfall/core/text.hpp>
#include <footfall/drawing/page.hpp>
#include <footfall/report/ci.hpp>
#include <footfall/suite/check.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

namespace fs = std::filesystem;

/// So that a run which dies leaves no old report to be taken for its own.
void remove_old_reports(const Arguments& arguments) {
  std::vector<Path> seen;
  for (const char* option : {"--junit", "--markdown", "--html"}) {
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
    remove_output(path);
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

int do_check(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  CheckOptions options{.paths = arguments.operands,
                       .tags = arguments.all("--tag"),
                       .on_progress = invocation.progress.callback()};
  if (const auto shard = arguments.one("--shard")) read_shard(*shard, options);
  if (const auto file = arguments.one("--newer-than")) options.newer_than = path_from(*file);
  CheckPage page;
  if (arguments.has("--html")) options.attach = page.attach();

  const SuiteResult suite = check(invocation.project(), options, invocation.overrides, invocation.harness);
  const Advice advice = invocation.style().advice;
  if (const auto file = arguments.one("--junit")) write_file(path_from(*file), junit_report(suite, advice));
  if (const auto file = arguments.one("--markdown"))
    write_file(path_from(*file), markdown_report(suite, advice));
  if (const auto file = arguments.one("--html")) write_file(path_from(*file), page.html(suite, advice));
  const int status = invocation.report(suite, invocation.style());
  if (is_github_actions()) annotate(invocation, suite);
  return status;
}

}  // namespace

Command check_command() {
  return {"check",
          "Compare every scenario with its golden",
          {"PATH", "scenario files or folders (default: all)", 0, Operands::any_number},
          {{"--tag", "TAG", "Only scenarios with this tag, or with any of several", Option::Use::repeated},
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
