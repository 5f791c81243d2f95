#include <footfall/footfall.hpp>

namespace {

class Slider final : public footfall::Controller {
 public:
  using Controller::Controller;

  void update(footfall::Context& c) override { c.move({2 * c.dt(), 0, 0}); }
};

}  // namespace

int main(int argc, char** argv) {
  return footfall::main(argc, argv, {footfall::controller<Slider>("slider")});
}
