#!/usr/bin/env bash
# web [--test]         Build the game as one page, build/web/mazerunner.html, or test that in Chromium
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

if (($# > 0)) && [[ $1 != --test ]]; then
  say "web takes only --test, which the names of tests may follow"
  exit 2
fi
web=$build/web
web_packages=(emscripten esbuild cmake ninja-build libfmt-dev libstb-dev python3)
command -v verilator >/dev/null || web_packages+=(verilator)
need_packages "${web_packages[@]}"

# Debian keeps Emscripten's modules where only its own Node looks.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
reset_if_stale "$web"
if [[ ! -f $web/CMakeCache.txt ]]; then
  env -u CXX emcmake cmake -S "$root" -B "$web" -G Ninja \
    "-DMAZERUNNER_WERROR=${MAZERUNNER_WERROR:-OFF}" \
    -DCMAKE_CROSSCOMPILING_EMULATOR=node >&2 # without options that a newer Node refuses
fi
build=$web build_targets core
PYTHONPATH=$root/scripts python3 -m web.bundle

(($# > 0)) || exit 0
need_packages chromium
need_python_tools browser
configure default
build_targets mazerunner play_natively virtual-icebreaker
cd "$root/testbench/sim/web"
(($# > 1)) || set -- --test discover --pattern '*_test.py'
PYTHONPATH=$root/scripts exec "$venv/bin/python" -m unittest "${@:2}"
