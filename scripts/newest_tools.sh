# shellcheck shell=bash
# Sourced after cmake.sh: installs the newest Verilator and fmt that the project is tested with, for
# CMake's preset `newest`, and makes that Verilator the one on PATH.
newest_tools=${root:?}/build/newest-tools

need_from_conda verilator 5.052 "$newest_tools/verilator"
need_from_conda fmt 12.2.0 "$newest_tools/fmt"

# Verilator's folder also holds a compiler, a Perl and a Python, which must not hide the system's.
mkdir -p "$newest_tools/bin"
ln -sf ../verilator/bin/verilator "$newest_tools/bin/verilator"
PATH=$newest_tools/bin:$PATH
unset VERILATOR_ROOT VERILATOR_BIN # they belong to the system's Verilator
