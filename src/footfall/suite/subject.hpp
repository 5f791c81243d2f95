#pragma once

#include <footfall/suite/engine.hpp>
#include <footfall/suite/set_arguments.hpp>
#include <footfall/trace/trace.hpp>

namespace footfall {

class ReplayFile;

/// A trace with the scenario that it came from, whether it was simulated, recorded or stored.
struct Subject {
  Scenario scenario;
  Settings settings;
  Trace trace;
  /// Warnings, and what was guessed in reading a recording.
  std::vector<std::string> notes{};
  /// Every file that went into it, none of which a command may write over.
  std::vector<Path> inputs{};
};

/// A scenario's trace, and the share of memory that it holds.
class Execution {
 public:
  /// With `compare` they are run but not vetted: against a golden, a watch that is gone is a regression.
  enum class Sweeps { run, compare, skip };

  /// Simulates the scenario or reads its recording, and checks the names that it uses.
  Execution(const Resolved& resolved, Engine& engine, Sweeps sweeps);

  /// Throws Error for a watch that tests nothing.
  void vet_sweeps(const Scenario& scenario) const;

  Trace trace;
  std::vector<std::string> notes;
  /// Whether the recording is footfall's own CSV, which is exact.
  bool is_export = false;

 private:
  std::optional<Workers::Memory> memory_;
};

/// Reads a scenario file, or makes the document of a bare CSV file.
Value document_of(const Path& path);
bool is_replay_file(const Path& path);
/// Throws Error if the file is a replay, where a scenario is needed.
void refuse_replay(const Path& path);
/// Whether the name ends as a replay's or a recording's does.
bool is_trace_file_name(const Path& path);

Subject subject_of(const Resolved& resolved, Engine& engine, Execution::Sweeps sweeps);
/// Decodes a replay, and gives its trace the level of the stored scenario.
Subject subject_of(const ReplayFile& file, const Path& path);
/// Opens a scenario, a replay or a CSV file.
Subject open_subject(const Path& path, SetArguments& overrides, Engine& engine, Execution::Sweeps sweeps);

/// The files that a scenario was read from.
std::vector<Path> inputs_of(const Resolved& resolved);

}  // namespace footfall
