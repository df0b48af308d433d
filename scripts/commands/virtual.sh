#!/usr/bin/env bash
# virtual BOARD        Simulate a board, with its serial port on a pseudo-terminal
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

configure default
cmake "$build" >/dev/null # a board may be newer than the list
if (($# != 1)) || ! grep -qxF -- "$1" "$build/virtual/boards.txt"; then
  say "virtual takes one of these boards: $(xargs <"$build/virtual/boards.txt")"
  exit 2
fi
build_targets "virtual-$1"
exec "$build/virtual/$1"
