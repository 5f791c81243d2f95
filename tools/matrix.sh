# shellcheck shell=bash
# Builds footfall in several ways, and holds each build to the one committed set of goldens.

matrix_rows=(gcc-O0 gcc-O2 gcc-O3-native clang arm64 windows)

# A cross compiler must not see /usr/include, so the libraries that are only headers are copied for it.
cross_compile() {
  local system=$1 processor=$2 compiler=$3 zstd_headers=$4 zstd_library=$5 root=$downloads/headers
  mkdir -p "$root"
  dpkg --listfiles "${header_packages[@]}" | grep -E '^/usr/include/.*\.(h|hpp|inl)$|/cmake/.*\.cmake$' |
    xargs cp --update --parents --target-directory "$root"
  options=(-DCMAKE_SYSTEM_NAME="$system" -DCMAKE_SYSTEM_PROCESSOR="$processor" -DCMAKE_CXX_COMPILER="$compiler"
           -DCMAKE_EXE_LINKER_FLAGS=-static -DFOOTFALL_EMBED_FMT=ON
           -DCMAKE_PREFIX_PATH="$root/usr" -Dcereal_DIR="$(echo "$root"/usr/lib/*/cmake/cereal)"
           -DFOOTFALL_ZSTD_INCLUDE_DIR="$zstd_headers" -DFOOTFALL_ZSTD_LIBRARY="$zstd_library")
}

# With package lists of its own, so that the system need not take on a second architecture.
unpack_arm64_package() {
  local package=$1 folder=$2
  local apt=(apt-get -q -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::Lists="$folder/lists"
             -o Dir::State::Status=/dev/null -o Dir::Cache="$folder/cache")
  say "fetching with apt-get: $package for arm64"
  mkdir -p "$folder/lists/partial" "$folder/cache"
  quietly "${apt[@]}" update
  (cd "$folder" && quietly "${apt[@]}" download "$package")
  dpkg-deb --extract "$folder/$package"_*.deb "$folder"
}

prepare_arm64() {
  local zstd=$downloads/zstd-arm64
  need g++-aarch64-linux-gnu qemu-user
  [[ -d $zstd/usr ]] || unpack_arm64_package libzstd-dev "$zstd"
  cross_compile Linux aarch64 aarch64-linux-gnu-g++ "$zstd/usr/include" "$zstd/usr/lib/aarch64-linux-gnu/libzstd.a"
  program=(qemu-aarch64 "$folder/footfall")
}

prepare_windows() {
  local libraries=$downloads/windows
  need g++-mingw-w64-x86-64-posix wine wine64
  [[ -f $libraries/Library/include/iconv.h ]] || from_conda_forge "$libraries" --platform win-64 zstd libiconv ||
    fail "the windows row needs micromamba, to fetch zstd and libiconv from conda-forge"
  cross_compile Windows AMD64 x86_64-w64-mingw32-g++-posix "$libraries/Library/include" \
    "$libraries/Library/lib/zstd.lib"
  options+=(-DIconv_INCLUDE_DIR="$libraries/Library/include" -DIconv_LIBRARY="$libraries/Library/lib/iconv.lib")
  cp "$libraries"/Library/bin/{zstd,iconv,charset}.dll "$folder"
  # The overrides stop Wine from offering to download .NET and a browser, and from adding menu entries.
  export WINEPREFIX=$downloads/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  program=(wine "$folder/footfall.exe")
}

# Sets `options`, for CMake, and `program`, the command that runs what they build.
prepare_row() {
  program=("$folder/footfall")
  case $1 in
    gcc-O0) options=(-DCMAKE_CXX_COMPILER=g++ -DCMAKE_CXX_FLAGS_RELEASE=-O0) ;;
    gcc-O2) options=(-DCMAKE_CXX_COMPILER=g++) ;;
    gcc-O3-native) options=(-DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_FLAGS=-O3 -march=native -DNDEBUG") ;;
    clang) need clang-19; options=(-DCMAKE_CXX_COMPILER=clang++-19) ;;
    arm64) prepare_arm64 ;;
    windows) prepare_windows ;;
  esac
}

checksums_in() { (cd "$1" && grep --recursive --include '*.txt' '^checksum' . | sort); }

# `check` allows what a scenario tolerates. Recording every golden again and comparing checksums allows nothing.
record_again() {
  mkdir "$folder/work/again"
  cp -R scenarios "$folder/work/again"
  (cd "$folder/work/again" && quietly "${program[@]}" accept)
  checksums_in replays >"$folder/work/committed"
  checksums_in "$folder/work/again/replays" | diff "$folder/work/committed" -
}

# A first five minutes, with names that no 8-bit code page holds.
start_project() (
  mkdir "$folder/work/새 게임"
  cd "$folder/work/새 게임" || exit
  "${program[@]}" init
  printf 'duration = 80\n[player]\ncontroller = "walker"\n[input]\njump = [10]\n' >scenarios/높이뛰기.toml
  "${program[@]}" accept
  test -f replays/높이뛰기.replay
  "${program[@]}" check -C "../새 게임"
  local status=0
  "${program[@]}" check scenarios/높이뛰기.toml --set player.tuning.jump_speed=5.5 >failure.txt || status=$?
  cat failure.txt
  test "$status" = 1
  grep -q 'FAIL 높이뛰기' failure.txt

  # Windows refuses to replace or remove a file that is still open.
  sed -i 's/10/20/' scenarios/높이뛰기.toml
  "${program[@]}" accept
  "${program[@]}" check
  rm scenarios/높이뛰기.toml
  "${program[@]}" accept --prune
  test ! -e replays/높이뛰기.replay
)

# Notes each stage as it starts, so that the table can name the one that failed.
run_row() {
  local folder=$PWD/build-matrix/$1 options program
  say "matrix row $1"
  rm -rf "$folder/work"
  mkdir -p "$folder/work"
  export LC_ALL=C.UTF-8
  unset GITHUB_ACTIONS

  echo build >"$folder/stage"
  prepare_row "$1"
  quietly cmake -S . -B "$folder" -DFOOTFALL_TESTS=OFF -DFOOTFALL_SCRIPTS=OFF -DFOOTFALL_EMBED_FMT=OFF \
    -DFOOTFALL_WERROR="${FOOTFALL_WERROR-}" "${options[@]}"
  cmake --build "$folder" --parallel "$jobs"
  echo check >"$folder/stage"
  "${program[@]}" check
  echo checksums >"$folder/stage"
  record_again
  echo "new project" >"$folder/stage"
  start_project
  echo finished >"$folder/stage"
}

table_line() { printf '%-15s %-7s %-7s %-11s %s\n' "$@"; }

row_line() {
  local reached stage cell=pass cells=()
  reached=$(<"build-matrix/$1/stage")
  for stage in build check checksums "new project"; do
    if [[ $stage == "$reached" ]]; then cells+=(FAIL) cell=-; else cells+=("$cell"); fi
  done
  table_line "$1" "${cells[@]}"
}

dev_matrix() {
  local row failed
  (($# > 0)) || set -- "${matrix_rows[@]}"
  require_among row "${matrix_rows[*]}" "$@"
  need "${build_packages[@]}"
  each run_row "$@" >&2

  table_line row build check checksums "new project"
  for row in "$@"; do row_line "$row"; done
  echo "$(checksums_in replays | wc -l) goldens"
  ((${#failed[@]} == 0))
}
