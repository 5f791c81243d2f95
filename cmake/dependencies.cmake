find_package(Threads REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(cereal CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_path(FOOTFALL_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(footfall_zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(footfall_xxhash REQUIRED IMPORTED_TARGET libxxhash)

set(footfall_dependencies
    Threads::Threads CLI11::CLI11 cereal::cereal fmt::fmt nlohmann_json::nlohmann_json
    PkgConfig::footfall_zstd PkgConfig::footfall_xxhash)
