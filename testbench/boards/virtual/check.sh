#!/usr/bin/env bash
# check.sh [BOARD...]: runs ./run check on those virtual boards, or on all of them.
# shellcheck source=scripts/cmake.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../scripts/cmake.sh"

configure default
boards=("$@")
((${#boards[@]})) || mapfile -t boards <"$build/virtual/boards.txt"
((${#boards[@]})) || { say "there is no virtual board to check"; exit 1; }
for board in "${boards[@]}"; do
  coproc virtual { exec bash "$root/run" virtual "$board"; }
  pid=$!
  trap 'kill $pid' EXIT
  read -r port <&"${virtual[0]}"
  (cd "$build" && bash "$root/run" check "$port")
  kill $pid
  wait $pid || true
  trap - EXIT
done
