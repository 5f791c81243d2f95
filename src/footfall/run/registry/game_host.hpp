#pragma once

#include <footfall/data/scenario/scenario.hpp>
#include <footfall/data/trace/trace.hpp>
#include <footfall/files/toml/value.hpp>

#include <functional>

namespace footfall {

class Registry;

/// How the library reaches a game's own scripts. Only the footfall program has what stands behind it.
class GameHost {
 public:
  struct File {
    std::string name;
    std::string text;
  };
  struct Starter {
    std::vector<File> files;
    /// What was chosen, and why.
    std::string report{};
    /// Why any of the scenarios cannot run yet.
    std::string stops{};
  };
  /// Thousands of runs of the same scripts, or a few runs after each of many edits.
  enum class Workload : std::uint8_t { search, edits };

  virtual ~GameHost() = default;
  /// `table` is the `[unity]` that `plan` was read from. Safe to call from any thread.
  virtual std::shared_ptr<const Game> load(const UnityPlan& plan, const Value& table) = 0;
  /// Plays a scenario whose game it has loaded, and adds any warnings to `notes`. Safe to call from any
  /// thread.
  virtual Trace run(const Scenario& scenario, std::vector<std::string>& notes) = 0;
  /// Where a run with probes has them, for a game that it has loaded.
  virtual OwnCode own_code(const Game& game) = 0;
  /// Plays it again, up to `frame` or else to the end or a stop, and tells what the scripts did to `actor`.
  virtual ScriptReport inspect(const Scenario& scenario, std::optional<int> frame, std::size_t actor) = 0;
  /// First scenarios for a project, which have been tried.
  virtual Starter start(const Path& project, const Registry& registry) = 0;
  /// Makes what will follow quicker, and changes no result. Call it before any of the above.
  virtual void expect(Workload workload) = 0;
  /// Projects' files may have changed since they were read. No game that it has loaded may be run afterwards.
  virtual void forget() = 0;
};

/// `remark` is told of anything slow, from any thread.
using MakeGameHost = std::unique_ptr<GameHost> (*)(std::function<void(std::string_view)> remark);

}  // namespace footfall
