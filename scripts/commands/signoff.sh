#!/usr/bin/env bash
# signoff              Run the checks that are too slow for CI: every board, seed, compiler and system
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"
# shellcheck source=scripts/steps.sh
source "$root/scripts/steps.sh"

need_packages python3
PYTHONPATH=$root/scripts python3 -m flow.signoff "$@"
(($# == 0)) || exit 0 # that was --help
cd "$root"
step bash run netlist --bitstream
step python3 -m unittest testbench/formal/failures_test.py
step bash testbench/boards/virtual/check.sh
step bash testbench/boards/design/check.sh --all
need_python_tools test
step "$venv/bin/python" -m unittest testbench/boards/flow/design_test.py
step bash run toolchains
step bash run cross arm64 --test
step bash run cross macos
step env PYTHONPATH=scripts python3 -m unittest testbench/project/release/release_test.py
step bash run test lasso_bots --long
