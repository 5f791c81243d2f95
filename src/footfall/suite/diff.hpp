#pragma once

#include <footfall/suite/results.hpp>
#include <footfall/suite/subject.hpp>

namespace footfall {

/// Compares any two traces as `check` would, the first standing for the golden. The second's scenario says
/// how, and `tolerances` ("position=0.001") add to what it says.
ScenarioResult diff(Subject before, Subject after, const std::vector<std::string>& tolerances);

/// The same for each replay in two folders.
SuiteResult diff_folders(const Path& before, const Path& after, const std::vector<std::string>& tolerances,
                         Engine& engine);

/// Runs the scenario that a replay holds, and compares the outcome with the replay's own trace.
ScenarioResult rerun(const Path& replay, Engine& engine);

}  // namespace footfall
