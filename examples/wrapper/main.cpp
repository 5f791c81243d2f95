#include <footfall/footfall.hpp>

#include "hero.hpp"

using namespace footfall;

namespace {

/// Gives the game's hero the scenario's input, and tells footfall what it did.
class WrappedHero final : public Controller {
 public:
  explicit WrappedHero(const Setup& setup) : Controller(setup) {
    hero_.jump_speed = param("jump_speed", hero_.jump_speed, Unit::none, {0, 1000});
  }

  void start(Context& c) override {
    hero_.x = c.position().x * pixels_per_metre;
    hero_.y = -c.position().y * pixels_per_metre;
    c.report_level({{.center = {6, 0.5F, 0}, .size = {8, 1, 1}}}, 0.0F);  // the game's floor_at, for plots
    report_mode(c);
  }

  void update(Context& c) override {
    const bool was_standing = hero_.mode == Mode::standing;
    hero_.tick({.stick = c.stick(move_).x, .jump = c.pressed(jump_)}, c.dt());

    if (was_standing && hero_.mode == Mode::rising) c.use(jump_, "Rising");
    c.place(Vec3{hero_.x, -hero_.y, 0} / pixels_per_metre,
            {.grounded = hero_.mode == Mode::standing, .wall = hero_.is_blocked});
    report_mode(c);
  }

 private:
  using Mode = game::Hero::Mode;

  static constexpr float pixels_per_metre = game::tile;

  void report_mode(Context& c) const {
    switch (hero_.mode) {
      case Mode::standing:
        return c.report_state("Standing", Role::ground);
      case Mode::rising:
        return c.report_state("Rising", Role::jump);
      case Mode::falling:
        return c.report_state("Falling", Role::fall);
    }
  }

  Stick move_ = stick("move");
  Button jump_ = button("jump");
  game::Hero hero_;
};

}  // namespace

int main(int argc, char** argv) { return footfall::main(argc, argv, {controller<WrappedHero>("hero")}); }
