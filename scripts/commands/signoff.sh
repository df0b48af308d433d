#!/usr/bin/env bash
# signoff              Run the checks that are too slow for CI: every board, seed and compiler
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"
# shellcheck source=scripts/steps.sh
source "$root/scripts/steps.sh"

need_packages python3
PYTHONPATH=$root/scripts python3 -m flow.signoff "$@"
(($# == 0)) || exit 0 # that was --help
step bash "$root/testbench/boards/virtual/check.sh"
step bash "$root/run" toolchains
step bash "$root/run" test lasso_bots --long
