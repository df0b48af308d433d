"""`./run bench --view`: a small Tiny Tapeout design in the viewer, and in the usual loop."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmark.measure import Stretch
from benchmark.scenes import BUILD
from builder.request import Request
from builder.scratch import Scratch
from builder.tools import FOLDER, ROOT

ROUNDS = 5
FRAMES = 200


def measure() -> None:
    # Only this benchmark needs Pillow, and the packages that read designs.
    from PIL import Image

    from builder.compiler import Compiler

    with tempfile.TemporaryDirectory() as scratch:
        design = [ROOT / "examples/course/tt_um_rings.sv"]
        built = Compiler(Request(design), Scratch(Path(scratch))).build()
        print(built.summary)
        ours, theirs = f"{scratch}/viewer.png", f"{scratch}/usual.ppm"
        library = f"--library={built.library}"
        viewer = [f"{FOLDER}/viewer", library, "--screenshot", ours, "--frames"]
        usual = [str(BUILD / "rings_baseline/Vtt_um_rings"), theirs]
        stretches = [Stretch(command, 1, FRAMES) for command in (viewer, usual)]
        rounds = [[each.frames_a_second() for each in stretches] for _ in range(ROUNDS)]
        if Image.open(ours).tobytes() != Image.open(theirs).tobytes():
            sys.exit("run: the two pictures differ")

    ratios = [fast / slow for fast, slow in rounds]
    fast, slow = map(median, zip(*rounds, strict=True))
    print(
        f"{fast:.0f} frames/s, and {slow:.0f} in the usual loop, with the same picture: "
        f"{median(ratios):.2f} times (median of {ROUNDS} rounds, "
        f"from {min(ratios):.2f} to {max(ratios):.2f})"
    )
