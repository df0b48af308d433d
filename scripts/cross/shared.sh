# shellcheck shell=bash
# What the builds for other systems share. Each system's file here sources this, and has two functions:
#   prepare   installs its compiler, its libraries and whatever runs its programs
#   check     runs its tests, or the named ones of testbench/cross/, if it can be run here
# shellcheck source=scripts/cmake.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"
# shellcheck source=scripts/cross/debian.sh
source "$root/scripts/cross/debian.sh"

export sdl_source=$root/build/cross/sdl-source

# build_for SYSTEM builds the program, and leaves `build` set to its folder.
build_for() {
  build=$root/build/cross/$1
  need_packages "${play_packages[@]}" googletest python3
  reset_if_stale "$build"
  mkdir -p "$build"
  prepare
  # The flags in the environment are meant for this system's compiler.
  env -u CXXFLAGS -u LDFLAGS cmake -S "$root" -B "$build" -G Ninja \
    --toolchain "$root/cmake/cross/$1.cmake" "-DMAZERUNNER_WERROR=${MAZERUNNER_WERROR:-OFF}" >&2
  build_targets mazerunner
}

# Builds this machine's programs, which the tests compare with or talk to, and tells Python where the
# tests are.
prepare_python_tests() {
  local build=$root/build
  need_packages gtkwave # to read traces
  configure default
  build_targets mazerunner mazerunner_traced virtual-icebreaker
  export PYTHONPATH=$root/testbench/cross:$root/testbench/system/released
}
