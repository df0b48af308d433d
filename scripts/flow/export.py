"""Writes the core as one Verilog-2005 module, for tools that read little SystemVerilog."""

import argparse
from pathlib import Path

from flow import tools
from flow.boards import ROOT, core_sources
from flow.synthesis import READ_SLANG

FOLDER = Path("build/export")
FILE = FOLDER / "mazerunner.v"
NEWEST_EDITION = 3
HEADING = """// MazeRunner, edition {edition}, written by ./run export. Edit rtl/, not this.
// docs/tools.md gives the bits of each port.
"""


def export(edition: int = NEWEST_EDITION, file: Path = FILE, *, first_values: bool = True) -> None:
    """Without first values, a simulator with four states shows what depends on them."""
    (ROOT / FOLDER).mkdir(parents=True, exist_ok=True)
    draft = FOLDER / "draft.v"
    sources = " ".join(map(str, core_sources()))
    commands = [
        f"{READ_SLANG} --ignore-assertions --top mazerunner -G Edition={edition} {sources}",
        "proc; opt -nosdff -nodffe; wreduce; opt_clean -purge",
        # RAMs and ROMs stay arrays with a clocked read, which every tool maps to block RAM.
        "memory -nomap",
        "bmuxmap; demuxmap; opt -nosdff -nodffe -purge",
        # Registers and RAMs start at 0, as on an FPGA.
        "setundef -zero -undriven" + (" -init -params" if first_values else ""),
        "check -assert",
        f"write_verilog -noattr -noparallelcase {draft}",
    ]
    tools.run_yosys(FOLDER, "export", commands)
    (ROOT / file).write_text(HEADING.format(edition=edition) + (ROOT / draft).read_text())
    (ROOT / draft).unlink()


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run export", description=__doc__)
    parser.add_argument(
        "--edition", type=int, choices=(1, 2, 3), default=NEWEST_EDITION, help="default %(default)s"
    )
    edition = parser.parse_args().edition
    export(edition)
    print(f"wrote {FILE}, in edition {edition}")


if __name__ == "__main__":
    tools.exit_with(main)
