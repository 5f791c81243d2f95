find_package(doctest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

# Unit tests mirror src/footfall: tests/physics tests src/footfall/physics.
file(GLOB unit_tests CONFIGURE_DEPENDS */*_test.cpp support/*.cpp storage/samples.cpp fuzz/targets.cpp)
add_executable(footfall_tests ${unit_tests})
target_include_directories(footfall_tests PRIVATE .)
target_compile_definitions(footfall_tests PRIVATE FOOTFALL_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(footfall_tests PRIVATE footfall doctest::doctest rapidcheck ${footfall_dependencies})
footfall_enable_warnings(footfall_tests)
if(NOT MSVC)
  # Optimising the tests themselves would triple their build time.
  target_compile_options(footfall_tests PRIVATE -O0)
endif()
add_test(NAME unit COMMAND footfall_tests)

option(FOOTFALL_BENCH "Build the benchmarks, which need Google Benchmark and Bullet" OFF)
if(FOOTFALL_BENCH)
  add_subdirectory(bench)
endif()
