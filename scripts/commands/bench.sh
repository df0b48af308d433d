#!/usr/bin/env bash
# bench [--all]        Measure the simulation's speed in play, or its cost on every screen
# shellcheck source=scripts/cmake.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

if [[ $root == *' '* ]]; then
  say "the baseline is built by Verilator's makefile, which fails in a path with a space: $root"
  exit 1
fi
need_packages python3 valgrind make
configure play
build_targets mazerunner baseline
PYTHONPATH=$root/scripts exec python3 -m benchmark "$@"
