#pragma once

#include <footfall/character/controller.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace footfall {

class Run;

/// Runs a scenario file, for a unit test. It can name `controllers` as well as the built-in ones, and each of
/// `overrides` is "KEY=VALUE", as after `--set`. Throws Error for whatever would be exit status 2.
Run simulate(const std::filesystem::path& scenario, const std::vector<ControllerType>& controllers = {},
             const std::vector<std::string>& overrides = {});

/// A finished run, read by name. An unknown name, or a frame outside the run, throws Error.
class Run {
 public:
  [[nodiscard]] int frames() const;
  /// A channel of numbers or flags, such as "time", "y" or "orc.health", at the end of a frame.
  [[nodiscard]] float number(std::string_view channel, int frame) const;
  /// A channel of names, such as "state" or "clip".
  [[nodiscard]] std::string text(std::string_view channel, int frame) const;
  /// Such as "jump1.height" or "hazard.flicker". Throws Error if it did not occur, so that it meets no bound.
  [[nodiscard]] float measurement(std::string_view name) const;
  [[nodiscard]] bool occurred(std::string_view name) const;
  /// The states that an actor entered, in order, from the first.
  [[nodiscard]] std::vector<std::string> states(std::string_view actor = "player") const;
  /// One sentence for each of the scenario's expectations that does not hold, those of its sweeps included.
  [[nodiscard]] std::vector<std::string> unmet_expectations() const;

 private:
  struct Data;

  friend Run simulate(const std::filesystem::path& scenario, const std::vector<ControllerType>& controllers,
                      const std::vector<std::string>& overrides);
  explicit Run(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

}  // namespace footfall
