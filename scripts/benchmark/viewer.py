"""`./run bench --view`: two small designs in the viewer, and in the usual loop."""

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
# Each design, its program with the usual loop, and how many frames to time.
DESIGNS = {
    "examples/course/tt_um_rings.sv": ("rings_baseline/Vtt_um_rings", 200),
    "sim/baseline/lab_baseline.sv": ("lab_baseline/Vlab_baseline", 50),
}


def measure() -> None:
    for design, (program, frames) in DESIGNS.items():
        compare(ROOT / design, BUILD / program, frames)


def compare(design: Path, program: Path, frames: int) -> None:
    # Only this benchmark needs Pillow, and the packages that read designs.
    from PIL import Image

    from builder.compiler import Compiler

    with tempfile.TemporaryDirectory() as scratch:
        built = Compiler(Request([design]), Scratch(Path(scratch))).build()
        print(built.summary)
        ours, theirs = f"{scratch}/viewer.png", f"{scratch}/usual.ppm"
        library = f"--library={built.library}"
        viewer = [f"{FOLDER}/viewer", library, "--screenshot", ours, "--frames"]
        usual = [str(program), theirs]
        stretches = [Stretch(command, 1, frames) for command in (viewer, usual)]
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
