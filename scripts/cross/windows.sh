# shellcheck shell=bash
# What `./run cross windows` needs: MinGW, SDL2 as a static library, and wine.
# shellcheck source=scripts/cross/shared.sh
source "$(dirname "${BASH_SOURCE[0]}")/shared.sh"

# Debian has no SDL2 for MinGW, so it is built from Debian's source, once.
need_sdl() {
  local work=$build/sdl-build
  [[ ! -f $build/libraries/lib/libSDL2.a ]] || return 0
  need_debian_source libsdl2 "$sdl_source"
  say "building SDL2 for Windows"
  rm -rf "$work"
  cmake -S "$sdl_source" -B "$work" -G Ninja --log-level=WARNING -Wno-dev \
    --toolchain "$root/cmake/cross/windows.cmake" --install-prefix "$build/libraries" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG -w" \
    -DCMAKE_C_COMPILER_LAUNCHER=ccache -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON \
    -DSDL_VULKAN=OFF -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF >/dev/null
  build=$work build_targets install >/dev/null
  rm -rf "$work"
}

# Wine needs fixed addresses, and fails to start when Linux has put the heap on one of them by chance.
# So a `wine` comes first on the PATH that turns random addresses off, unless a container forbids that.
fix_wines_addresses() {
  setarch --addr-no-randomize true 2>/dev/null || return 0
  mkdir -p "$build/tools"
  printf '#!/bin/sh\nexec setarch --addr-no-randomize %q "$@"\n' "$(command -pv wine)" \
    >"$build/tools/wine"
  chmod +x "$build/tools/wine"
  PATH=$build/tools:$PATH
}

# Wine keeps its Windows in build/, so it never touches one that the user has.
start_wine() {
  export WINEPREFIX=$build/wine WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # no installers, no desktop entries
  mkdir -p "$WINEPREFIX"
  fix_wines_addresses
  # Its services stay until this script ends. Otherwise each program would wait for them to start,
  # and they would hold its pipes open. If this fails, another command has started them already.
  if wineserver --persistent </dev/null &>/dev/null; then trap 'wineserver --kill || true' EXIT; fi
  env -u DISPLAY -u WAYLAND_DISPLAY wineboot --init </dev/null &>"$build/wine.log" ||
    { say "wine does not start; see ${build#"$root"/}/wine.log"; exit 1; }
}

prepare() {
  need_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev wine wine64 librsvg2-bin icoutils
  need_sdl
  start_wine # CMake runs a program to choose the engine
}

# Each test program gets a display of its own, for the tests that open a window.
check() {
  local bench benches=(system_test frontend_test run_test link_test)
  need_packages xvfb xauth xdotool
  cd "$root" # wine takes a path such as /usr to be on the current folder's drive
  if (($# == 0)); then
    build_targets "${benches[@]}"
    for bench in "${benches[@]}"; do
      xvfb-run --auto-servernum wine "$build/benches/$bench.exe" --gtest_brief=1 </dev/null
    done
  fi
  prepare_python_tests
  xvfb-run --auto-servernum python3 -B -m unittest "${@:-windows_test}"
}
