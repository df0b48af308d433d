#!/usr/bin/env bash
# pictures             Make docs/images/ again, from the game, the page and the diagrams' sources
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

(($# == 0)) || { say "pictures takes no arguments"; exit 2; }
need_packages graphviz chromium fonts-dejavu-core
need_python_tools test browser
configure default
build_targets mazerunner film viewer
bash "$root/run" web
PYTHONPATH=$root/scripts:$root/sim/view exec "$venv/bin/python" "$root/scripts/make_pictures.py"
