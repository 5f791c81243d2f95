#include <footfall/core/text.hpp>
#include <footfall/report/table.hpp>
#include <footfall/report/terminal.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

enum class Colour { bold = 1, red = 31, green = 32 };

std::string painted(std::string_view text, Colour colour, const Style& style) {
  return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text) : std::string(text);
}

std::string heading(std::string_view label, Colour colour, const ScenarioResult& result, const Style& style) {
  return fmt::format("{} {}   {}\n", painted(label, colour, style), printable(result.name),
                     printable(result.file));
}

std::string failure_text(const ScenarioResult& result, const Style& style) {
  if (result.error) return heading("ERROR", Colour::red, result, style);
  return heading("FAIL", Colour::red, result, style) + indented(explain(result, style.advice));
}

std::string group_text(const FailureGroup& group, const Style& style) {
  constexpr std::size_t most_in_full = 10;
  std::string text =
      painted(fmt::format("changed: {}   ({} scenarios fail)", group.cause, group.members.size()),
              Colour::bold, style) +
      '\n';
  for (std::size_t i = 0; i < group.members.size(); ++i) {
    std::vector<std::string> findings = findings_of(*group.members[i]);
    if (i >= most_in_full && !findings.empty()) findings.resize(1);
    text += heading("FAIL", Colour::red, *group.members[i], style) + indented(findings);
  }
  const std::string step = next_step(group.members, style.advice);
  return step.empty() ? text : text + step + '\n';
}

constexpr std::array<std::string_view, 6> action_words{"unchanged", "created", "updated",
                                                       "removed",   "refused", "need no golden"};

std::string acceptance_text(const Acceptance& acceptance, const Style& style) {
  const ScenarioResult& result = acceptance.result;
  if (acceptance.action == Acceptance::Action::unchanged ||
      acceptance.action == Acceptance::Action::needs_no_golden)
    return {};
  const bool is_refused = acceptance.action == Acceptance::Action::refused;
  std::string text = heading(action_words[static_cast<std::size_t>(acceptance.action)],
                             is_refused ? Colour::red : Colour::green, result, style);
  if (result.error) return text;
  text += indented(findings_of(result));
  const std::string cause = result.comparison.differs ? cause_of(result) : describe(result.changes);
  if (!cause.empty()) text += "  changed: " + cause + '\n';
  if (is_refused) text += "  a golden must meet its expectations: fix the behaviour, or update [expect]\n";
  return text;
}

}  // namespace

std::string suite_text(const SuiteResult& suite, const Style& style) {
  std::string text;
  for (const FailureGroup& group : group_failures(suite)) {
    text +=
        (group.members.size() == 1 ? failure_text(*group.members.front(), style) : group_text(group, style)) +
        '\n';
  }
  return text +
         painted(tally_of(suite), suite.verdict() == Verdict::pass ? Colour::green : Colour::red, style) +
         '\n';
}

std::string comparison_text(const ScenarioResult& result, const Style& style) {
  return result.verdict() == Verdict::pass ? heading("SAME", Colour::green, result, style)
                                           : failure_text(result, style);
}

std::string acceptances_text(const std::vector<Acceptance>& acceptances, const Style& style) {
  std::string text;
  for (const Acceptance& acceptance : acceptances) text += acceptance_text(acceptance, style);
  std::vector<std::string> tally;
  for (std::size_t i = 0; i < action_words.size(); ++i) {
    const auto count =
        std::ranges::count(acceptances, static_cast<Acceptance::Action>(i), &Acceptance::action);
    if (count > 0) tally.push_back(fmt::format("{} {}", count, action_words[i]));
  }
  return text + join(tally, ", ") + '\n';
}

std::string unmet_text(const std::vector<UnmetExpectation>& unmet, const Style& style) {
  std::string text;
  for (const std::string& line : findings_of(ScenarioResult{.name = {}, .file = {}, .unmet = unmet})) {
    text += fmt::format("{} {}\n", painted("FAIL", Colour::red, style), line);
  }
  return text;
}

std::string errors_text(const ScenarioResult& result) {
  std::string text = result.error ? fmt::format("error: {}\n", result.error->what()) : "";
  for (const std::string& note : notes_of(result))
    text += printable(fmt::format("note: {}: {}", result.file, note)) + '\n';
  return text;
}

}  // namespace footfall
