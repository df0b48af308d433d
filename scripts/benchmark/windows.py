"""Compares the program for Windows, under wine, with the one for Linux."""

from dataclasses import replace
from statistics import median

from benchmark.scenes import BUILD, PLAY

ROUNDS = 5
FRAMES = 600


def measure() -> None:
    linux = PLAY.stretch(FRAMES)
    program = ["wine", str(BUILD / "cross/windows/mazerunner.exe")]
    windows = replace(linux, command=[*program, *linux.command[1:]])
    # In turns, because a shared machine's speed drifts.
    rounds = [(linux.frames_a_second(), windows.frames_a_second()) for _ in range(ROUNDS)]
    linux_rate, windows_rate = map(median, zip(*rounds, strict=True))
    ratios = [on_windows / on_linux for on_linux, on_windows in rounds]
    print(f"{PLAY.name}: {linux_rate:,.0f} frames/s on Linux, {windows_rate:,.0f} under wine")
    print(
        f"The program for Windows runs at {median(ratios):.2f} of Linux's speed "
        f"(median of {ROUNDS} rounds, from {min(ratios):.2f} to {max(ratios):.2f})."
    )
