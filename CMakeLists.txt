cmake_minimum_required(VERSION 3.22)
project(footfall VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Catches regressions in how a game character moves")

option(FOOTFALL_TESTS "Build footfall's tests" ${PROJECT_IS_TOP_LEVEL})
option(FOOTFALL_INSTALL "Install footfall's program, library and CMake package" ${PROJECT_IS_TOP_LEVEL})
option(FOOTFALL_EMBED_FMT "Compile fmt into the library: slower to build, and one library fewer to link" OFF)
option(FOOTFALL_UNITY "Compile each folder as one unit, which makes a clean build several times faster" ON)
option(FOOTFALL_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # -O2 builds much sooner than CMake's -O3.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/flags.cmake)
include(cmake/add_scenarios.cmake)

file(GLOB library_sources CONFIGURE_DEPENDS src/footfall/*/*.cpp)
add_library(footfall STATIC ${library_sources})
add_library(footfall::footfall ALIAS footfall)
target_compile_features(footfall PUBLIC cxx_std_20)
target_include_directories(footfall PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(footfall PRIVATE ${footfall_dependencies})
set_source_files_properties(src/footfall/cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS FOOTFALL_VERSION="${PROJECT_VERSION}")
footfall_require_exact_floats(footfall)
footfall_enable_warnings(footfall)
footfall_build_by_folder(footfall)

add_executable(footfall_program src/main.cpp)
add_executable(footfall::program ALIAS footfall_program)
set_target_properties(footfall_program PROPERTIES OUTPUT_NAME footfall EXPORT_NAME program)
target_link_libraries(footfall_program PRIVATE footfall)
footfall_enable_warnings(footfall_program)

if(FOOTFALL_INSTALL)
  include(cmake/install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
  endif()
endif()

if(FOOTFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
