#pragma once

#include <footfall/core/time.hpp>
#include <footfall/scenario/scenario.hpp>
#include <footfall/trace/trace.hpp>

namespace footfall {

struct MeasurementChange {
  std::string name;
  Reading before;
  Reading after;
};

/// An event that moved, came or went.
struct EventChange {
  EventKind kind;
  /// "Jump -> Fall", "orc: hit player".
  std::string what;
  std::optional<int> before;
  std::optional<int> after;
  /// Why a transition happened.
  std::string reason{};
  /// How many of the next events of its kind moved by the same number of frames.
  std::size_t followers = 0;

  [[nodiscard]] int first_frame() const { return std::min(before.value_or(never), after.value_or(never)); }
};

struct FirstDifference {
  int frame = 0;
  /// A channel's name, or an event's description.
  std::string what;
  std::string before;
  std::string after;

  /// "first difference: frame 10, y 0.0639 -> 0.0673".
  [[nodiscard]] std::string text() const;
};

/// How a trace differs from its golden. Where it does, the lists hold all that helps to explain it, and not
/// only what the mode compares.
struct Comparison {
  bool differs = false;
  /// Differences of shape: the frames, the actors, the channels.
  std::vector<std::string> shape;
  std::vector<MeasurementChange> measurements;
  std::vector<EventChange> events;
  std::vector<std::string> sweeps;
  std::optional<FirstDifference> first_difference;
  /// Hazards that the golden did not have, with their cures.
  std::vector<std::string> new_hazards;
  /// Remarks that fail nothing, such as what the new trace has and the golden lacks.
  std::vector<std::string> notes;
};

Comparison compare(const Trace& golden, const Trace& fresh, CompareMode mode, const Tolerance& tolerance,
                   const std::vector<Mention>& allowed_hazards = {});

/// "Jump -> Fall", "press jump", "orc: hit player".
std::string describe(const Event& event, const Trace& trace);
std::string describe_with_reason(const Event& event, const Trace& trace);

// The parts of a comparison.

/// Adds to `shape` and `notes`, and sets `first_difference`.
void compare_channels(const Trace& golden, const Trace& fresh, const Tolerance& tolerance,
                      Comparison& result);
/// Adds to `events` and `notes`.
void compare_events(const Trace& golden, const Trace& fresh, Comparison& result);
std::vector<MeasurementChange> compare_measurements(const Trace& golden, const Trace& fresh,
                                                    const Tolerance& tolerance);
std::vector<std::string> compare_sweeps(const Trace& golden, const Trace& fresh, const Tolerance& tolerance);

}  // namespace footfall
