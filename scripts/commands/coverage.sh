#!/usr/bin/env bash
# coverage [BENCH...]  Count the RTL lines that the benches reach; fail on an unexplained gap
# shellcheck source=scripts/cmake.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

need_packages python3 "${play_packages[@]}" "${test_packages[@]}"
cd "$root"
PYTHONPATH=scripts exec python3 -m strength.coverage "$@"
