# shellcheck shell=bash
# Sourced by the commands that build: the packages they need, and CMake's presets.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
# shellcheck source=scripts/build_folder.sh
source "$root/scripts/build_folder.sh"

build=$root/build
cores=$(getconf _NPROCESSORS_ONLN)

play_packages=(g++ ccache cmake ninja-build libsdl2-dev libcli11-dev libfmt-dev libstb-dev
  zlib1g-dev liblz4-dev libasio-dev)
test_packages=(libgtest-dev libgmock-dev nlohmann-json3-dev python3 tcl)
# A Verilator that is already on PATH may be newer than the system's.
command -v verilator >/dev/null || play_packages+=(verilator)

# Configures build/ with the preset `play` or `default`, unless what is there will do.
configure() {
  local preset=$1 setting changes=() kept=()
  if [[ $preset == play ]]; then
    need_packages "${play_packages[@]}"
  else
    need_packages "${play_packages[@]}" "${test_packages[@]}"
    changes+=(BUILD_TESTING:BOOL=ON)
  fi
  [[ -z ${MAZERUNNER_WERROR:-} ]] || changes+=("MAZERUNNER_WERROR:BOOL=$MAZERUNNER_WERROR")

  reset_if_stale "$root" "$build"
  # CMake writes this file only when configuring has succeeded.
  if [[ ! -f $build/cmake_install.cmake ]]; then
    rm -f "$build/CMakeCache.txt"
    if [[ -f $build/old-settings.txt ]]; then
      while read -r setting; do kept+=("-D$setting"); done <"$build/old-settings.txt"
    fi
    cmake -S "$root" --preset "$preset" ${kept[@]+"${kept[@]}"} \
      ${changes[@]+"${changes[@]/#/-D}"} >&2
    rm -f "$build/old-settings.txt"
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
