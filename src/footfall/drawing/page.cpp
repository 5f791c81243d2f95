#include <footfall/core/text.hpp>
#include <footfall/drawing/page.hpp>
#include <footfall/drawing/page_data.hpp>
#include <footfall/report/markup.hpp>

#include <fmt/format.h>

namespace footfall {
namespace {

constexpr Fidelity overview_fidelity{600, 60, 24'000};
constexpr Fidelity full_fidelity{250'000, 5000, 20'000'000};
/// The page's room for each kind.
constexpr std::size_t most_overview_bytes = 24'000'000;
constexpr std::size_t most_full_bytes = 24'000'000;
/// Of failures, and of passes.
constexpr std::size_t most_listed_scenarios = 5000;
constexpr std::size_t most_finding_lines = 60;

std::string element(std::string_view name, std::string_view css_class, std::string_view text) {
  if (text.empty()) return {};
  return fmt::format("<{0} class=\"{1}\">{2}</{0}>\n", name, css_class, xml_text(text));
}

std::string findings_html(std::vector<std::string> lines) {
  if (lines.size() > most_finding_lines) {
    const std::size_t more = lines.size() - most_finding_lines;
    lines.resize(most_finding_lines);
    lines.push_back("and " + counted(more, "more line"));
  }
  return element("pre", "findings", join(lines, "\n"));
}

/// The script reads this only when it is shown.
std::string player_html(std::string_view json) {
  return fmt::format("<script type=\"application/json\">{}</script>\n", json);
}

/// Writes the failures in turn, and counts what they use of the page's room.
class FailureList {
 public:
  FailureList(std::map<std::string_view, std::string_view> in_full, const Advice& advice)
      : in_full_(std::move(in_full)), advice_(advice) {}

  std::string group_html(const FailureGroup& group) {
    std::string html;
    for (const ScenarioResult* member : group.members) {
      if (++count_ <= most_listed_scenarios) html += failure_html(*member);
    }
    if (html.empty() || group.cause.empty()) return html;
    return fmt::format("<h2>Changed: <code>{}</code> <small>{}</small></h2>\n{}", xml_text(group.cause),
                       counted(group.members.size(), "scenario"), html);
  }

  [[nodiscard]] std::string ending() const {
    if (count_ <= most_listed_scenarios) return {};
    return element("p", "note",
                   fmt::format("And {} more, which the log lists.", count_ - most_listed_scenarios));
  }

 private:
  std::string failure_html(const ScenarioResult& result) {
    const std::vector<std::string> findings = findings_of(result);
    return fmt::format("<details class=\"failure\"{}>\n<summary>{}{}{}</summary>\n{}{}{}{}</details>\n",
                       count_ == 1 ? " open" : "", element("span", "badge", result.error ? "ERROR" : "FAIL"),
                       element("span", "name", result.name),
                       element("span", "gist", findings.empty() ? "" : findings.front()),
                       element("p", "description", result.description), findings_html(findings),
                       runs_html(result), element("p", "advice", next_step({&result}, advice_)));
  }

  std::string runs_html(const ScenarioResult& result) {
    if (const auto full = in_full_.find(result.name); full != in_full_.end())
      return player_html(full->second);
    if (result.attachment.empty()) return {};
    if (overview_bytes_ + result.attachment.size() > most_overview_bytes) {
      return element("p", "note",
                     "These runs are left out, as the page is full. To see them, check this scenario alone.");
    }
    overview_bytes_ += result.attachment.size();
    return player_html(result.attachment);
  }

  std::map<std::string_view, std::string_view> in_full_;
  const Advice& advice_;
  std::size_t count_ = 0;
  std::size_t overview_bytes_ = 0;
};

std::string passes_html(const SuiteResult& suite) {
  std::string items;
  std::size_t count = 0;
  for (const ScenarioResult& result : suite.scenarios) {
    if (result.verdict() == Verdict::pass && ++count <= most_listed_scenarios)
      items += element("li", "name", result.name);
  }
  if (count == 0) return {};
  if (count > most_listed_scenarios)
    items += element("li", "more", fmt::format("and {} more", count - most_listed_scenarios));
  return fmt::format(
      "<details class=\"passes\"{}>\n<summary><span class=\"badge\">PASS</span> {}</summary>\n"
      "<ul>\n{}</ul>\n</details>\n",
      count == suite.scenarios.size() ? " open" : "", counted(count, "scenario"), items);
}

}  // namespace

std::string figure_page(const Figure& figure, const std::vector<Comparison>& comparisons) {
  std::string body = element("p", "description", figure.subtitle);
  body += "<section>\n" + player_html(page_data(figure, full_fidelity).json) + "</section>\n";
  for (std::size_t i = 0; i < comparisons.size(); ++i) {
    body += fmt::format("<h2>From <code>{}</code> to <code>{}</code></h2>\n",
                        xml_text(figure.runs.front().label), xml_text(figure.runs[i + 1].label));
    body += findings_html(comparisons[i].differs ? findings_of(comparisons[i])
                                                 : std::vector<std::string>{"no difference"});
  }
  return framed_page(figure.title, body);
}

Attach CheckPage::attach() {
  return [this](const ScenarioResult& result, const Trace* golden, const Trace& fresh) {
    Figure figure{.title = result.name, .difference = result.comparison.first_difference};
    if (golden != nullptr) figure.runs.push_back({"golden", golden});
    figure.runs.push_back({"new", &fresh});
    PageData overview = page_data(figure, overview_fidelity);
    if (!overview.is_whole) keep_in_full(result.name, page_data(figure, full_fidelity).json);
    return std::move(overview.json);
  };
}

void CheckPage::keep_in_full(const std::string& name, std::string json) {
  const std::scoped_lock lock(mutex_);
  const std::size_t size = json.size();
  in_full_[{size, name}] = std::move(json);
  bytes_in_full_ += size;
  // Dropping the largest leaves the same ones in whatever order the threads finish.
  while (bytes_in_full_ > most_full_bytes) bytes_in_full_ -= in_full_.extract(--in_full_.end()).key().first;
}

std::string CheckPage::review_html(const std::vector<const ScenarioResult*>& changes) const {
  std::map<std::string_view, std::string_view> by_name;
  for (const auto& [key, json] : in_full_) by_name.emplace(key.second, json);
  const Advice none;
  FailureList failures(std::move(by_name), none);
  return framed_page("to review", failures.group_html({cause_of(*changes.front()), changes}));
}

std::string CheckPage::html(const SuiteResult& suite, const Advice& advice) const {
  std::map<std::string_view, std::string_view> by_name;
  for (const auto& [key, json] : in_full_) by_name.emplace(key.second, json);
  FailureList failures(std::move(by_name), advice);

  std::string body;
  for (const FailureGroup& group : group_failures(suite)) body += failures.group_html(group);
  return framed_page(tally_of(suite), body + failures.ending() + passes_html(suite));
}

}  // namespace footfall
