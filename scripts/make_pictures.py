"""Makes the manual's pictures. Those that it does not write are their own source."""

import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from web.browser import LISTEN, URL, chromium

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs/images"
SIZE = (640, 480)

State = dict[str, Any]


class Film:
    """One of the example replays."""

    def __init__(self, name: str) -> None:
        self.replay = ROOT / f"examples/{name}.replay"
        command = [str(ROOT / "build/mazerunner"), "--no-video", "--replay", str(self.replay)]
        log = subprocess.check_output([*command, "--state-log", "-"])
        self.states: list[State] = [json.loads(line) for line in log.splitlines()]

    def first(self, state: str, also: Callable[[State], object] = lambda _: True) -> int:
        return int(
            next(each for each in self.states if each["state"] == state and also(each))["frame"]
        )

    def pictures(self, frames: Sequence[int]) -> list[Image.Image]:
        film = ROOT / "build/testbench/project/tools/film"
        pixels = subprocess.check_output([film, self.replay, *map(str, frames)])
        length = len(pixels) // len(frames)
        return [
            Image.frombytes("RGB", SIZE, pixels[start : start + length])
            for start in range(0, len(pixels), length)
        ]


def save(picture: Image.Image, name: str) -> None:
    picture.quantize().save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(pictures: list[Image.Image], across: int) -> Image.Image:
    width, height = pictures[0].width + 8, pictures[0].height + 8
    sheet = Image.new("RGB", (across * width - 8, len(pictures) // across * height - 8), "white")
    for i, picture in enumerate(pictures):
        sheet.paste(picture, (i % across * width, i // across * height))
    return sheet


def from_the_game() -> None:
    lasso, levels, pair, check = map(Film, ("triple", "ten-levels", "two-players", "check"))
    double = lasso.first("caught", lambda state: state["level"] == 2)
    triple = lasso.first("caught", lambda state: state["level"] == 4)
    solving = check.first("solve", lambda state: state["mode"] == "puzzle")
    solved = check.first("play", lambda state: state["frame"] > solving)
    for film, frame, name in (
        (lasso, double + 12, "lasso"),
        (levels, levels.first("key_found", lambda state: state["level"] == 8) + 200, "progression"),
        (pair, pair.first("play") + 300, "two-players"),
        (check, solved, "puzzle"),
    ):
        save(film.pictures([frame])[0], name)

    carving = levels.first("generate") + 1
    steps = levels.pictures([carving + frames for frames in (1, 6, 20, 40, 70, 96)])
    save(side_by_side([each.crop((116, 100, 524, 380)) for each in steps], 3), "carving")

    level = lasso.first("generate", lambda state: state["level"] == 4)
    cleared = lasso.first("level", lambda state: state["level"] == 5)
    frames = [*range(level + 2, level + 116, 4), *range(triple - 360, triple + 120, 3)]
    moving = lasso.pictures([0]) * 20 + lasso.pictures([*frames, *range(cleared, cleared + 90, 3)])
    moving[0].save(
        IMAGES / "mazerunner.gif", save_all=True, append_images=moving[1:], duration=50, loop=0
    )


def from_the_course() -> None:
    def shown(design: str, frames: int, *options: str) -> Image.Image:
        file = ROOT / "build/course.png"
        command = [sys.executable, "-m", "builder", str(ROOT / f"examples/course/{design}.sv")]
        command += ["--headless", f"--frames={frames}", f"--screenshot={file}", *options]
        subprocess.check_call(command)
        return Image.open(file).convert("RGB")

    save(shown("bars", 1).reduce(2), "bars")

    # The walls are too thin to be halved, so these keep their size and lose their black margin.
    maze = (56, 40, 584, 440)
    save(shown("walls", 1).crop(maze), "walls")
    save(shown("carving", 12).crop(maze), "maze_carver")
    save(shown("walking", 70, "--hold=Start+Right").crop(maze), "walking")
    screens = [shown("maze_game", 70), shown("maze_game", 70, "--hold=Start")]
    save(side_by_side([each.crop(maze) for each in screens], 2), "maze_game")


def from_the_page() -> None:
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.add_init_script(LISTEN)
        page.goto(URL + "#mode=lasso&code=1&edition=3")
        page.locator("#picture[aria-label$=level]").wait_for()
        page.wait_for_timeout(500)  # until the link has typed its code
        page.keyboard.press("Enter")
        page.click("#do-inside")
        page.locator("#picture[aria-label$=play]").wait_for()
        page.focus("#picture")
        for key in ("ArrowUp", "ArrowRight", "ArrowUp"):
            page.keyboard.press(key)
            page.wait_for_timeout(700)
        page.keyboard.press("F5")
        for _ in range(30):  # until a wave is under way
            if page.evaluate("seen.inside.visited.filter(Boolean).length") > 60:
                break
            page.keyboard.press("F6")
            page.wait_for_timeout(100)
        page.screenshot(path=IMAGES / "page.png")
    save(Image.open(IMAGES / "page.png"), "page")


def main() -> None:
    for source in IMAGES.glob("*.dot"):
        subprocess.check_call(["dot", "-Tsvg", "-o", source.with_suffix(".svg"), source])
    from_the_game()
    from_the_course()
    from_the_page()


if __name__ == "__main__":
    main()
