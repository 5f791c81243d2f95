#pragma once

#include <footfall/character/context.hpp>
#include <footfall/character/setup.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <string>

namespace footfall {

/// A button going down or up, or a stick returning to zero.
struct InputEdge {
  int control = -1;
  bool down = false;

  [[nodiscard]] bool presses(Button button) const { return down && control == button.index; }
  [[nodiscard]] bool releases(Button button) const { return !down && control == button.index; }
  [[nodiscard]] bool releases(Stick stick) const { return !down && control == stick.index; }
};

/// A weapon's hit, or a scenario's impulse. The damage is already taken off the actor's health.
struct Hit {
  /// Metres a second.
  Vec3 impulse{};
  float damage = 0;
  /// An actor's index; none for a scenario's impulse.
  std::optional<int> attacker{};
};

namespace detail {

/// How a Controller reaches its StateMachine.
class Machine {
 public:
  virtual void start(Context& c) = 0;
  virtual void fixed_update(Context& c) = 0;
  virtual void on_input(Context& c, InputEdge edge) = 0;
  virtual void on_message(Context& c, std::string_view name) = 0;
  virtual void update(Context& c) = 0;

 protected:
  ~Machine() = default;
};

struct Inspector;

}  // namespace detail

/// The logic of one actor in one run. Derive from it, declare what you need through the Setup that it
/// inherits, and override the hooks that you use. They are listed in the order in which a frame calls them.
/// If the controller has a StateMachine, the hooks that it does not override go to that.
class Controller : protected Setup {
 public:
  explicit Controller(const Setup& setup) : Setup(setup) {}
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;
  virtual ~Controller() = default;

  /// Once, before frame 0.
  virtual void start(Context& c);
  /// At the scenario's `fixed_rate`: in some frames never, in others several times.
  virtual void fixed_update(Context& c);
  /// Unless it is overridden, a hit or an impulse is an error, since it would have no effect.
  virtual void on_hit(Context& c, const Hit& hit);
  /// Sticks that return to zero come first, then buttons in the order of their declaration.
  virtual void on_input(Context& c, InputEdge edge);
  /// Messages and animation events. An override is the global handler: it sees them before any state.
  virtual void on_message(Context& c, std::string_view name);
  /// Once a frame.
  virtual void update(Context& c);
  /// The capsule entered or left a trigger in this frame.
  virtual void on_trigger(Context& /*c*/, const Context::Box& /*trigger*/, bool /*entered*/) {}
  /// Once a frame, after every actor's update, animation and triggers.
  virtual void late_update(Context& /*c*/) {}

 private:
  template <typename Owner>
  friend class StateMachine;
  friend struct detail::Inspector;

  detail::Machine* machine_ = nullptr;
  bool has_fixed_state_ = false;
  bool may_override_fixed_update_ = true;
  bool may_override_late_update_ = true;
};

/// Finds out whether a controller has any use for fixed steps or late updates. A run in which none has skips
/// them.
struct detail::Inspector {
  template <typename Type>
  static std::unique_ptr<Controller> make(const Setup& setup) {
    std::unique_ptr<Controller> made = std::make_unique<Type>(setup);
    made->may_override_fixed_update_ = !requires {
      { &Type::fixed_update } -> std::same_as<decltype(&Controller::fixed_update)>;
    };
    made->may_override_late_update_ = !requires {
      { &Type::late_update } -> std::same_as<decltype(&Controller::late_update)>;
    };
    return made;
  }
  static bool needs_fixed_steps(const Controller& made) {
    return made.may_override_fixed_update_ || made.has_fixed_state_;
  }
  static bool needs_late_updates(const Controller& made) { return made.may_override_late_update_; }
};

/// Whether runs of a controller may share the process's time. Code with globals needs `serial`.
enum class Threading { parallel, serial };

/// A kind of controller that scenarios can name.
struct ControllerType {
  std::string name;
  /// Called once per actor per run, and once more to learn what the controller declares.
  std::function<std::unique_ptr<Controller>(const Setup&)> make;
  /// One line for `footfall controllers`.
  std::string summary{};
  Threading threading = Threading::parallel;
};

/// The ControllerType of a class that is constructed from a Setup.
template <typename Type>
ControllerType controller(std::string name, std::string summary = {},
                          Threading threading = Threading::parallel) {
  return {std::move(name), detail::Inspector::make<Type>, std::move(summary), threading};
}

}  // namespace footfall
