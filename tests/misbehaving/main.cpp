// A user's program whose controller ends a run in the way that a message names.

#include <footfall/footfall.hpp>

#include <csignal>
#include <cstdlib>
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

}  // namespace

int main(int argc, char** argv) {
  return footfall::main(argc, argv, {footfall::controller<Misbehaving>("misbehaving")});
}
