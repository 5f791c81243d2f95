# shellcheck shell=bash
# Builds footfall in several ways, and holds each build to the one committed set of goldens.

# A row's name, the function in targets.sh that sets it up, and the compiler's flags.
matrix_table='
gcc-O0        | for_gcc                                      | -O0
gcc-O2        | for_gcc                                      | -O2 -DNDEBUG
gcc-O3-native | for_gcc                                      | -O3 -DNDEBUG -march=native
clang         | for_clang                                    | -O2 -DNDEBUG
clang-libc++  | for_libcxx                                   | -O2 -DNDEBUG -stdlib=libc++
newest        | for_newest                                   | -O2 -DNDEBUG
arm64         | for_linux aarch64-linux-gnu aarch64          | -O2 -DNDEBUG
clang-arm64   | for_linux_by_clang aarch64-linux-gnu aarch64 | -O2 -DNDEBUG
arm32         | for_linux arm-linux-gnueabihf arm            | -O2 -DNDEBUG -Wno-psabi
i686          | for_linux i686-linux-gnu i386                | -O2 -DNDEBUG -msse2 -mfpmath=sse
ppc64el       | for_linux powerpc64le-linux-gnu ppc64le      | -O2 -DNDEBUG
mips64el      | for_linux mips64el-linux-gnuabi64 mips64el   | -O2 -DNDEBUG
s390x         | for_linux s390x-linux-gnu s390x              | -O2 -DNDEBUG
windows       | for_windows x86_64                           | -O2 -DNDEBUG
windows-32    | for_windows i686                             | -O2 -DNDEBUG -msse2 -mfpmath=sse
'

# matrix_cell ROW COLUMN
matrix_cell() { awk -F ' *[|] *' -v row="$1" -v column="$2" '$1 == row { print $column }' <<<"$matrix_table"; }

checksums_in() { (cd "$1" && grep --recursive --include '*.txt' '^checksum' . | sort); }

# `check` allows what a scenario tolerates. Recording every golden again and comparing checksums allows nothing.
record_again() {
  mkdir "$folder/work/again"
  cp -R scenarios "$folder/work/again"
  (cd "$folder/work/again" && quietly "${program[@]}" accept)
  checksums_in replays >"$folder/work/committed"
  checksums_in "$folder/work/again/replays" | diff "$folder/work/committed" -
}

# Notes each stage as it starts, so that the table can name the one that failed.
run_row() {
  local folder=$PWD/build-matrix/$1 options=() emulator=() program set_up
  say "matrix row $1"
  rm -rf "$folder/work"
  mkdir -p "$folder/work"
  export LC_ALL=C.UTF-8
  unset GITHUB_ACTIONS

  echo build >"$folder/stage"
  read -ra set_up <<<"$(matrix_cell "$1" 2)"
  "${set_up[@]}"
  quietly cmake -S . -B "$folder" -DFOOTFALL_TESTS=OFF -DFOOTFALL_SCRIPTS=OFF -DFOOTFALL_EMBED_FMT=OFF \
    -DFOOTFALL_WERROR="${FOOTFALL_WERROR-}" -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$(matrix_cell "$1" 3)" "${options[@]}"
  cmake --build "$folder" --parallel "$jobs"
  program=("${emulator[@]}" "$folder/footfall")
  [[ ! -f $folder/footfall.exe ]] || program[-1]+=.exe
  echo check >"$folder/stage"
  "${program[@]}" check
  echo checksums >"$folder/stage"
  record_again
  echo "new project" >"$folder/stage"
  start_project "$folder/work"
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
  local row failed matrix_rows
  mapfile -t matrix_rows < <(awk 'NF { print $1 }' <<<"$matrix_table")
  (($# > 0)) || set -- "${matrix_rows[@]}"
  require_among row "${matrix_rows[*]}" "$@"
  need "${build_packages[@]}"
  each run_row "$@" >&2

  table_line row build check checksums "new project"
  for row in "$@"; do row_line "$row"; done
  echo "$(checksums_in replays | wc -l) goldens"
  ((${#failed[@]} == 0))
}
