# shellcheck shell=bash
# Drives CMake's presets. All output goes to standard error.

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# CMake reads these only for a new build folder, so one that was made by hand keeps its own settings.
if has ninja || has apt-get; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
if has ccache; then export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER-ccache}; fi

configure() { quietly cmake --preset "$1"; }

build() { cmake --build --preset "$1" --target "$2" --parallel "$jobs" >&2 </dev/null; }
