#!/usr/bin/env bash
# prove [NAME...]      Prove the properties in testbench/formal/ (--help lists the proofs)
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_packages python3
# ABC is berkeley-abc on Debian 12, and yosys-abc from Debian 13 on.
if ! command -v berkeley-abc >/dev/null && ! command -v yosys-abc >/dev/null; then
  need_packages berkeley-abc 2>/dev/null || need_packages yosys-abc
fi
PYTHONPATH=$root/scripts exec python3 -m prove.main "$@"
