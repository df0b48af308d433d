"""Writes a folder from which Vivado makes a project of a user's design. It needs nothing else."""

import re
import shutil
from pathlib import Path

from flow.boards import DESIGN_SHELL, ROOT, Board
from flow.tools import FlowError


def part_of(board: Board) -> str:
    script = board.folder / "build.tcl"
    if part := re.search(r"-part\s+([\w-]+)", (ROOT / script).read_text()):
        return part[1]
    raise FlowError(f"{script} names no -part")


def write_project(board: Board) -> Path:
    """Returns the script."""
    folder = board.out / "vivado"
    (ROOT / folder / "sources").mkdir(parents=True)
    for source in (*board.sources(), board.out / "wired_design.v"):
        shutil.copy(ROOT / source, ROOT / folder / "sources")
    shutil.copy(ROOT / board.constraints, ROOT / folder)
    settings = f"set top {board.top}\nset part {part_of(board)}\n"
    script = (ROOT / DESIGN_SHELL / "project.tcl").read_text()
    (ROOT / folder / "project.tcl").write_text(script.replace("# SETTINGS\n", settings))
    return folder / "project.tcl"
