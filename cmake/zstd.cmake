# Defines footfall::zstd, for the build and for the installed package. Not every system has zstd's own package.
find_library(FOOTFALL_ZSTD_LIBRARY NAMES zstd zstd_static)
if(FOOTFALL_ZSTD_LIBRARY AND NOT TARGET footfall::zstd)
  add_library(footfall::zstd UNKNOWN IMPORTED)
  set_target_properties(footfall::zstd PROPERTIES IMPORTED_LOCATION "${FOOTFALL_ZSTD_LIBRARY}")
endif()
set(footfall_zstd_missing "footfall needs the zstd library: install libzstd-dev, or set FOOTFALL_ZSTD_LIBRARY")
