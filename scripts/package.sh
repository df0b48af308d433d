#!/usr/bin/env bash
# package.sh FOLDER makes a release's Debian package there. It has a build of its own, with fmt
# compiled in: each release of Debian has another version of that library, under another name.
# shellcheck source=scripts/cmake.sh
source "$(dirname "${BASH_SOURCE[0]}")/cmake.sh"

need_packages "${play_packages[@]}" dpkg-dev file
build=$root/build/package
reset_if_stale "$build"
cmake -S "$root" -B "$build" -G Ninja -DBUILD_TESTING=OFF -DMAZERUNNER_EMBED_FMT=ON >&2
build_targets mazerunner_traced
cpack --config "$build/CPackConfig.cmake" -B "$1" >&2
