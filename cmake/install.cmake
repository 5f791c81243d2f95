include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# footfall.hpp and all that it includes. A header named here is a promise to users.
set(public_headers
    footfall.hpp
    character/clip.hpp character/context.hpp character/controller.hpp character/forces.hpp
    character/queries.hpp character/setup.hpp character/state_machine.hpp
    cli/main.hpp cli/simulate.hpp
    core/body.hpp core/error.hpp core/math.hpp core/role.hpp core/vec.hpp)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES src/footfall/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/footfall/${folder})
endforeach()

install(TARGETS footfall EXPORT footfall-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS footfall_program EXPORT footfall-targets COMPONENT program)
include(cmake/notices.cmake)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/footfall)
# Under package/, where find_package does not take the build folder for an installation.
configure_file(cmake/footfall-config.cmake.in package/footfall-config.cmake @ONLY)
write_basic_package_version_file(package/footfall-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT footfall-targets NAMESPACE footfall:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/package/footfall-config.cmake
              ${PROJECT_BINARY_DIR}/package/footfall-config-version.cmake
              cmake/add_scenarios.cmake cmake/orphans.cmake cmake/zstd.cmake
        DESTINATION ${package_folder})

install(FILES schema/scenario.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/footfall COMPONENT program)
install(FILES tools/completion/footfall.bash RENAME footfall
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in the first for packages, and every zsh in the second under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES tools/completion/footfall.zsh RENAME _footfall DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
