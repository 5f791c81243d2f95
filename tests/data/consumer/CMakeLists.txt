cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(WAY STREQUAL "find_package")
  find_package(footfall 0.1 REQUIRED)
elseif(WAY STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(footfall GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(footfall)
elseif(WAY STREQUAL "add_subdirectory")
  # The clone and the objects that FetchContent left, so that the library is built only once.
  add_subdirectory(${PROJECT_BINARY_DIR}/_deps/footfall-src ${PROJECT_BINARY_DIR}/_deps/footfall-build)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE footfall::footfall)

enable_testing()
footfall_add_scenarios(game ROOT ${ROOT})
