#!/usr/bin/env bash
# coverage [BENCH...]  Count the RTL lines that the benches reach; fail on an unexplained gap
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

if [[ $root == *' '* ]]; then
  say "Verilator cuts the names in its coverage data at a space, and this path has one: $root"
  exit 1
fi
need_packages python3 "${play_packages[@]}" "${test_packages[@]}"
need_python_tools view
reset_if_stale "$build/coverage/build"
cd "$root"
PYTHONPATH=scripts exec python3 -m strength.coverage "$@"
