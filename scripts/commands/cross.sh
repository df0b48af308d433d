#!/usr/bin/env bash
# cross SYSTEM         Build the game for windows, arm64 or macos, in build/cross/ (--test runs it)
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

system=${1:-}
if [[ ! $system =~ ^(windows|arm64|macos)$ || ($# -gt 1 && $2 != --test) ]]; then
  say "cross takes windows, arm64 or macos, then --test, which the names of tests may follow"
  exit 2
fi
if [[ $system == macos && $# -gt 1 ]]; then
  say "nothing here can run a program for macOS, so there is no test"
  exit 2
fi
# shellcheck source=/dev/null
source "$root/scripts/cross/$system.sh"

build_for "$system"
say "built the game in build/cross/$system/"
if (($# > 1)); then check "${@:3}"; fi
