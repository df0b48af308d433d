#!/usr/bin/env bash
# virtual BOARD        Simulate a board, with the game or --design PATH, on a pseudo-terminal
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

configure default
cmake "$build" >/dev/null # a board may be newer than the list
if ! grep -qxF -- "${1:-}" "$build/virtual/boards.txt"; then
  say "virtual takes one of these boards: $(xargs <"$build/virtual/boards.txt")"
  exit 2
fi
program=$1
if (($# > 1)); then
  PYTHONPATH=$root/scripts python3 -m flow.virtual "$@"
  [[ " $* " != *' --help '* && " $* " != *' -h '* ]] || exit 0
  program+=-design
fi
build_targets "virtual-$program"
exec "$build/virtual/$program"
