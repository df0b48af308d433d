# shellcheck shell=bash
# Sourced after cmake.sh, with `system` set: configures and tests a build for that system.
#
# The system's own file here sets `program`, and has these functions:
#   prepare   installs its compiler, its libraries and whatever runs its programs
#   check     runs its tests, or the named ones of testbench/cross/
# shellcheck source=scripts/cross/debian.sh
source "$root/scripts/cross/debian.sh"

native_build=$build
build=$root/build/cross/$system
sdl_source=$root/build/cross/sdl-source
runner=(env) # a command that the tests are run through
# shellcheck source=/dev/null
source "$root/scripts/cross/$system.sh"

configure_for_system() {
  need_packages "${play_packages[@]}" googletest python3
  reset_if_stale "$build"
  mkdir -p "$build"
  prepare
  # The flags in the environment are meant for this system's compiler.
  env -u CXXFLAGS -u LDFLAGS cmake -S "$root" -B "$build" -G Ninja \
    --toolchain "$root/cmake/cross/$system.cmake" "-DMAZERUNNER_WERROR=${MAZERUNNER_WERROR:-OFF}" >&2
}

# Builds targets for this machine, for a test to compare with or to talk to.
build_natively() (
  build=$native_build
  configure default
  build_targets "$@"
)

run_python_tests() {
  PYTHONPATH=$root/scripts:$root/testbench/cross:$root/testbench/system/released \
    "${runner[@]}" python3 -B -m unittest "$@"
}
