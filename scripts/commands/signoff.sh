#!/usr/bin/env bash
# signoff              Run the checks that are too slow for CI: every board, seed and compiler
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
step bash run toolchains
step bash run test lasso_bots --long
