#pragma once

#include <footfall/character/setup.hpp>

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace footfall {

struct Parameter {
  enum class Type { number, count, toggle, text };
  /// All that a float32 holds.
  static constexpr Range any_number{-3.4028235e38, 3.4028235e38};

  std::string name;
  Type type = Type::number;
  Unit unit = Unit::none;
  double default_value = 0;
  Range range;
  std::string default_text{};
};

struct Control {
  std::string name;
  bool is_stick = false;
  /// For a game: the action, axis or key that it stands for.
  std::string source{};
};

struct DeclaredState {
  std::string name;
  Role role = Role::ground;
  std::string parent;
  bool has_children = false;
};

/// All that a controller declares.
struct Description {
  std::string name;
  std::string summary;
  std::vector<Parameter> tuning;
  std::vector<Control> controls;
  std::vector<std::string> channels;
  /// Those of the channels that are not compared.
  std::vector<std::string> debug_channels;
  std::vector<DeclaredState> states;
  Body body;
  /// For a game: where its state is read from, and what it has that is not run.
  std::string state_source;
  std::vector<std::string> inert;
};

/// "m/s", "s" and so on.
std::string_view symbol_of(Unit unit);

using ChannelSource = std::variant<const float*, const int*, const bool*>;
using detail::Declarations;

/// What stands behind a Setup while one controller is constructed.
struct detail::Declarations {
  const Description& description;
  /// The same description, if this construction is the one that fills it in.
  Description* learning = nullptr;
  /// By the index of the description's parameters.
  std::span<const double> tuning{};
  std::span<const std::string> texts{};

  bool is_open = true;
  std::size_t parameters_seen = 0;
  std::size_t controls_seen = 0;
  std::vector<ChannelSource> channels{};
  std::optional<float> health{};

  /// Throws Error if this construction declared less than the first did.
  void close();
};

}  // namespace footfall
