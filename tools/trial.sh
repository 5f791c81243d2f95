# shellcheck shell=bash
# A user's first five minutes with `program`, the command that runs some build of footfall.

# catches_change SCENARIO KEY=VALUE
catches_change() {
  local status=0
  "${program[@]}" check "scenarios/$1.toml" --set "$2" >failure.txt || status=$?
  cat failure.txt
  test "$status" = 1
  grep -q "FAIL $1" failure.txt
}

# start_project FOLDER: with names that no 8-bit code page holds.
start_project() (
  mkdir "$1/새 게임"
  cd "$1/새 게임" || exit
  "${program[@]}" init
  printf 'duration = 80\n[player]\ncontroller = "walker"\n[input]\njump = [10]\n' >scenarios/높이뛰기.toml
  "${program[@]}" accept
  test -f replays/높이뛰기.replay
  "${program[@]}" check -C "../새 게임"
  catches_change 높이뛰기 player.tuning.jump_speed=5.5

  # Windows refuses to replace or remove a file that is still open.
  sed -i 's/10/20/' scenarios/높이뛰기.toml
  "${program[@]}" accept
  "${program[@]}" check
  rm scenarios/높이뛰기.toml
  "${program[@]}" accept --prune
  test ! -e replays/높이뛰기.replay
)

# read_encodings FOLDER: Windows has a converter of its own, and a static glibc has none.
read_encodings() (
  cd "$1" || exit
  printf 'time,y,state\n0,0,대기\n0.1,0,대기\n' | iconv --to-code CP949 >log.csv
  printf '[recording]\nfile = "log.csv"\nencoding = "CP949"\n# 기록\n' | iconv --to-code UTF-16 >log.toml
  "${program[@]}" show log.toml | grep 대기
)

# start_unity_project FOLDER: the example's goldens hold, in 3D and in 2D, and so do those of a new project.
start_unity_project() (
  cp -R examples/unity_game "$1/유니티 예제"
  mkdir "$1/유니티 검사"
  cd "$1/유니티 검사" || exit
  "${program[@]}" check -C "../유니티 예제"
  "${program[@]}" init --unity "../유니티 예제/Game"
  "${program[@]}" accept
  catches_change jump player.tuning.Hero.stats.jumpHeight=1.4
)
