#pragma once

#include <footfall/analysis/comparing/compare.hpp>
#include <footfall/data/scenario/settings.hpp>

// What may have made two traces differ: the entries of `changed:`.

namespace footfall {

/// What is known of the new run, to tell the changes that bear on it from those that do not.
struct Evidence {
  Evidence(const Trace& fresh, const Comparison& comparison) : trace(fresh) {
    if (comparison.first_difference) frame = comparison.first_difference->frame;
  }

  const Trace& trace;
  /// Where the traces part, if that is known.
  std::optional<int> frame;
  /// What a game's scripts did until then. Null if that is not known.
  const ScriptReport* inspection = nullptr;
  /// The scenarios of the other goldens of the same player. A change that one of them already has was
  /// accepted while this run still passed.
  std::vector<const Settings*> siblings;
  /// Its own scenario when it last passed, if that is known.
  std::optional<Settings> last_pass;
};

/// The differences between two scenarios, the likeliest cause first. For a game those are the edits to its
/// level that an actor came near, its values, the scripts that ran, and then the rest. What the run has
/// passed with comes last.
std::vector<SettingChange> causes_between(const Settings& before, Settings after, const Evidence& evidence);

/// Whether two scenarios were written alike. What they took from a game's files may differ.
bool is_same_scenario(const Settings& before, const Settings& after);

}  // namespace footfall
