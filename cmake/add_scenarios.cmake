cmake_policy(VERSION 3.22)

# footfall_add_scenarios(TARGET [ROOT dir])
#
# Adds the CTest test TARGET/NAME for each scenario under ROOT/scenarios, and TARGET:orphans, which fails on a
# golden that has no scenario. TARGET is a program that calls footfall::main, or footfall::program. ROOT defaults
# to the current source folder.
function(footfall_add_scenarios target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" ROOT "")
  if(NOT TARGET ${target} OR DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "write footfall_add_scenarios(TARGET [ROOT dir]), after the target is added")
  endif()
  get_filename_component(root "${arg_ROOT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")

  # Any letter case, so that the program can refuse `.TOML` instead of the file being passed over.
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${root}")
  file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${root}/scenarios"
       "${pattern}/scenarios/*.[tT][oO][mM][lL]")
  list(FILTER files EXCLUDE REGEX "(^|/)[_.]")
  foreach(file IN LISTS files)
    cmake_path(REMOVE_EXTENSION file LAST_ONLY OUTPUT_VARIABLE name)
    add_test(NAME "${target}/${name}" COMMAND ${target} check -C "${root}" "scenarios/${file}")
    set_tests_properties("${target}/${name}" PROPERTIES LABELS footfall)
  endforeach()

  if(NOT files)
    # A project must build before it has scenarios, but not pass. The program says what is missing.
    add_test(NAME "${target}:scenarios" COMMAND ${target} check -C "${root}")
    set_tests_properties("${target}:scenarios" PROPERTIES LABELS footfall)
  endif()

  add_test(NAME "${target}:orphans"
           COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/orphans.cmake")
  set_tests_properties("${target}:orphans" PROPERTIES LABELS footfall)
endfunction()
