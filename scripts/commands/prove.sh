#!/usr/bin/env bash
# prove [NAME...]      Prove the properties in testbench/formal/ (--help lists the proofs)
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3 berkeley-abc
PYTHONPATH=$root/scripts exec python3 -m prove.main "$@"
