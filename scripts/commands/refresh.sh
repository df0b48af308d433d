#!/usr/bin/env bash
# refresh              Update mazerunner.core and the tables of docs/boards.md
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts exec python3 -m flow.refresh "$@"
