"""Makes a user's design ready for a board's shell: one module of plain Verilog, and its raster.

The viewer's builder reads and wires the design. Yosys then elaborates it alone, and flattens it. So
no name of the user's can clash with one of ours, and its memory files are inside it.
"""

import argparse
import json
import re
import shutil
import subprocess
from pathlib import Path

from flow import causes, pipelining, synthesis, tools
from flow.boards import DESIGN_SHELL, ROOT, Board
from flow.tools import FlowError

# Users' designs are read as leniently as the makers' tools read them.
READING = (
    "--compat vcs --allow-use-before-declare --relax-enum-conversions --allow-hierarchical-const "
    "--ignore-assertions --ignore-timing --timescale 1ns/1ps -Wno-everything"
)
WIRING_OPTIONS = {
    "--top": "MODULE",
    "-D": "NAME[=VALUE]",
    "-I": "FOLDER",
    "-G": "NAME=VALUE",
    "--port": "ROLE=PORT",
    "--set": "INPUT=VALUE",
    "--board": "LAB_BOARD",
    "--size": "WxH",
}


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("your own design in place of the game, as for ./run view")
    group.add_argument("--design", nargs="+", metavar="PATH", help="a project's folder, or files")
    for option, value in WIRING_OPTIONS.items():
        group.add_argument(option, metavar=value, action="append", dest=option, default=[])


def arguments_for_builder(parser: argparse.ArgumentParser, given: argparse.Namespace) -> list[str]:
    """Empty if it is the game that is to be built."""
    options = [(option, each) for option in WIRING_OPTIONS for each in getattr(given, option)]
    if not given.design:
        if options:
            parser.error(f"{options[0][0]} needs --design")
        return []
    return [*(f"{option}={each}" for option, each in options), *given.design]


def clear_folder(board: Board, arguments: list[str]) -> None:
    for path in map(Path, arguments):
        if path.resolve().is_relative_to((ROOT / board.out).resolve()):
            raise FlowError(f"{path} is in the folder that this build empties; copy it elsewhere")
    synthesis.clear_folder(board)


def run_builder(folder: Path, arguments: list[str]) -> None:
    """It runs in the user's own folder, as their paths begin there."""
    script = 'source "$0"; run_builder builder.for_board "$@"'
    command = ["bash", "-c", script, str(ROOT / "scripts/cmake.sh"), str(ROOT / folder)]
    if subprocess.run([*command, *arguments], check=False).returncode != 0:
        raise FlowError("the design is not built")


def write_package(board: Board) -> None:
    facts = causes.facts_of(board)
    raster = facts["raster"]
    if board.hdmi and (raster["line_clocks"], raster["lines"]) != (800, 525):
        raise FlowError(
            f"{facts['syncs']}: a line lasts {raster['line_clocks']} clocks and a frame "
            f"{raster['lines']} lines, and HDMI needs exactly 800 and 525; or leave out --hdmi"
        )
    y, x = divmod(raster["vsync_at"], raster["line_clocks"])
    values = {"LineClocks": raster["line_clocks"], "Lines": raster["lines"]}
    values |= {"VsyncX": x, "VsyncY": y, "VsyncLevel": int(raster["vsync_level"])}
    usual = (ROOT / DESIGN_SHELL / "design_pkg.sv").read_text()
    text = re.sub(r"(\w+) = \d+;", lambda name: f"{name[1]} = {values[name[1]]};", usual)
    (ROOT / board.out / "design_pkg.sv").write_text(text)


def write_shell(board: Board) -> None:
    """Under the name by which the tops know theirs."""
    text = (ROOT / DESIGN_SHELL / "design_shell.sv").read_text()
    renamed = text.replace("module design_shell", "module board_shell")
    (ROOT / board.out / "board_shell.sv").write_text(renamed)


def elaborate(board: Board) -> None:
    """Whatever has no first value starts at 0, as it does in the viewer."""
    commands = [
        f"{synthesis.READ_SLANG} {READING} --top wired_design design.sv",
        "proc; flatten; opt_expr -keepdc; opt_clean; memory_collect",
        "setundef -zero -undriven -params",
        "opt -keepdc -nosdff -nodffe; wreduce; opt_clean",
        # On some chips a register can start only at the value of its asynchronous reset. That is
        # as good as any, if it has no first value or is reset at power-up.
        "select -set unset t:$adff %co1:+[Q] w:* %i a:init %d",
        "select -set reset w:rst_i w:locked_i %u %coe* %co1:+[ARST] t:$adff %i %co1:+[Q] w:* %i",
        "setundef -zero -init; setattr -unset init @unset @reset",
        "write_rtlil wired_design.il",
        "write_verilog -noattr wired_design.v",
        "tee -o check.txt check",
        "memory_dff",  # which shows whether a memory is read on a clock
        "write_json wired_design.json",
    ]
    try:
        tools.run_yosys(board.out, "elaboration", commands, inside_folder=True)
    except FlowError as error:
        raise FlowError(causes.with_real_names(str(error), board)) from None


def pipeline(board: Board) -> int:
    """Replaces the design by one whose outputs come later. Returns by how many clocks."""
    netlist, design = board.out / "pipelined.json", board.out / "wired_design.il"
    commands = [f"read_rtlil {design}", f"{board.family.synthesis} -top wired_design"]
    tools.run_yosys(board.out, "pipelining", [*commands, f"write_json {netlist}"])
    module = json.loads((ROOT / netlist).read_text())["modules"]["wired_design"]
    if stages := pipelining.delay_outputs(module):
        (ROOT / netlist).write_text(json.dumps({"modules": {"wired_design": module}}))
        tools.run_yosys(board.out, "pipelined", [f"read_json {netlist}", f"write_rtlil {design}"])
    return stages


def prepare(boards: list[Board], arguments: list[str]) -> None:
    """`arguments` are as for ./run view. Up to the raster, all boards get the same files."""
    for board in boards:
        clear_folder(board, arguments)
    first = boards[0]
    run_builder(first.out, arguments)
    elaborate(first)
    for board in boards[1:]:
        shutil.copytree(ROOT / first.out, ROOT / board.out, dirs_exist_ok=True)
    for board in boards:
        causes.check_can_be_synthesized(board)
        write_package(board)
        write_shell(board)
