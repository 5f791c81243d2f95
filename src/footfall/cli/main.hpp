#pragma once

#include <footfall/character/controller.hpp>

#include <vector>

namespace footfall {

/// The whole `footfall` program, which knows `controllers` as well as the built-in ones. One of these shadows
/// a built-in one of the same name. Returns the exit status.
int main(int argc, char** argv, const std::vector<ControllerType>& controllers = {});

}  // namespace footfall
