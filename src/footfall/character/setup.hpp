#pragma once

#include <footfall/core/body.hpp>
#include <footfall/core/role.hpp>

#include <string>
#include <string_view>

namespace footfall {

/// What a tuning value measures, for `footfall controllers` and for error messages.
enum class Unit { none, metres, speed, acceleration, seconds, per_second, degrees };

/// The values that a scenario may give, both ends included.
struct Range {
  double min = 0;
  double max = 0;
};

/// A control that is up or down.
struct Button {
  int index = -1;
};

/// A control with two axes.
struct Stick {
  int index = -1;
};

namespace detail {
struct Declarations;
}  // namespace detail

/// Where a controller declares its tuning, controls, channels and body, while it is being constructed.
/// footfall constructs it once more to learn these, so it must declare the same ones every time.
class Setup {
 public:
  explicit Setup(detail::Declarations& declarations) : declarations_(&declarations) {}

  /// Declares a tuning value, and returns what the scenario sets it to.
  float param(std::string_view name, float default_value, Unit unit, Range range) const;
  /// The same for a time in seconds. It is a double so that it turns into frames exactly.
  double duration(std::string_view name, double default_value, Range range = {0, 3600}) const;
  /// The same for a share of something, such as a clip's progress, from 0 to 1.
  double fraction(std::string_view name, double default_value) const;
  /// The same for a whole number.
  int count(std::string_view name, int default_value, Range range) const;
  /// The same for true or false.
  bool toggle(std::string_view name, bool default_value) const;
  /// The same for text.
  std::string text_param(std::string_view name, std::string_view default_value) const;
  /// A Setup whose tuning names start with `name` and a dot. `name` must outlive it. Groups do not nest,
  /// but a name may have dots.
  [[nodiscard]] Setup group(std::string_view name) const;

  /// Declares a control. The scenario's `[input]` has a track of the same name.
  Button button(std::string_view name) const;
  Stick stick(std::string_view name) const;

  /// Records a member of the controller at the end of every frame.
  void channel(std::string_view name, const float& member) const;
  void channel(std::string_view name, const int& member) const;
  void channel(std::string_view name, const bool& member) const;
  /// Any other type, or a temporary, would be recorded from a copy that is gone.
  template <typename Other>
  void channel(std::string_view name, const Other& member) const = delete;
  template <typename Any>
  void channel(std::string_view name, const Any&& temporary) const = delete;
  /// A channel that is recorded, and never compared with the golden.
  template <typename Member>
  void debug_channel(std::string_view name, Member& member) const {
    channel(name, member);
    exempt_channel(name);
  }

  /// The capsule, unless the scenario says otherwise.
  void body(const Body& default_body) const;
  /// Lets weapons hit this actor, and records the channel `health`.
  void health(float points) const;
  /// Lists a state for `footfall controllers`, and fixes its `state_id`. A StateMachine does this itself.
  void state(std::string_view name, Role role, std::string_view parent = {}) const;

 private:
  void exempt_channel(std::string_view name) const;

  detail::Declarations* declarations_;
  std::string_view group_;
};

}  // namespace footfall
