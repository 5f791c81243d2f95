#pragma once

#include <footfall/data/trace/trace.hpp>

#include <optional>
#include <vector>

// Finds the jumps, falls and combos in a trace. docs/measurements.md defines each figure, and a released
// definition is frozen.

namespace footfall {

/// One visit to a state. `end` is the frame of the next transition, or the number of frames if there is none.
struct Visit {
  std::string_view state;
  Role role = Role::ground;
  int start = 0;
  int end = 0;
  /// False if the state goes on, and only its role is new.
  bool is_entry = true;
};

/// Unbroken time in the air. `end` is the landing, or the number of frames if there is none.
struct Flight {
  int start = 0;
  int end = 0;
  /// The first frame on which it is highest.
  int top = 0;
};

struct Jump {
  int start = 0;
  float height = 0;
  std::optional<int> apex{};
  std::optional<int> take_off{};
  std::optional<int> landing{};
};

struct Fall {
  int start = 0;
  /// False if only the motion shows it, and the game entered no state for it.
  bool is_own_state = true;
  std::optional<Flight> flight{};
  /// The apex of the jump that led to it, or else the start of the flight.
  std::optional<int> begins_after{};
  bool follows_jump = false;
  std::optional<int> landing{};
  /// The first frame in a ground state from the landing on.
  std::optional<int> recovered{};
};

struct Motion {
  std::vector<Visit> visits;
  std::vector<Flight> flights;
  std::vector<Jump> jumps;
  std::vector<Fall> falls;

  /// The flight that holds `frame`, or else the next one. Null if there is neither.
  [[nodiscard]] const Flight* flight_from(int frame) const;
};

/// The frames on which things happened to one attack.
struct Attack {
  int number = 1;
  int start = 0;
  std::optional<int> end{};
  std::optional<int> link{};
  std::optional<int> hit{};
};

/// A run of attacks whose numbers rise by one.
using Combo = std::vector<Attack>;

/// An actor that reports no attacks has one for each state with the attack role.
std::vector<Combo> combos_of(const ActorTrace& actor);

std::vector<Visit> visits_of(const ActorTrace& actor);
Motion motion_of(const ActorTrace& actor);

/// The distance between two rows, ignoring height.
float horizontal_distance(const ActorTrace& actor, int from, int to);

}  // namespace footfall
