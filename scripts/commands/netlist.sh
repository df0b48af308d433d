#!/usr/bin/env bash
# netlist [BOARD]      Compare an iCEBreaker build's netlist, or --bitstream, with the RTL, pin by pin
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

board=icebreaker
for argument in "$@"; do [[ $argument == -* ]] || board=$argument; done

need_packages python3
PYTHONPATH=$root/scripts python3 -m flow.netlist "$@"
[[ " $* " != *' --help '* && " $* " != *' -h '* ]] || exit 0
configure default
build_targets "${board}_netlist_test"
"$build/benches/${board}_netlist_test"
