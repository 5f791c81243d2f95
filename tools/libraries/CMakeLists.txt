# Static builds of footfall's compiled libraries, for the targets and packages that Debian has none for.
cmake_minimum_required(VERSION 3.22)
project(libraries LANGUAGES C CXX)

file(GLOB sources ${SOURCES}/libzstd-*/lib/common/*.c ${SOURCES}/libzstd-*/lib/*compress/*.c)
add_library(zstd STATIC ${sources})
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)

file(GLOB yaml_root ${SOURCES}/libyaml-*)
file(GLOB sources ${yaml_root}/src/*.c)
add_library(yaml STATIC ${sources})
target_include_directories(yaml PRIVATE ${yaml_root}/include)
target_compile_definitions(yaml PRIVATE YAML_DECLARE_STATIC YAML_VERSION_STRING="0" YAML_VERSION_MAJOR=0
                                        YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

file(GLOB box2d_root ${SOURCES}/box2d-*)
file(GLOB sources ${box2d_root}/src/*/*.cpp)
add_library(box2d STATIC ${sources})
target_include_directories(box2d PRIVATE ${box2d_root}/include ${box2d_root}/src)
target_compile_options(box2d PRIVATE -ffp-contract=off)
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
