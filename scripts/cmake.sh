# shellcheck shell=bash
# Sourced by the commands that build: the packages they need, and CMake's presets.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

build=$root/build
cores=$(getconf _NPROCESSORS_ONLN)

play_packages=(g++ cmake ninja-build libsdl2-dev libcli11-dev libfmt-dev libstb-dev zlib1g-dev
  liblz4-dev)
test_packages=(libgtest-dev libgmock-dev nlohmann-json3-dev python3)
# A Verilator that is already on PATH may be newer than the system's.
command -v verilator >/dev/null || play_packages+=(verilator)

# Configures build/ with the preset `play` or `default`, unless what is there will do.
configure() {
  local preset=$1 setting changes=()
  if [[ $preset == play ]]; then
    need_packages "${play_packages[@]}"
  else
    need_packages "${play_packages[@]}" "${test_packages[@]}"
    changes+=(BUILD_TESTING:BOOL=ON)
  fi
  [[ -z ${MAZERUNNER_WERROR:-} ]] || changes+=("MAZERUNNER_WERROR:BOOL=$MAZERUNNER_WERROR")

  # CMake writes this file only when configuring has succeeded.
  if [[ ! -f $build/cmake_install.cmake ]]; then
    rm -f "$build/CMakeCache.txt"
    cmake -S "$root" --preset "$preset" ${changes[@]+"${changes[@]/#/-D}"} >&2
  fi
  for setting in ${changes[@]+"${changes[@]}"}; do
    grep -qxF "$setting" "$build/CMakeCache.txt" || cmake "-D$setting" "$build" >&2
  done
}

# Standard input and output are left for the program: a bot may be on the other end.
build_targets() {
  cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" --target "$@" \
    </dev/null >&2
}
