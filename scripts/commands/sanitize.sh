#!/usr/bin/env bash
# sanitize [NAME...]   Run the harness's benches, or the named ones, and the fuzzer under ASan and UBSan
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

names=("$@")
((${#names[@]})) || names=(genesis_pad_model speaker_model spi_flash_model vga_monitor_model
  formats replay_fuzzer link session system frontend status_port chip console run app)

need_packages clang libclang-rt-dev # libFuzzer comes only with Clang
export CXX=clang++
build=$root/build/sanitize
configure sanitize
for name in "${names[@]}"; do
  grep -qxF -- "$name" "$build"/{benches,scripts}.txt ||
    { say "there is no bench '$name'; see ./run test --list"; exit 2; }
done
build_targets "${names[@]/%/_test}"

export UBSAN_OPTIONS=print_stacktrace=1
labels=$(IFS='|' && echo "^(${names[*]})(/all)?\$")
exec ctest --test-dir "$build" --label-regex "$labels" --parallel "$cores" --output-on-failure \
  --no-tests=error --progress
