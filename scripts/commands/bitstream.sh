#!/usr/bin/env bash
# bitstream BOARD...   Build for an FPGA board, under build/BOARD/ (--help lists the boards)
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts exec python3 -m flow.bitstream "$@"
