#!/usr/bin/env bash
# exercise NAME        Test your answer to one of the course's exercises: bounce, back or coin
source "$(dirname "${BASH_SOURCE[0]}")/../cmake.sh"

if (($# != 1)) || [[ ! -f $root/exercises/${1}_test.py ]]; then
  say "exercise takes one of bounce, back and coin; see docs/course/exercises.md"
  exit 2
fi
need_python_tools test
configure play
if [[ $1 == bounce ]]; then build_targets viewer; else build_targets mazerunner; fi
cd "$root/exercises"
PYTHONPATH=$root/scripts:$root/sim/view exec "$venv/bin/python" -m unittest "${1}_test"
