#!/usr/bin/env bash
# mutate [--help]      Put one-line faults into the RTL, and count those that the benches catch
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

need_packages "${play_packages[@]}" "${test_packages[@]}"
need_python_tools lint
reset_if_stale "$build/mutate/build"
cd "$root"
export MAZERUNNER_NO_RTL_WARNINGS=1 # the faults would cause many
PYTHONPATH=scripts exec "$venv/bin/python" -m strength.mutate "$@"
