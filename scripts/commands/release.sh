#!/usr/bin/env bash
# release              Gather the programs, bitstreams, page and export in build/release/ (slow)
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts exec python3 -m flow.release "$@"
