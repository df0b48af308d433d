#!/usr/bin/env bash
# toolchains           Check both engines and tracing with two Verilators and two compilers
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

newest_verilator=5.052
folder=$build/toolchains
need_packages "${play_packages[@]}" "${test_packages[@]}" clang

# A conda folder works only where it was made. The record is written last, so a half-made one has none.
record="$newest_verilator in $folder"
if [[ ! -x $folder/conda/bin/verilator ]] || ! grep -qsxF "$record" "$folder/conda/made.txt"; then
  install_from_conda verilator "$newest_verilator" "$folder/conda"
  echo "$record" >"$folder/conda/made.txt"
fi

# check NAME VERILATOR COMPILER ENGINE BENCH... builds and runs those benches. `chip` compares the
# engines, of which CMake must have chosen the expected one, and `trace` writes a waveform.
check() {
  local name=$1 verilator=$2 compiler=$3 engine=$4 benches=("${@:5}")
  local here=$folder/$name log=$folder/$name.log chosen=plain
  reset_if_stale "$here"
  if cmake -S "$root" -B "$here" -G Ninja "-DVerilator_EXECUTABLE=$verilator" \
    "-DCMAKE_CXX_COMPILER=$compiler" -DMAZERUNNER_WERROR=ON >"$log" 2>&1 &&
    cmake --build "$here" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" \
      --target "${benches[@]/%/_test}" >>"$log" 2>&1 &&
    ctest --test-dir "$here" --label-regex "^($(IFS='|' && echo "${benches[*]}"))\$" \
      --output-on-failure --no-tests=error >>"$log" 2>&1; then
    if grep -q 'MAZERUNNER_FAST_ENGINE=1' "$here/compile_commands.json"; then chosen=fast; fi
    echo "$name: $("$verilator" --version | cut -d' ' -f1,2), $compiler, $chosen engine"
    [[ $chosen == "$engine" ]] || { say "$name should have the $engine engine"; exit 1; }
  else
    tail -n 30 "$log" >&2
    say "$name failed; see build/toolchains/$name.log"
    exit 1
  fi
}

# The system's Verilator with g++ is what `./run test` uses.
check system-clang "$(command -v verilator)" clang++ fast chip
check unknown-version "$root/testbench/sim/model/changed_verilator.sh" g++ plain chip
unset VERILATOR_ROOT VERILATOR_BIN # they belong to the system's Verilator
check newest-gcc "$folder/conda/bin/verilator" g++ fast chip trace
check newest-clang "$folder/conda/bin/verilator" clang++ fast chip
