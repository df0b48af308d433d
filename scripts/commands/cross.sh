#!/usr/bin/env bash
# cross SYSTEM [--test] Build the game for windows, arm64 or macos, in build/cross/SYSTEM/
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

system=${1:-}
if [[ ! $system =~ ^(windows|arm64|macos)$ || ($# -gt 1 && $2 != --test) ]]; then
  say "cross takes windows, arm64 or macos, then --test, which the names of tests may follow"
  exit 2
fi
# shellcheck source=scripts/cross/build.sh
source "$root/scripts/cross/build.sh"

configure_for_system
build_targets mazerunner
say "built ${build#"$root"/}/$program"
if (($# > 1)); then check "${@:3}"; fi
