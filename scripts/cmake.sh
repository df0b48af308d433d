# shellcheck shell=bash
# Sourced by the commands that build: the packages they need, and CMake's presets.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

build=$root/build
cores=$(getconf _NPROCESSORS_ONLN)

play_packages=(g++ ccache cmake ninja-build libsdl2-dev libcli11-dev libfmt-dev libstb-dev
  libasio-dev zlib1g-dev liblz4-dev)
test_packages=(libgtest-dev libgmock-dev nlohmann-json3-dev python3)
# A Verilator that is already on PATH may be newer than the system's.
command -v verilator >/dev/null || play_packages+=(verilator)

# Removes what FOLDER has made with its Verilator, and Ninja's record, so that all is built again.
forget_products() {
  rm -rf "$1"/{.ninja_log,verilated} "$1"/{,rings_}baseline
}

# If FOLDER's Verilator has been removed or replaced, this configures it again, with its settings.
follow_verilator() {
  local folder=$1 verilator
  verilator=$(sed -n 's/^Verilator_EXECUTABLE:[A-Z]*=//p' "$folder/CMakeCache.txt")
  [[ -n $verilator || -f $folder/same_verilator.cmake ]] || return 0
  cmake -P "$folder/same_verilator.cmake" &>/dev/null && return
  say "the Verilator that $folder was built with has changed or gone; configuring again"
  forget_products "$folder"
  if [[ -x $verilator ]]; then cmake "$folder" >&2; else cmake -UVerilator_EXECUTABLE "$folder" >&2; fi
}

# A CMake folder works only in the place where it was made. If FOLDER was copied or moved, or never
# finished configuring, this removes the build's own records from it. Otherwise it follows Verilator.
reset_if_stale() {
  local folder=$1 made_in
  need_writable "$folder" "$folder"/{CMakeCache.txt,.ninja_log}
  [[ -f $folder/CMakeCache.txt ]] || return 0
  made_in=$(sed -n 's/^CMAKE_CACHEFILE_DIR:INTERNAL=//p' "$folder/CMakeCache.txt")
  # CMake writes that file only when configuring has succeeded.
  if [[ $made_in -ef $folder && -f $folder/cmake_install.cmake ]]; then
    follow_verilator "$folder"
    return
  fi
  say "building $folder afresh"
  rm -rf "$folder"/{CMakeCache.txt,cmake_install.cmake,CMakeFiles}
  forget_products "$folder"
}

# Configures build/ with the preset `play` or `default`, unless what is there will do.
configure() {
  local preset=$1 setting changes=()
  if [[ $preset == play ]]; then
    need_packages "${play_packages[@]}"
  else
    need_packages "${play_packages[@]}" "${test_packages[@]}"
    need_python_tools view # slang writes a header for the benches
    changes+=(BUILD_TESTING:BOOL=ON)
  fi
  [[ -z ${MAZERUNNER_WERROR:-} ]] || changes+=("MAZERUNNER_WERROR:BOOL=$MAZERUNNER_WERROR")

  reset_if_stale "$build"
  if [[ ! -f $build/CMakeCache.txt ]]; then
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

# run_builder MODULE ARGUMENT... builds the viewer, and becomes that module of sim/view/builder/.
run_builder() {
  local log
  need_python_tools view
  configure play </dev/null
  # Quiet if there is nothing to build.
  [[ -x $build/view/viewer ]] || build_targets viewer
  log=$(build_targets viewer 2>&1) || { echo "$log" >&2; exit 1; }
  # With -P, no Python file in the current folder is taken for one of ours.
  PYTHONPATH=$root/sim/view exec "$venv/bin/python" -P -m "$@"
}
