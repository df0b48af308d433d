#!/usr/bin/env bash
# test [NAME...]       Run all benches, or the named ones (--list names them, --long tries more)
# shellcheck source=scripts/cmake.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

names=()
gtest_options=()
list=false
for argument in "$@"; do
  case $argument in
    --long) export MAZERUNNER_LONG=1 ;;
    --list) list=true ;;
    --gtest_*) gtest_options+=("$argument") ;;
    -*) say "test takes bench names, --list, --long and --gtest_*, not '$argument'"; exit 2 ;;
    *) names+=("${argument%_test}") ;;
  esac
done

configure default

if ! $list && ((${#names[@]} == 0)); then
  ((${#gtest_options[@]} == 0)) || { say "${gtest_options[0]} needs a bench's name"; exit 2; }
  build_targets all
  cd "$root"
  exec ctest --preset default --parallel "$cores" --progress --no-label-summary
fi

cmake "$build" >/dev/null # a bench may be newer than the list
if $list; then exec sort "$build/benches.txt"; fi
for name in "${names[@]}"; do
  grep -qxF "$name" "$build/benches.txt" ||
    { say "there is no bench '$name'; see ./run test --list"; exit 2; }
done
build_targets "${names[@]/%/_test}"
status=0
for name in "${names[@]}"; do
  (cd "$build/benches" && "./${name}_test" ${gtest_options[@]+"${gtest_options[@]}"}) || status=1
done
exit $status
