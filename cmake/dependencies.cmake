find_package(Threads REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(cereal CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

include(${CMAKE_CURRENT_LIST_DIR}/zstd.cmake)
if(NOT TARGET footfall::zstd)
  message(FATAL_ERROR "${footfall_zstd_missing}")
endif()

# fast_float, toml++ and xxHash are used as headers alone, which their packages do not offer everywhere.
find_path(FOOTFALL_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_path(FOOTFALL_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(FOOTFALL_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(FOOTFALL_ZSTD_INCLUDE_DIR zstd.h REQUIRED)
add_library(footfall::headers INTERFACE IMPORTED)
target_include_directories(footfall::headers INTERFACE ${FOOTFALL_FAST_FLOAT_INCLUDE_DIR}
                           ${FOOTFALL_TOML_INCLUDE_DIR} ${FOOTFALL_XXHASH_INCLUDE_DIR} ${FOOTFALL_ZSTD_INCLUDE_DIR})
target_link_libraries(footfall::headers INTERFACE CLI11::CLI11 cereal::cereal nlohmann_json::nlohmann_json)

# Headers matter only while footfall itself is compiled, so the installed package does not ask for them.
set(footfall_dependencies $<BUILD_INTERFACE:footfall::headers> Threads::Threads footfall::zstd)

# Part of the C library on Linux, and of the system on macOS.
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  list(APPEND footfall_dependencies Iconv::Iconv)
endif()

# Some packages of CLI11, such as vcpkg's, are a compiled library, which whatever links footfall must link too.
get_target_property(cli11_type CLI11::CLI11 TYPE)
set(footfall_find_compiled "")
if(NOT cli11_type STREQUAL "INTERFACE_LIBRARY")
  list(APPEND footfall_dependencies CLI11::CLI11)
  set(footfall_find_compiled "find_dependency(CLI11 ${CLI11_VERSION} EXACT CONFIG)")
endif()

if(FOOTFALL_EMBED_FMT)
  find_path(FOOTFALL_FMT_INCLUDE_DIR fmt/format.h REQUIRED)
  target_include_directories(footfall::headers INTERFACE ${FOOTFALL_FMT_INCLUDE_DIR})
  target_compile_definitions(footfall::headers INTERFACE FMT_HEADER_ONLY)
else()
  find_package(fmt CONFIG REQUIRED)
  list(APPEND footfall_dependencies fmt::fmt)
endif()
