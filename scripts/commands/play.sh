#!/usr/bin/env bash
# play [OPTION...]     Build the game and play it (--help lists the options)
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

configure play </dev/null
build_targets mazerunner
exec "$build/mazerunner" "$@"
