#!/usr/bin/env bash
# toolchains           Check both engines with Clang and two Verilators, and with an unknown one
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

folder=$build/toolchains
mkdir -p "$folder"
need_packages "${play_packages[@]}" "${test_packages[@]}" clang

# check NAME VERILATOR COMPILER ENGINE builds and runs the bench `chip`, which compares the engines.
# CMake must have chosen the expected one.
check() {
  local name=$1 verilator=$2 compiler=$3 engine=$4
  local here=$folder/$name log=$folder/$name.log chosen=plain
  reset_if_stale "$here"
  if cmake -S "$root" -B "$here" -G Ninja "-DVerilator_EXECUTABLE=$verilator" \
    "-DCMAKE_CXX_COMPILER=$compiler" -DMAZERUNNER_WERROR=ON >"$log" 2>&1 &&
    cmake --build "$here" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" \
      --target chip_test >>"$log" 2>&1 &&
    "$here/benches/chip_test" >>"$log" 2>&1; then
    if grep -q 'MAZERUNNER_FAST_ENGINE=1' "$here/compile_commands.json"; then chosen=fast; fi
    echo "$name: $("$verilator" --version | cut -d' ' -f1,2), $compiler, $chosen engine"
    [[ $chosen == "$engine" ]] || { say "$name should have the $engine engine"; exit 1; }
  else
    tail -n 30 "$log" >&2
    say "$name failed; see build/toolchains/$name.log"
    exit 1
  fi
}

# `./run test` has the system's Verilator with g++, and `./run test --newest` the newest.
check system-clang "$(command -v verilator)" clang++ fast
check unknown-version "$root/testbench/sim/model/changed_verilator.sh" g++ plain
# shellcheck source=scripts/newest_tools.sh
source "$root/scripts/newest_tools.sh"
check newest-clang "$(command -v verilator)" clang++ fast
