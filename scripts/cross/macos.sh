# shellcheck shell=bash
# What `./run cross macos` needs: Zig, which has Clang, a linker and the headers of macOS's C library.
# shellcheck source=scripts/cross/shared.sh
source "$(dirname "${BASH_SOURCE[0]}")/shared.sh"

# write_tool NAME ARGUMENT... writes a script that CMake can call as one program.
write_tool() {
  printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "$venv/bin/python" -m ziglang "${@:2}")" \
    >"$build/tools/$1"
  chmod +x "$build/tools/$1"
}

# write_stub NAME PLACE LIBRARY writes what a Mac's linker takes in place of a shared library: a text
# with its place on the Mac and its functions' names. The names are those of this system's LIBRARY.
write_stub() {
  cat >"$build/libraries/$1.tbd" <<END
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: '$2'
exports:
  - targets: [ arm64-macos ]
    symbols: [ $(nm -D --defined-only --without-symbol-versions "$(g++ -print-file-name="$3")" |
    awk '$2 == "T" { print "_" $3 }' | paste -sd,) ]
...
END
}

prepare() {
  need_python_tools macos
  need_debian_source libsdl2 "$sdl_source" # its headers have the settings for macOS
  export ZIG_GLOBAL_CACHE_DIR=$build/zig-cache ZIG_LOCAL_CACHE_DIR=$build/zig-cache
  [[ ! -f $build/CMakeCache.txt ]] || return 0
  mkdir -p "$build"/{tools,libraries/include}
  write_tool c++ c++ -target aarch64-macos
  write_tool ar ar
  write_tool ranlib ranlib
  ln -sf /usr/include/{zlib,zconf}.h "$build/libraries/include"
  write_stub libSDL2 /opt/homebrew/opt/sdl2/lib/libSDL2-2.0.0.dylib libSDL2.so
  write_stub libz /usr/lib/libz.1.dylib libz.so
}
