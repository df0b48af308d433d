#!/usr/bin/env bash
# check.sh [--all]: builds the course's game for the iCEBreaker. Then it simulates that netlist, and
# the game in two boards' tops or in all.
# shellcheck source=scripts/cmake.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../scripts/cmake.sh"

bench=design_test
[[ ${1:-} != --all ]] || bench=design_on_all_boards_test
game=examples/course/maze_game.sv
cd "$root"
export PYTHONPATH=scripts

bash run bitstream icebreaker --design $game
python3 -m flow.netlist --of-design
python3 -m flow.virtual icebreaker --design $game
for frame in 1 2 3; do
  bash run view $game --headless --frames $frame \
    --screenshot "$build/simulated-design/frame-$frame.png"
done
configure default
build_targets $bench
"$build/benches/$bench"
