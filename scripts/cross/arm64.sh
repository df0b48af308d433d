# shellcheck shell=bash
# What `./run cross arm64` needs: GCC for Arm, Debian's libraries for Arm, and qemu.
program=mazerunner

prepare() {
  need_packages g++-aarch64-linux-gnu qemu-user
  need_debian_libraries arm64 "$build/libraries" "libsdl2-dev zlib1g-dev" libsdl2-2.0-0 libatomic1
  export QEMU_LD_PREFIX=$build/libraries # CMake runs a program to choose the engine
}

check() {
  need_packages gtkwave
  build_natively mazerunner mazerunner_traced virtual-icebreaker
  run_python_tests "${@:-arm64_test}"
}
