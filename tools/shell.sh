# shellcheck shell=bash
# Small helpers for the other scripts.

say() { echo "dev: $*" >&2; }

fail() {
  say "$@"
  exit 2
}

has() { command -v "$1" >/dev/null; }

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || { echo "$output" >&2; return 1; }
}

# require_among KIND "KNOWN..." WORD...
require_among() {
  local word
  for word in "${@:3}"; do
    [[ " $2 " == *" $word "* ]] || fail "there is no $1 named $word; choose from: $2"
  done
}

# each FUNCTION NAME...: runs FUNCTION NAME for every name, even after one fails, and lists those in `failed`.
each() {
  local name
  failed=()
  for name in "${@:2}"; do
    # Not `command || ...`, within which bash would ignore `set -e`.
    set +e
    (set -e; "$1" "$name")
    # shellcheck disable=SC2181
    (($? == 0)) || failed+=("$name")
    set -e
  done
}
