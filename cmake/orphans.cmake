# The orphan test of footfall_add_scenarios. `check` looks for orphans only when it runs every scenario.
cmake_policy(VERSION 3.22)

string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${ROOT}")
file(GLOB_RECURSE goldens FOLLOW_SYMLINKS RELATIVE "${ROOT}/replays" "${pattern}/replays/*.replay")
list(FILTER goldens EXCLUDE REGEX "(^|/)\\.")
foreach(golden IN LISTS goldens)
  cmake_path(REPLACE_EXTENSION golden LAST_ONLY .toml OUTPUT_VARIABLE scenario)
  if(NOT EXISTS "${ROOT}/scenarios/${scenario}")
    message(SEND_ERROR "replays/${golden} has no scenario: restore scenarios/${scenario}, or run the `prune` command")
  endif()
endforeach()
