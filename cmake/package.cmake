set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "The footfall project")
set(CPACK_PACKAGE_CONTACT "The footfall project")
set(CPACK_PACKAGE_FILE_NAME footfall-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "Replays scripted input against a character controller, and compares the motion with a golden.
Has the program, and the headers, static library and CMake package for testing a controller of your own.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# What the program loads is found from the program. These are what linking the library needs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS dotnet-runtime-8.0)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libzstd-dev)
if(NOT FOOTFALL_EMBED_FMT)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libfmt-dev")
endif()

include(CPack)
