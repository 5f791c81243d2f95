# shellcheck shell=bash
# Sets up a build for another compiler, CPU or system. Each function adds to `options`, for CMake, or sets `emulator`.

# Debian's source packages, with package lists of their own, so that the system's stay as they are.
fetch_library_sources() {
  local folder=$downloads/sources
  local apt=(apt-get -q -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-
             -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder")
  [[ ! -f $folder/complete ]] || return 0
  need dpkg-dev
  say "fetching with apt-get: the sources of zstd, libyaml and Box2D"
  mkdir -p "$folder/lists/partial"
  quietly apt-get update || true
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' 'Label: Debian' |
    sort --unique >"$folder/sources.list"
  quietly "${apt[@]}" update
  (cd "$folder" && quietly "${apt[@]}" source libzstd libyaml box2d)
  touch "$folder/complete"
}

# link_statically LIBRARY...: builds them with the options so far.
link_statically() {
  local library built=$folder/libraries
  fetch_library_sources
  quietly cmake -S tools/libraries -B "$built" -DSOURCES="$downloads/sources" -DCMAKE_BUILD_TYPE=MinSizeRel "${options[@]}"
  quietly cmake --build "$built" --parallel "$jobs" --target "$@"
  for library in "$@"; do options+=("-DFOOTFALL_${library^^}_LIBRARY=$built/lib$library.a"); done
}

# cross_compile SYSTEM C++ C: such a compiler must not see /usr/include, so the libraries' headers are copied for it.
cross_compile() {
  local root=$downloads/headers
  mkdir -p "$root"
  dpkg --listfiles "${header_packages[@]}" "${compiled_packages[@]}" |
    grep -E '^/usr/include/.*\.(h|hpp|inl)$|/cmake/.*\.cmake$' |
    grep -viE 'version\.cmake$' | # which would turn away a CPU of another width
    xargs cp --update --parents --target-directory "$root"
  options+=(-DCMAKE_SYSTEM_NAME="$1" -DCMAKE_CXX_COMPILER="$2" -DCMAKE_C_COMPILER="$3" -DCMAKE_EXE_LINKER_FLAGS=-static
            -DFOOTFALL_EMBED_FMT=ON -DCMAKE_PREFIX_PATH="$root/usr" -Dcereal_DIR="$(echo "$root"/usr/lib/*/cmake/cereal)")
}

for_gcc() { options+=(-DCMAKE_CXX_COMPILER=g++); }

for_clang() {
  need clang-19
  options+=(-DCMAKE_CXX_COMPILER=clang++-19)
}

# Debian's fmt is built for libstdc++.
for_libcxx() {
  need libc++-19-dev libc++abi-19-dev
  for_clang
  options+=(-DFOOTFALL_EMBED_FMT=ON)
}

for_newest() {
  local root=$downloads/newest
  has micromamba || fail "the newest compiler and libraries need micromamba"
  [[ -x $root/bin/g++ ]] || {
    say "fetching from conda-forge: the newest GCC and libraries"
    micromamba create --yes --quiet --prefix "$root" --channel conda-forge gxx cereal cli11 fast_float fmt nlohmann_json \
      tomlplusplus xxhash zstd </dev/null
  }
  options+=(-DCMAKE_CXX_COMPILER="$root/bin/g++" -DCMAKE_PREFIX_PATH="$root" -DCMAKE_BUILD_RPATH="$root/lib"
            -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF)
}

# for_linux TRIPLET CPU: the second is qemu's name for it.
for_linux() {
  need "g++-$1" qemu-user
  cross_compile Linux "$1-g++" "$1-gcc"
  link_statically zstd
  emulator=("qemu-$2")
}

for_linux_by_clang() {
  for_linux "$@"
  for_clang
  options+=(-DCMAKE_CXX_COMPILER_TARGET="$1")
}

# for_windows CPU [LIBRARY...]
for_windows() {
  need "g++-mingw-w64-${1/_/-}-posix" wine wine64
  if [[ $1 == i686 ]]; then need_32_bit wine32:i386; fi
  cross_compile Windows "$1-w64-mingw32-g++-posix" "$1-w64-mingw32-gcc-posix"
  options+=(-DCMAKE_SYSTEM_PROCESSOR="$1")
  link_statically zstd "${@:2}"
  # The overrides stop Wine from offering to download a browser, and from adding menu entries.
  export WINEPREFIX=$downloads/wine-$1 WINEDEBUG=-all WINEDLLOVERRIDES='mshtml,winemenubuilder.exe='
  # The first start would also offer Wine's own .NET, whose loader the real .NET needs later.
  [[ -d $WINEPREFIX ]] || WINEDLLOVERRIDES="mscoree,$WINEDLLOVERRIDES" quietly wine wineboot
  emulator=(wine)
}
