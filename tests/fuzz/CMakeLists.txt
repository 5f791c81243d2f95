if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "FOOTFALL_FUZZ needs clang's libFuzzer: use tests/fuzz/run")
endif()

# The fuzzers get their own instrumented copy of the readers and of what takes their results.
set(fuzzed_sources ${library_sources})
list(FILTER fuzzed_sources INCLUDE REGEX
     "/(character|comparing|controllers|core|csv|export|hazards|measuring|motion|physics|recording|replay|resolve|scenario|sim|trace)/[^/]*$")
add_library(fuzz_targets STATIC ${CMAKE_CURRENT_SOURCE_DIR}/targets.cpp ${fuzzed_sources})
target_compile_features(fuzz_targets PUBLIC cxx_std_20)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/src PRIVATE ..)
target_link_libraries(fuzz_targets PRIVATE ${footfall_dependencies})
footfall_require_exact_floats(fuzz_targets)
footfall_build_in_units(fuzz_targets)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
target_compile_options(fuzz_targets PUBLIC ${sanitizers} -fsanitize=fuzzer-no-link)
target_compile_definitions(fuzz_targets PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(fuzz_targets PUBLIC ${sanitizers} -fsanitize=fuzzer)

file(GLOB unity_readers ${PROJECT_SOURCE_DIR}/src/unity/assets/*.cpp)
add_executable(fuzz_unity fuzz_unity.cpp unity_target.cpp ${unity_readers})
target_link_libraries(fuzz_unity PRIVATE fuzz_targets ${footfall_dependencies} ${FOOTFALL_YAML_LIBRARY})

foreach(reader replay csv scenario)
  add_executable(fuzz_${reader} fuzz_${reader}.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_targets)
  footfall_enable_warnings(fuzz_${reader})
endforeach()
