#!/usr/bin/env bash
# build                Build the game as build/mazerunner
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

(($# == 0)) || { say "build takes no arguments"; exit 2; }
configure play
build_targets mazerunner
