"""The runs whose state logs are pinned. Changing one changes its hash, so only add to them.

To pin an edition's logs with the program that released it:
    MAZERUNNER=path/to/that/mazerunner runs.py 2 > state_logs_2.txt
"""

import gzip
import hashlib
import itertools
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
DIRECTIONS = ("Up", "Right", "Down", "Left")
BUTTONS = (*DIRECTIONS, "A", "B", "C", "Start")

# The fields that each edition was released with. Later ones are left out of its hashes.
FIRST_FIELDS = {
    "frame", "state", "period", "mode", "level", "code", "cols", "rows", "clock", "score", "best",
    "progression", "single", "players", "x", "y", "lives", "escaped", "monsters", "keys", "exit",
    "side", "walls", "chalk",
}  # fmt: skip
SECOND_FIELDS = FIRST_FIELDS | {"lasso", "key"}
FIELDS = {1: FIRST_FIELDS, 2: SECOND_FIELDS, 3: SECOND_FIELDS}

Frame = dict[str, Any]
Run = tuple[str, list[str], str]  # its name, options and replay


def random_replay(seed: int, lines: int, chance_of_a_button: float) -> str:
    """Uses only random(), whose sequence Python keeps from version to version."""
    draw = random.Random(seed).random

    def pad() -> str:
        held = [b for b in BUTTONS if draw() < (0.2 if b in DIRECTIONS else chance_of_a_button)]
        return "+".join(held) or "-"

    steps = [f"{1 + int(12 * draw() ** 3)} {pad()} {pad()}\n" for _ in range(lines)]
    return f"seed {int(draw() * 2**32)}\n" + "".join(steps)


def quick_starts() -> Iterator[str]:
    paces, sizes = ("classic", "quick"), ("small", "medium", "large")
    yield from ("--mode progression", "--mode progression --code 9E37", "--mode puzzle")
    yield from ("--mode single", "--code 0", "--code F18A", "--mode puzzle --code ffff")
    for size, pace in itertools.product((*sizes, "huge"), paces):
        yield f"--mode puzzle --size {size} --pace {pace}"
    for choice in itertools.product((1, 2), range(4), range(1, 5), sizes, paces):
        yield "--players {} --monsters {} --keys {} --size {} --pace {}".format(*choice)


def released_example(name: str) -> str:
    return gzip.decompress((HERE / f"{name}.replay.gz").read_bytes()).decode()


def first_edition_runs() -> Iterator[Run]:
    for seed in range(24):  # from wandering through the menus to long games
        chance = (0.15, 0.05, 0.015, 0.004)[seed % 4]
        yield f"random replay {seed}", [], random_replay(seed, 1500, chance)
    for end, seed in itertools.product(("won", "lost"), range(12)):
        presses = random_replay(seed, 100, 0.1).partition("\n")[2]
        yield f"random replay {end} {seed}", [], (HERE / f"{end}.replay").read_text() + presses
    for seed, options in enumerate(quick_starts()):
        yield options, options.split(), random_replay(seed, 30, 0.004)


def later_edition_runs(edition: int, lasso_win: str) -> Iterator[Run]:
    header = f"mazerunner-replay {edition}\n"
    for seed in range(16):
        chance = (0.15, 0.05, 0.015, 0.004)[seed % 4]
        yield f"random replay {seed}", [], header + random_replay(seed, 1500, chance)
    for end, seed in itertools.product(("won", "lost"), range(8)):
        ending = (HERE / f"{end}.replay").read_text().partition("\n")[2]
        presses = random_replay(seed, 100, 0.1).partition("\n")[2]
        yield f"random replay {end} {seed}", [], header + ending + presses
    for seed, options in enumerate(itertools.islice(quick_starts(), 0, None, 4)):
        yield options, options.split(), header + random_replay(seed, 60, 0.004)
    for seed in range(16):
        yield f"random Lasso {seed}", ["--mode", "lasso"], header + random_replay(seed, 800, 0.002)
    # Random presses seldom pass a level, so a bot's win takes them to the later ones.
    win = released_example(lasso_win).splitlines(keepends=True)
    yield "Lasso won", [], "".join(win)
    for seed, lines in enumerate(range(500, len(win), 700)):
        presses = random_replay(seed, 400, 0.002).partition("\n")[2]
        yield f"Lasso taken over at line {lines}", [], "".join(win[:lines]) + presses


def third_edition_runs() -> Iterator[Run]:
    yield from later_edition_runs(3, "lasso-3")
    # Its menu opens on Lasso, so the older endings lead elsewhere. Here a bot's win at Lasso, and
    # a loss by standing still, come before the presses.
    starts = "1 Start -\n1 - -\n" * 3
    endings = {
        "won": released_example("lasso-3"),
        "lost": f"mazerunner-replay 3\nseed 1\n{starts}6000 - -\n",
    }
    for (end, ending), seed in itertools.product(endings.items(), range(8)):
        presses = random_replay(seed, 100, 0.1).partition("\n")[2]
        yield f"random replay {end} at Lasso {seed}", [], ending + presses


RUNS = {
    1: first_edition_runs,
    2: partial(later_edition_runs, 2, "lasso"),
    3: third_edition_runs,
}


def state_log(options: list[str], replay: str, edition: int = 1) -> list[Frame]:
    """With only the fields that this edition was released with."""
    fields = FIELDS[edition]
    command = [os.environ["MAZERUNNER"], "--no-video", "--replay", "-", "--state-log", "-"]
    # Standard error is kept back, as it remarks on every replay that names no edition.
    done = subprocess.run(
        [*command, *options], input=replay, text=True, capture_output=True, check=False
    )
    if done.returncode != 0:
        raise RuntimeError(f"exit status {done.returncode}: {done.stderr}")
    log = done.stdout

    def without_later_fields(item: Frame) -> Frame:
        if item.keys() <= fields:  # as most are
            return item
        return {key: value for key, value in item.items() if key in fields}

    all_lines = f"[{','.join(log.splitlines())}]"
    frames: list[Frame] = json.loads(all_lines, object_hook=without_later_fields)
    return frames


def hash_of(frames: list[Frame]) -> str:
    return hashlib.sha256(json.dumps(frames).encode()).hexdigest()[:16]


if __name__ == "__main__":
    edition = int(sys.argv[1])
    for name, options, replay in RUNS[edition]():
        print(hash_of(state_log(options, replay, edition)), name)
