#pragma once

#include <footfall/report/explain.hpp>
#include <footfall/suite/accept.hpp>

// Results as a terminal shows them.

namespace footfall {

struct Style {
  bool colour = false;
  Advice advice{};
};

/// Failures, grouped by cause, then the tally. Scenarios that could not run are only named; see errors_text.
std::string suite_text(const SuiteResult& suite, const Style& style);
/// The outcome of `diff` or `replay`.
std::string comparison_text(const ScenarioResult& result, const Style& style);
std::string acceptances_text(const std::vector<Acceptance>& acceptances, const Style& style);
std::string unmet_text(const std::vector<UnmetExpectation>& unmet, const Style& style);

/// One line for each controller.
std::string catalogue_text(const Registry& registry);

/// A controller's states, controls, channels, body and tuning.
std::string description_text(const Description& description);

/// What goes to standard error for one scenario: its error and its notes.
std::string errors_text(const ScenarioResult& result);

}  // namespace footfall
