#pragma once

// All of footfall's public interface.

#include <footfall/character/controller.hpp>
#include <footfall/character/forces.hpp>
#include <footfall/character/state_machine.hpp>
#include <footfall/cli/main.hpp>
#include <footfall/cli/simulate.hpp>
#include <footfall/core/error.hpp>
#include <footfall/core/math.hpp>
