// A user's program whose controllers end a run badly: in the way that a message names, or on some input.

#include <footfall/footfall.hpp>

#include <csignal>
#include <cstdlib>
#include <limits>
#include <stdexcept>

namespace {

class Misbehaving final : public footfall::Controller {
 public:
  using Controller::Controller;

  void on_message(footfall::Context& c, std::string_view name) override {
    if (name == "throw") throw std::runtime_error("out of stamina");
    if (name == "exit") std::exit(0);
    if (name == "quick_exit") std::quick_exit(0);
    if (name == "abort") std::abort();
    if (name == "crash") std::raise(SIGSEGV);
    if (name == "loop") c.send(name);
  }
};

/// Jumps by `lift` metres and stays there. With a switch on, a dash up there goes wrong.
class Fragile final : public footfall::Controller {
 public:
  using Controller::Controller;

  void update(footfall::Context& c) override {
    const bool is_up = c.position().y > lift_ / 2;
    if (c.pressed(dash_) && is_up && throws_) throw std::runtime_error("dashed in the air");
    if (c.pressed(dash_) && is_up && divides_) c.move({std::numeric_limits<float>::quiet_NaN(), 0, 0});
    if (c.pressed(jump_) && !is_up) c.place({0, lift_, 0}, {});
  }

 private:
  float lift_ = param("lift", 0.05F, footfall::Unit::metres, {0, 100});
  bool throws_ = toggle("throws", false);
  bool divides_ = toggle("divides", false);
  footfall::Button jump_ = button("jump");
  footfall::Button dash_ = button("dash");
};

}  // namespace

int main(int argc, char** argv) {
  return footfall::main(
      argc, argv,
      {footfall::controller<Misbehaving>("misbehaving"), footfall::controller<Fragile>("fragile")});
}
