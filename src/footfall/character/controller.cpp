#include <footfall/character/controller.hpp>
#include <footfall/core/error.hpp>

namespace footfall {

void Controller::start(Context& c) {
  if (machine_ != nullptr) machine_->start(c);
}

void Controller::fixed_update(Context& c) {
  if (machine_ != nullptr) machine_->fixed_update(c);
}

void Controller::on_hit(Context& /*c*/, const Hit& /*hit*/) {
  throw Error("its controller does nothing with hits and impulses",
              "remove the impulse, use a controller with forces, such as brawler, or override on_hit");
}

void Controller::on_input(Context& c, InputEdge edge) {
  if (machine_ != nullptr) machine_->on_input(c, edge);
}

void Controller::on_message(Context& c, std::string_view name) {
  if (machine_ != nullptr) machine_->on_message(c, name);
}

void Controller::update(Context& c) {
  if (machine_ != nullptr) machine_->update(c);
}

}  // namespace footfall
