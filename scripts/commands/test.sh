#!/usr/bin/env bash
# test [NAME...]       Run the short tier of benches, --all, or the named ones (--list, --long, --waves)
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

names=()
gtest_options=()
tier=
newest=false
list=false
waves=false
for argument in "$@"; do
  case $argument in
    --all) tier=${tier:-all} ;;
    --long) tier=long ;;
    --newest) newest=true ;;
    --repin) export MAZERUNNER_REPIN=1 ;;
    --waves) waves=true ;;
    --list) list=true ;;
    --gtest_*) gtest_options+=("$argument") ;;
    -*)
      say "test takes bench names, --all, --long, --newest, --list, --waves, --repin and --gtest_*," \
        "not '$argument'"
      exit 2 ;;
    *) names+=("${argument%_test}") ;;
  esac
done

if { $waves || [[ -n ${MAZERUNNER_REPIN:-} ]]; } && ((${#names[@]} == 0)); then
  say "--waves and --repin need a bench's name; see ./run test --list"
  exit 2
fi

if $waves && $newest; then
  say "--waves and --newest each have a build of their own; choose one"
  exit 2
fi

# A bench that is named runs in full.
if [[ -z $tier ]]; then
  if ((${#names[@]})); then tier=all; else tier=short; fi
fi
export MAZERUNNER_TIER=$tier

# Runs a bench's tests one by one, so that each has waveforms under its own name.
write_waves() {
  local folder=$build/fst/$1 test failed=0
  rm -rf "$folder"
  mkdir -p "$folder"
  while read -r test; do
    MAZERUNNER_WAVES=$folder/${test//\//-} "./$1_test" --gtest_filter="$test" </dev/null || failed=1
  done < <("./$1_test" --gtest_list_tests ${gtest_options[@]+"${gtest_options[@]}"} |
    awk '/^[^ ]/ { suite = $1 } /^ / { print suite $1 }')
  if [[ -z $(ls "$folder") ]]; then
    say "no waveform: none of these tests ran any RTL"
    return 1
  fi
  say "waveforms, for GTKWave or Surfer:"
  ls "$folder"/* >&2
  return $failed
}

need_packages iverilog libpython3-dev # cocotb loads that library into the simulator
[[ $tier == short ]] || need_packages ghdl-llvm tcl # for the viewer's VHDL and constraints
need_python_tools test
if $waves; then
  build=$root/build/waves
  configure waves
elif $newest; then
  # shellcheck source=scripts/newest_tools.sh
  source "$root/scripts/newest_tools.sh"
  build=$root/build/newest
  configure newest
else
  configure default
fi

if ! $list && ((${#names[@]} == 0)); then
  ((${#gtest_options[@]} == 0)) || { say "${gtest_options[0]} needs a bench's name"; exit 2; }
  ctest=(ctest --test-dir "$build" --parallel "$cores" --progress --no-label-summary
    --output-on-failure --no-tests=error)
  if [[ $tier != short ]]; then
    build_targets all
    exec "${ctest[@]}"
  fi
  build_targets short_tier
  status=0
  "${ctest[@]}" --label-regex '^[^/]+$' || status=$? # AddBench.cmake explains the labels
  echo "That was the short tier. ./run test --all adds every board, the whole program, the viewer," \
    "the course, the build's own tests, and more games, seeds and frames."
  exit $status
fi

cmake "$build" >/dev/null # a bench may be newer than the list
if $list; then exec sort "$build"/{benches,scripts}.txt; fi
for name in "${names[@]}"; do
  grep -qxF "$name" "$build"/{benches,scripts}.txt ||
    { say "there is no bench '$name'; see ./run test --list"; exit 2; }
done
build_targets "${names[@]/%/_test}"
status=0
mkdir -p "$build/benches"
cd "$build/benches"
for name in "${names[@]}"; do
  if grep -qxF "$name" ../scripts.txt; then
    ctest --test-dir .. --label-regex "^$name(/all)?\$" --verbose || status=1
  elif $waves; then
    write_waves "$name" || status=1
  else
    "./${name}_test" ${gtest_options[@]+"${gtest_options[@]}"} || status=1
  fi
done
exit $status
