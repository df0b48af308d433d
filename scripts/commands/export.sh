#!/usr/bin/env bash
# export [--edition N] Write the core as Verilog-2005, in build/export/mazerunner.v
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts exec python3 -m flow.export "$@"
