#!/usr/bin/env bash
# view PATH...         Show your own Verilog or VHDL video design in a window (--help lists the options)
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

run_builder builder "$@"
