#!/usr/bin/env bash
# flash BOARD          Program a board with openFPGALoader, building first if need be
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts exec python3 -m flow.flash "$@"
