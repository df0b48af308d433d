#!/usr/bin/env bash
# play [OPTION...]     Build the game and play it (--help lists the options)
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

configure play </dev/null
target=mazerunner
for argument in "$@"; do
  if [[ $argument == --trace || $argument == --trace=* ]]; then target=mazerunner_traced; fi
done
build_targets "$target"
exec "$build/mazerunner" "$@"
