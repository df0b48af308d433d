#!/usr/bin/env bash
# view PATH...         Show your own Verilog or VHDL video design in a window (--help lists the options)
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

need_python_tools view
configure play </dev/null
# Quiet if there is nothing to build.
[[ -x $build/view/viewer ]] || build_targets viewer
log=$(build_targets viewer 2>&1) || { echo "$log" >&2; exit 1; }
# With -P, no Python file in the current folder is taken for one of ours.
PYTHONPATH=$root/sim/view exec "$venv/bin/python" -P -m builder "$@"
