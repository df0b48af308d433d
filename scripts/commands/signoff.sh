#!/usr/bin/env bash
# signoff              Build every board, three placer seeds, and each family twice (slow)
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
PYTHONPATH=$root/scripts exec python3 -m flow.signoff "$@"
