#!/usr/bin/env bash
# record               Record the bots' example replays and the pinned pictures again
#
# What pins a release is left alone: testbench/system/released, testbench/sim/formats/samples and
# testbench/rtl/maze/pinned_mazes.txt. examples/first-steps.replay is written by hand.
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

(($# == 0)) || { say "record takes no arguments"; exit 2; }
configure default
build_targets record_example

# No example is replaced unless the bot wins them all.
tools=$build/testbench/project/tools
examples=(check lasso ten-levels triple two-players)
for name in "${examples[@]}"; do "$tools/record_example" "$name" >"$tools/$name.replay"; done
for name in "${examples[@]}"; do cp "$tools/$name.replay" "$root/examples"; done

# After the examples, because one picture is the end of ten-levels.replay.
bash "$root/run" test screens --repin
say "recorded; review the changes to examples/ and testbench/rtl/screens/pictures.txt"
