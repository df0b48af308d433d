"""The command line of `./run bench`, and its tables."""

import argparse
from dataclasses import replace
from statistics import median
from subprocess import check_output

from benchmark import viewer, windows
from benchmark.measure import Stretch
from benchmark.scenes import BUILD, LASSO, PLAY, PROGRAM, SCENES

ROUNDS = 5
TIMED_FRAMES = 300
COUNTED_FRAMES = 20  # two whole cycles of ten periods


def row(name: str, *cells: str) -> None:
    print(f"{name:<44}" + "".join(f"{cell:>22}" for cell in cells), flush=True)


def no_video_games() -> Stretch:
    """Game after game: once one is lost, these buttons start the next. In play they ask a hint."""
    games, frames_each = 100, 2004
    replay = BUILD / "benchmark-games.replay"
    replay.write_text("mazerunner-replay 1\n" + "2000 -\n1 B\n1 C\n1 B\n1 C\n" * games)
    command = [PROGRAM, "--no-video", *PLAY.quick_start.split(), "--replay", str(replay)]
    return Stretch([*command, "--frames"], frames_each, (games - 1) * frames_each)


def headline() -> None:
    baseline = Stretch([str(BUILD / "baseline/Vbaseline")], 1, TIMED_FRAMES // 3)
    stretches = (PLAY.stretch(TIMED_FRAMES), baseline, no_video_games())
    # In turns, because a shared machine's speed drifts.
    rounds = [[each.frames_a_second() for each in stretches] for _ in range(ROUNDS)]
    play_rate, baseline_rate, no_video_rate = map(median, zip(*rounds, strict=True))
    ratios = [play / base for play, base, _ in rounds]

    row("", "frames/s", "instructions a clock")
    count = PLAY.stretch(COUNTED_FRAMES).instructions_a_clock()
    row(PLAY.name, f"{play_rate:,.0f}", f"{count:.1f}")
    row(LASSO.name, "", f"{LASSO.stretch(COUNTED_FRAMES).instructions_a_clock():.1f}")
    count = replace(baseline, frames=2).instructions_a_clock()
    row("baseline: a bare timing generator", f"{baseline_rate:,.0f}", f"{count:.1f}")
    row("--no-video", f"{no_video_rate:,.0f}")
    print(
        f"Play runs at {median(ratios):.2f} times the baseline "
        f"(median of {ROUNDS} rounds, from {min(ratios):.2f} to {max(ratios):.2f})."
    )


def every_scene() -> None:
    row("", "instructions a clock")
    for scene in SCENES:
        row(scene.name, f"{scene.stretch(COUNTED_FRAMES).instructions_a_clock():.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description="Measures the simulation.")
    parser.add_argument("--all", action="store_true", help="then count every screen, size and mode")
    parser.add_argument("--web", action="store_true", help="measure the page in Chromium instead")
    parser.add_argument("--view", action="store_true", help="measure ./run view instead")
    parser.add_argument("--windows", action="store_true", help="compare mazerunner.exe instead")
    arguments = parser.parse_args()
    print(check_output([PROGRAM, "--version"], text=True), end="", flush=True)
    if arguments.web:
        from benchmark import page  # only this needs Playwright

        page.measure()
        return
    if arguments.view:
        viewer.measure()
        return
    if arguments.windows:
        windows.measure()
        return
    headline()
    if arguments.all:
        every_scene()


main()
