"""Finds the buttons that lead to each screen, by playing the game without video."""

import json
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmark.measure import Stretch

BUILD = Path(__file__).resolve().parents[2] / "build"
PROGRAM = str(BUILD / "mazerunner")
SIDES = (("Up", 0, -1), ("Right", 1, 0), ("Down", 0, 1), ("Left", -1, 0))
PATIENCE = 5000  # frames


def way_to(targets: list[dict[str, int]], game: dict[str, Any]) -> str | None:
    """Player 1's first move to the nearest target: "-" on one, and None if there is no way."""
    start = (game["players"][0]["x"], game["players"][0]["y"])
    first_move = {start: "-"}
    queue = deque([start])
    while queue:
        x, y = cell = queue.popleft()
        if any(cell == (each["x"], each["y"]) for each in targets):
            return first_move[cell]
        for side, (button, dx, dy) in enumerate(SIDES):
            to = (x + dx, y + dy)
            inside = 0 <= to[0] < game["cols"] and 0 <= to[1] < game["rows"]
            if inside and to not in first_move and int(game["walls"][y][x], 16) >> side & 1:
                first_move[to] = button if cell == start else first_move[cell]
                queue.append(to)
    return None


class Player:
    """Presses buttons a frame at a time, and remembers them and the states they led to."""

    def __init__(self, game: "subprocess.Popen[str]") -> None:
        assert game.stdin and game.stdout
        self._to_game, self._from_game = game.stdin, game.stdout
        self.now: dict[str, Any] = {}
        self.states: list[str] = []
        self.replay = ""

    def read(self) -> None:
        line = self._from_game.readline()
        if not line or len(self.states) > PATIENCE:
            sys.exit(f"run: the benchmark lost its way at frame {len(self.states)}")
        self.now |= json.loads(line)  # the walls are logged only when they change
        self.states.append(self.now["state"])

    def hold(self, buttons: str, frames: int = 1) -> None:
        self.replay += f"{frames} {buttons}\n"
        print(frames, buttons, file=self._to_game, flush=True)
        for _ in range(frames):
            self.read()

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button)
            self.hold("-")

    def chase(self, targets: Callable[[], list[dict[str, int]]], until: str) -> None:
        while self.now["state"] != until:
            self.step_towards(targets())

    def step_towards(self, targets: list[dict[str, int]]) -> None:
        self.hold(way_to(targets, self.now) or "-")


@dataclass(frozen=True)
class Scene:
    name: str
    state: str
    quick_start: str = ""
    approach: Callable[[Player], None] = lambda _: None
    edition: int = 1  # the approaches press the buttons of its menus

    def stretch(self, frames: int) -> Stretch:
        """The end of the scene, up to so many frames. The state log vouches for each of them."""
        options = ["--seed", "1", "--edition", str(self.edition), *self.quick_start.split()]
        command = [PROGRAM, "--no-video", *options, "--replay", "-", "--state-log", "-"]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
            player = Player(game)
            while self.quick_start and player.now.get("state") not in ("ready", "play"):
                player.read()
            self.approach(player)
            player.hold("-", frames)

        if self.state not in player.states:
            sys.exit(f"run: the benchmark never reached {self.name}")
        start = end = len(player.states) - player.states[::-1].index(self.state)
        while start > max(1, end - frames) and player.states[start - 1] == self.state:
            start -= 1
        replay = BUILD / "benchmark.replay"
        replay.write_text(player.replay)
        headless = [PROGRAM, "--headless", *options, "--replay", str(replay), "--frames"]
        return Stretch(headless, start, end - start)


def chalk(player: Player) -> None:
    player.tap("-", "C")
    while player.now["state"] == "solve":
        player.hold("-")


def win(player: Player) -> None:
    player.chase(lambda: [player.now["exit"]], until="win")


def lose(player: Player) -> None:
    player.chase(lambda: player.now["monsters"], until="lose")


def hunted(player: Player) -> None:
    """Runs on until the monster is in, so that the wavefront is at work."""
    player.hold("Up+Right", 150)


CROWD = "--players 2 --monsters 3 --keys 4 --size"
PLAY = Scene("play: two players, three monsters, medium", "play", f"{CROWD} medium")
LASSO = Scene("play: Lasso", "play", "--mode lasso", hunted, edition=3)
SCENES = (
    Scene("title", "title", approach=lambda player: player.hold("-", 60)),
    Scene("menu", "menu", approach=lambda player: player.tap("C")),
    Scene("options", "options", approach=lambda player: player.tap("C", "Down", "B")),
    Scene("level", "level", approach=lambda player: player.tap("C", "B")),
    Scene("generate: huge", "generate", "--mode puzzle --size huge"),
    Scene("play: progression", "play", "--mode progression"),
    Scene("play: two players, three monsters, small", "play", f"{CROWD} small"),
    PLAY,
    Scene("play: two players, three monsters, large", "play", f"{CROWD} large"),
    *(
        Scene(f"play: puzzle, {size}", "play", f"--mode puzzle --size {size}")
        for size in ("small", "medium", "large", "huge")
    ),
    Scene("play: with a hint", "play", f"{CROWD} medium", chalk),
    LASSO,
    Scene("solve: huge", "solve", "--mode puzzle --size huge", chalk),
    Scene("paused", "paused", f"{CROWD} medium", lambda player: player.tap("-", "Start")),
    Scene("win", "win", "--mode puzzle --size small --pace quick", win),
    Scene("lose", "lose", "--monsters 3 --size small --pace quick", lose),
)
