cmake_minimum_required(VERSION 3.22)
project(platformer LANGUAGES CXX)

find_package(footfall REQUIRED)

add_library(platformer_controller STATIC src/platformer.cpp)
target_include_directories(platformer_controller PUBLIC src)
target_link_libraries(platformer_controller PUBLIC footfall::footfall)

add_executable(platformer src/main.cpp)
target_link_libraries(platformer PRIVATE platformer_controller)

enable_testing()
footfall_add_scenarios(platformer)

add_executable(platformer_test tests/platformer_test.cpp)
target_link_libraries(platformer_test PRIVATE platformer_controller)
add_test(NAME platformer_test COMMAND platformer_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
