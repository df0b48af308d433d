#!/usr/bin/env python3
"""Plays one game through standard input and output: a replay line in, a line of state out.

Usage: examples/bot.py build/mazerunner [--no-video] [--mode progression] [other options]
"""

import json
import subprocess
import sys
from typing import Any

Cell = tuple[int, int]
STEPS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}  # walls bits 0 to 3


def cells(things: list[Any]) -> list[Cell]:
    return [(thing["x"], thing["y"]) for thing in things if thing]


def ways_out(walls: list[str], cell: Cell) -> dict[str, Cell]:
    x, y = cell
    return {
        button: (x + dx, y + dy)
        for bit, (button, (dx, dy)) in enumerate(STEPS.items())
        if int(walls[y][x], 16) >> bit & 1
        and 0 <= x + dx < len(walls[0])
        and 0 <= y + dy < len(walls)
    }


def distances(walls: list[str], sources: list[Cell]) -> dict[Cell, int]:
    """How far each cell is from the nearest source, breadth first."""
    found = dict.fromkeys(sources, 0)
    for cell in (queue := list(found)):
        for neighbour in ways_out(walls, cell).values():
            if neighbour not in found:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found


def choose(state: dict[str, Any], walls: list[str]) -> str:
    """Heads for the nearest key, then the exit, but backs away from a monster that is close."""
    if state["state"] == "level":
        return "Start"
    if state["state"] != "play" or state["period"] != 5:  # player 1 moves in period 6
        return "-"
    here = cells(state["players"])[0]
    goal = distances(walls, cells(state["keys"] or [state["exit"]]))
    danger = distances(walls, cells(state["monsters"]))
    moves = {"-": here, **ways_out(walls, here)}
    return min(moves, key=lambda move: (-min(danger.get(moves[move], 3), 3), goal[moves[move]]))


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    # Naming the players starts a single game, unless the options name another mode.
    command = [*sys.argv[1:], "--players", "1", "--replay", "-", "--state-log", "-"]
    if not any(option.startswith("--edition") for option in command):
        command += ["--edition", "3"]  # a bot that names none gets an older one
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as game:
        assert game.stdin and game.stdout
        print("seed 1", file=game.stdin)  # --seed overrides it
        walls: list[str] = []
        for line in game.stdout:
            state = json.loads(line)
            walls = state.get("walls", walls)
            if state["state"] in ("win", "lose"):
                print(f"{state['state']}: {state['score']} points in {state['clock'] // 60} s")
                game.communicate()
                break
            if walls:  # until the first maze is ready, the quick start has the pad
                print(1, choose(state, walls), file=game.stdin)
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
