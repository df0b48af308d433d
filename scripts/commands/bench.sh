#!/usr/bin/env bash
# bench [OPTION]       Measure the speed of play, of every screen (--all), --web, --view or --windows
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

if [[ $root == *' '* ]]; then
  say "the baseline is built by Verilator's makefile, which fails in a path with a space: $root"
  exit 1
fi
need_packages python3 valgrind make
configure play
build_targets mazerunner baseline
python=python3
if [[ " $* " == *' --view '* ]]; then
  build_targets viewer rings_baseline lab_baseline
  need_python_tools test
  python=$venv/bin/python
fi
if [[ " $* " == *' --web '* ]]; then
  bash "$root/run" web
  need_packages chromium
  need_python_tools browser
  python=$venv/bin/python
fi
if [[ " $* " == *' --windows '* ]]; then
  # shellcheck source=scripts/cross/windows.sh
  source "$root/scripts/cross/windows.sh"
  build_for windows
fi
PYTHONPATH=$root/scripts:$root/sim/view "$python" -m benchmark "$@"
