#pragma once

#include <footfall/run/harness/runs.hpp>

#include <unity/host/fragment.hpp>
#include <unity/host/stop.hpp>

namespace footfall::unity {

/// One run, with whatever it took to get it to its end.
struct Attempt {
  Fragment fragment;
  std::optional<Scenario> scenario{};
  std::optional<Trace> trace{};
  /// With no trace: why.
  std::optional<Error> error{};
  std::optional<StopReport> stop{};
};

/// A rough attempt only shows whether a control does anything. It leaves out the further runs that check
/// guesses and tell which presses were ignored.
enum class Care { rough, as_accept };

/// Plays the scenario in `text`, with the fragment in place of its include.
Attempt attempt_once(Fragment fragment, const std::string& text, Care care, const Registry& registry);

/// The same, again and again, for as long as the fragment can work round what stopped it.
Attempt attempt_with_workarounds(Fragment fragment, const std::string& text, Care care,
                                 const Registry& registry);

}  // namespace footfall::unity
