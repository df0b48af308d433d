# shellcheck shell=bash
# What `./run cross arm64` needs: GCC for Arm, Debian's libraries for Arm, and qemu.
# shellcheck source=scripts/cross/shared.sh
source "$(dirname "${BASH_SOURCE[0]}")/shared.sh"

prepare() {
  need_packages g++-aarch64-linux-gnu qemu-user
  need_debian_libraries arm64 "$build/libraries" "libsdl2-dev zlib1g-dev" \
    libsdl2-2.0-0 libstdc++6 libatomic1
  export QEMU_LD_PREFIX=$build/libraries # CMake runs a program to choose the engine
}

check() {
  prepare_python_tests
  python3 -B -m unittest "${@:-arm64_test}"
}
