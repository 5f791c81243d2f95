cmake_minimum_required(VERSION 3.22)
project(wrapper LANGUAGES CXX)

find_package(footfall REQUIRED)

add_executable(wrapper main.cpp)
target_link_libraries(wrapper PRIVATE footfall::footfall)

enable_testing()
footfall_add_scenarios(wrapper)
