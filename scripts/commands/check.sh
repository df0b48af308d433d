#!/usr/bin/env bash
# check [PORT]         Check on a board that every frame of a minute's play equals the simulation
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

if (($# > 1)) || [[ ${1:-} == -* ]]; then
  say "check takes only a serial port, such as /dev/ttyUSB1, and finds the board without one"
  exit 2
fi
configure play
build_targets mazerunner

status=0
"$build/mazerunner" --headless --stats --replay "$root/examples/check.replay" --board "$@" ||
  status=$?
cat <<END

For a bug report, paste this with the lines above:
  result   $( ((status == 0)) && echo passed || echo failed)
  program  $("$build/mazerunner" --version)
  commit   $(git -C "$root" describe --always --dirty 2>/dev/null || echo unknown)
  system   $(uname -sr)
The check sees the picture and the sound as they leave the core. It cannot see the video pins,
their encoder or anything beyond them, nor the audio pin, the pad ports or the flash chip.
END
exit $status
