#!/usr/bin/env bash
# generate [--check]   Write the RTL's types and constants as C++, in sim/model/rtl_types.hpp
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

need_python_tools lint
cd "$root"
PYTHONPATH=scripts exec "$venv/bin/python" scripts/generate_types.py "$@"
