#pragma once

#include <footfall/character/registry.hpp>

namespace footfall {

/// One line for each controller.
std::string catalogue_text(const Registry& registry);

/// A controller's states, controls, channels, body and tuning.
std::string description_text(const Description& description);

}  // namespace footfall
