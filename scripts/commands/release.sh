#!/usr/bin/env bash
# release              Gather the bitstreams, the .deb, the page and the export in build/release/ (slow)
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

need_packages python3
if (($# == 0)); then # any argument gets the help or an error, and those need no build
  need_packages dpkg-dev file
  configure play
  build_targets mazerunner mazerunner_traced
fi
PYTHONPATH=$root/scripts exec python3 -m flow.release "$@"
