#!/usr/bin/env bash
# signoff              Build every board, again and with more seeds; check the virtual ones (slow)
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts python3 -m flow.signoff "$@"
(($#)) || exec bash "$root/testbench/boards/virtual/check.sh"
