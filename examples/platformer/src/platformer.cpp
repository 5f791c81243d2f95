#include "platformer.hpp"

#include <footfall/footfall.hpp>

#include <algorithm>
#include <optional>

using namespace footfall;

namespace {

/// Stays open on the frame that opens it, and for `seconds` more.
class Window {
 public:
  explicit Window(double seconds) : seconds_(seconds) {}

  void open(const Context& c) { opened_on_ = c.frame(); }
  void close() { opened_on_.reset(); }
  /// Call at the end of each frame.
  void age(const Context& c) {
    if (opened_on_ && c.has_passed(seconds_, *opened_on_)) close();
  }
  [[nodiscard]] bool is_open() const { return opened_on_.has_value(); }

 private:
  double seconds_;
  std::optional<int> opened_on_;
};

class Platformer final : public Controller {
 public:
  explicit Platformer(const Setup& setup) : Controller(setup) {
    // A min_move would swallow gravity's small steps at high frame rates.
    body({.radius = 0.3F, .height = 1.6F, .skin = 0.02F, .min_move = 0, .air_step = false});
    channel("vertical_speed", vertical_speed_);
  }

  void start(Context& c) override {
    c.face({1, 0, 0});
    standing_height_ = c.body().height;
    states_.start(c);
  }

  void update(Context& c) override {
    act(c);
    move(c);
    settle(c);
  }

  void late_update(Context& c) override {
    coyote_.age(c);
    buffer_.age(c);
  }

 private:
  enum State { Ground, Jump, Fall, Dash, Crouch };

  float run_speed_ = param("run_speed", 6, Unit::speed, {0, 100});
  float ground_acceleration_ = param("ground_acceleration", 60, Unit::acceleration, {1, 1000});
  float air_acceleration_ = param("air_acceleration", 30, Unit::acceleration, {0, 1000});
  /// The deepest step that is walked down rather than fallen from.
  float max_step_down_ = param("max_step_down", 0.35F, Unit::metres, {0, 2});

  float jump_speed_ = param("jump_speed", 10, Unit::speed, {0, 100});
  /// What is left of a jump once the button is up.
  float hop_speed_ = param("hop_speed", 5, Unit::speed, {0, 100});
  float gravity_ = param("gravity", 30, Unit::acceleration, {1, 1000});
  /// Slower than `apex_speed`, up or down, the lighter `apex_gravity` gives time to aim.
  float apex_speed_ = param("apex_speed", 2, Unit::speed, {0, 10});
  float apex_gravity_ = param("apex_gravity", 15, Unit::acceleration, {1, 1000});
  float max_fall_speed_ = param("max_fall_speed", 20, Unit::speed, {10, 100});
  /// A jump still works this long after the ground is lost.
  Window coyote_{duration("coyote_time", 0.1, {0, 1})};
  /// A press that comes too early is kept this long.
  Window buffer_{duration("jump_buffer", 0.08, {0, 1})};

  float dash_speed_ = param("dash_speed", 15, Unit::speed, {0, 100});
  double dash_time_ = duration("dash_time", 0.2, {0, 1});

  float crouch_height_ = param("crouch_height", 0.9F, Unit::metres, {0.1, 10});
  float crouch_speed_ = param("crouch_speed", 2, Unit::speed, {0, 100});

  Stick move_ = stick("move");
  Button jump_ = button("jump");
  Button dash_ = button("dash");

  float level_speed_ = 0;
  float vertical_speed_ = 0;
  bool has_dash_ = true;
  int frame_before_dash_ = 0;
  float standing_height_ = 0;
  bool is_crouched_ = false;

  StateMachine<Platformer> states_{
      *this,
      {{.id = Ground, .name = "Ground", .role = Role::ground},
       {.id = Jump, .name = "Jump", .role = Role::jump, .enter = &Platformer::launch},
       {.id = Fall, .name = "Fall", .role = Role::fall},
       {.id = Dash,
        .name = "Dash",
        .role = Role::other,
        .enter = &Platformer::begin_dash,
        .exit = &Platformer::end_dash},
       {.id = Crouch, .name = "Crouch", .role = Role::ground}}};

  /// The transitions that the player asks for.
  void act(Context& c) {
    if (c.grounded()) coyote_.open(c);
    if (c.pressed(jump_)) buffer_.open(c);
    if (states_.is(Dash)) return;

    if (c.grounded()) has_dash_ = true;
    c.face({c.stick(move_).x, 0, 0});
    crouch(c);
    if (is_crouched_) return drop(c);
    if (c.pressed(dash_) && has_dash_) return states_.go(c, Dash, "dash pressed");
    if (buffer_.is_open() && coyote_.is_open()) return states_.go(c, Jump, "jump pressed");
  }

  /// Crouches while the stick is down on the ground, and stands up again once there is room.
  void crouch(Context& c) {
    const float radius = c.body().radius;
    const bool wants_to = c.grounded() && c.stick(move_).y < -0.5F;
    is_crouched_ = wants_to || (is_crouched_ && !c.has_room(radius, standing_height_));
    c.resize(radius,
             is_crouched_ ? std::clamp(crouch_height_, 2 * radius, standing_height_) : standing_height_);
  }

  /// From a crouch, the jump button drops through a one-way platform.
  void drop(Context& c) {
    const std::optional<Context::Surface> floor = c.underfoot();
    if (!buffer_.is_open() || !floor || !floor->box || !c.box(*floor->box).one_way) return;
    c.use(jump_, "drop");
    c.drop_through();
    buffer_.close();
    coyote_.close();
  }

  void move(Context& c) {
    const bool is_dashing = states_.is(Dash);
    const float ahead = is_dashing ? level_speed_ * c.dt() : run(c);
    const float rise = is_dashing ? 0 : fly(c);
    const bool is_on_foot = c.grounded() && rise <= 0;

    c.move({ahead, rise, 0});
    if (is_on_foot && !c.grounded()) step_down(c);
    if (c.grounded()) vertical_speed_ = 0;
    if (c.contacts().ceiling) vertical_speed_ = std::min(vertical_speed_, 0.0F);
  }

  /// The transitions that follow from the move.
  void settle(Context& c) {
    if (states_.is(Dash) && !c.has_passed(dash_time_, frame_before_dash_)) return;
    if (c.grounded() && is_crouched_) return states_.ensure(c, Crouch, "crouched");
    if (c.grounded()) return states_.ensure(c, Ground, "on the ground");
    if (vertical_speed_ <= 0) return states_.ensure(c, Fall, "in the air and not rising");
  }

  void launch(Context& c) {
    c.use(jump_, "Jump");
    vertical_speed_ = jump_speed_;
    // One press and one landing buy one jump.
    buffer_.close();
    coyote_.close();
  }

  void begin_dash(Context& c) {
    c.use(dash_, "Dash");
    has_dash_ = false;
    frame_before_dash_ = c.frame() - 1;
    level_speed_ = c.facing().x * dash_speed_;
    vertical_speed_ = 0;
  }

  void end_dash(Context& c) { level_speed_ = c.stick(move_).x * run_speed_; }

  /// Steers for one frame, and returns the distance covered.
  float run(const Context& c) {
    const float before = level_speed_;
    const float acceleration =
        states_.is(Ground) || states_.is(Crouch) ? ground_acceleration_ : air_acceleration_;
    const float top_speed = is_crouched_ ? crouch_speed_ : run_speed_;
    level_speed_ = move_towards(before, c.stick(move_).x * top_speed, acceleration * c.dt());
    return (before + level_speed_) / 2 * c.dt();
  }

  /// Applies gravity for one frame, and returns the rise.
  float fly(const Context& c) {
    // Not `released`: a buffered tap is released before its jump begins.
    if (!c.held(jump_)) vertical_speed_ = std::min(vertical_speed_, hop_speed_);

    // The frame is split wherever gravity changes, so the arc is the same at any frame rate.
    float rise = 0;
    float time_left = c.dt();
    const auto pull = [&](float gravity, float down_to_speed) {
      const float time = std::clamp((vertical_speed_ - down_to_speed) / gravity, 0.0F, time_left);
      rise += (vertical_speed_ - gravity * time / 2) * time;
      vertical_speed_ -= gravity * time;
      time_left -= time;
    };
    pull(gravity_, apex_speed_);
    pull(apex_gravity_, -apex_speed_);
    pull(gravity_, -max_fall_speed_);
    return rise + vertical_speed_ * time_left;
  }

  /// Feels for ground within a step, and stays put if there is none.
  void step_down(Context& c) const {
    const Vec3 feet = c.position();
    const Contacts touching = c.contacts();
    if (!c.move(upward(-max_step_down_)).grounded) c.place(feet, touching);
  }
};

}  // namespace

ControllerType platformer() {
  return controller<Platformer>("platformer",
                                "Runs, jumps, dashes and crouches, and forgives late and early presses.");
}
