#!/usr/bin/env bash
# Stands in for a future Verilator: the real one, but the internal name that the fast engine relies
# on has changed.
set -euo pipefail
verilator "$@"
while (($#)); do
  if [[ $1 == --Mdir ]]; then sed -i 's/__VnbaTriggered/__VrenamedTriggers/g' "$2"/*.{h,cpp}; fi
  shift
done
