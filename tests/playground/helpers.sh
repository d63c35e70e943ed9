# shellcheck shell=bash
# Shared by the tests that run `footwork play`. Their argument is the path of `footwork`.
set -euo pipefail
footwork=$1
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$scratch

# expect FILE PATTERN: the file has a line that matches.
expect() {
    grep -qE -- "$2" "$1" && return
    printf 'expected /%s/ in:\n%s\n' "$2" "$(cat "$1")" >&2
    exit 1
}
