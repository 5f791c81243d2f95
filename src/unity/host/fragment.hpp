#pragma once

#include <footfall/files/toml/value.hpp>

#include <unity/host/reply.hpp>

namespace footfall::unity {

/// The file that a project's first scenarios share. It says which object is the player, and what it took to
/// make the game run.
struct Fragment {
  static constexpr std::string_view folder = "scenarios/";
  static constexpr std::string_view name = "_unity.toml";
  static std::string path() { return std::string(folder) + std::string(name); }

  Path project;
  /// None if the user has the file already. It is then used as it stands.
  std::optional<Candidate> player{};
  std::map<std::string, std::string> controls{};
  bool aims_camera = false;
  bool is_2d = false;
  /// By the name that each has in the list: why it is there.
  std::map<std::string, std::string> skips{};
  std::map<std::string, std::string> allowed_errors{};

  [[nodiscard]] std::string text() const;
  [[nodiscard]] Value document() const;

  /// Changes it so that a run may get past this stop, if that cannot change how the player moves.
  bool work_around(const StopReport& stop);
  /// The same at any price, to see what would stop the run next.
  bool force_past(const StopReport& stop);
};

/// As in "`Player` in Assets/Level.unity".
std::string name_of(const Candidate& candidate);

}  // namespace footfall::unity
