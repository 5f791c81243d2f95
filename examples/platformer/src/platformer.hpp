#pragma once

#include <footfall/character/controller.hpp>

/// A character seen from the side, who runs along x.
footfall::ControllerType platformer();
