#!/usr/bin/env bash
# bitstream BOARD...   Build the game, or --design PATH, for an FPGA board (--help lists the boards)
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts exec python3 -m flow.bitstream "$@"
