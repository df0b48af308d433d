"""Checks SystemVerilog files with Verilator -Wall and with slang, each module in its setting."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import slang_driver
from flow.boards import (
    BOARDS,
    DESIGN_SHELL,
    RTL,
    Board,
    core_sources,
    design_shell_sources,
    hdmi_builds,
    shared_sources,
)
from flow.rigs import BENCH, has_rig, rig_of, rig_sources

FORMAL = Path("testbench/formal")
VIRTUAL = Path("testbench/boards/virtual")
CHECKS = Path("exercises/checks")
COURSE = sorted(Path("examples/course").glob("*.sv"))


@dataclass(frozen=True)
class Design:
    top: str
    files: tuple[Path, ...]
    verilator: bool = True
    slang: bool = True
    verilator_options: tuple[str, ...] = ()
    parameters: tuple[str, ...] = ()
    whole: bool = False  # uses all of its packages, so an unused constant is a fault


def rig_for(board: Board) -> Design:
    """A board's top, with models of its primitives, on its circuit board."""
    options = ("--timing", str(BENCH / "waivers.vlt"))
    files = (*board.sources(), *rig_sources(board))
    parameters = ("-GHdmi=1'b1",) if board.hdmi else ()
    return Design(rig_of(board), files, verilator_options=options, parameters=parameters)


def virtual_board_in(top: Path) -> Design:
    board = BOARDS["icebreaker"]
    rig = [file for file in rig_sources(board) if file.stem not in ("pll_model", "oscillator")]
    own = [VIRTUAL / "virtual_clocks.sv", VIRTUAL / "virtual_top.sv", top]
    # slang rightly refuses the faults, which write to registers from outside their processes.
    options = (str(BENCH / "waivers.vlt"), "-Wno-DECLFILENAME")
    files = (*board.sources(), *rig, *own)
    defines = (f"-DRIG={rig_of(board)}",)
    return Design(top.stem, files, slang=False, verilator_options=options, parameters=defines)


def design_shell() -> Design:
    """Round stand-ins for what the flow writes."""
    own = [DESIGN_SHELL / f"{name}.sv" for name in ("design_pkg", "wired_design", "design_shell")]
    return Design("design_shell", (*design_shell_sources(), *own))


def proof_in(folder: Path) -> Design:
    """The core, less the files that the proof's folder has a stand-in for, then the proof."""
    own = sorted([*FORMAL.glob("common/*.sv"), *folder.glob("*.sv")])
    own.sort(key=lambda file: not file.stem.endswith("_pkg"))
    replaced = {file.name for file in own}
    core = [file for file in core_sources() if file.name not in replaced]
    return Design(f"{folder.name}_proof", (*core, *own))


def designs_for(file: Path) -> list[Design]:
    core = core_sources()
    if file in core:
        return [Design("mazerunner", tuple(core), whole=True)]
    if file.is_relative_to(FORMAL):
        proofs = [proof_in(job.parent) for job in sorted(FORMAL.glob("*/*.sby"))]
        return [proof for proof in proofs if file in proof.files]

    if file.is_relative_to(VIRTUAL):
        return [virtual_board_in(VIRTUAL / "faulty_board.sv")]
    if file.is_relative_to(BENCH / "design"):
        return [virtual_board_in(file)]

    if file.is_relative_to(CHECKS):
        benches = sorted(CHECKS.glob("*_tb.sv")) if file.stem.endswith("_pkg") else [file]
        parts = (CHECKS / "verdict_pkg.sv", *COURSE)
        return [Design(e.stem, (*parts, e), verilator_options=("--timing",)) for e in benches]
    if file.is_relative_to(DESIGN_SHELL):
        return [design_shell()]
    if file.is_relative_to("examples") or file.is_relative_to("exercises"):
        return [Design(file.stem, tuple(dict.fromkeys([*COURSE, file])))]
    if file.stem.endswith("_tb"):
        return [Design(file.stem, (*core, file), verilator_options=("--timing",))]

    shared = core + shared_sources()
    simulated = filter(has_rig, [*BOARDS.values(), *hdmi_builds(BOARDS.values())])
    if rigs := [rig for rig in map(rig_for, simulated) if file in rig.files]:
        return rigs
    if not file.is_relative_to(RTL / "boards"):
        return [Design(file.stem, (*shared, file))]

    # The primitives are empty shells, whose every port Verilator would call unused.
    boards = [
        Design(
            board.top,
            (RTL / f"boards/primitives/{board.family.name}.sv", *board.sources()),
            verilator=False,
        )
        for board in BOARDS.values()
    ]
    return [board for board in boards if file in board.files]


def passes_verilator(design: Design) -> bool:
    command = ["verilator", "--lint-only", "-Wall", "--assert", "--top-module", design.top]
    command.append("-Wfuture-PROCASSINIT")  # waived in the sources, and unknown to 5.006
    if not design.whole:
        command.append("-Wno-UNUSEDPARAM")
    command += design.verilator_options + design.parameters
    command += map(str, [*sorted(RTL.glob("*.vlt")), *design.files])
    return subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode == 0


def passes_slang(design: Design) -> bool:
    files = " ".join([*(f'"{each}"' for each in design.parameters), *map(str, design.files)])
    driver = slang_driver.parse(f"-Werror --top {design.top} {files}")
    return driver is not None and driver.runFullCompilation(quiet=True)


def main() -> None:
    failed = []
    for design in dict.fromkeys(each for name in sys.argv[1:] for each in designs_for(Path(name))):
        if design.verilator and not passes_verilator(design):
            failed.append(f"{design.top} (Verilator)")
        if design.slang and not passes_slang(design):
            failed.append(f"{design.top} (slang)")
    if failed:
        sys.exit("faults in " + ", ".join(failed))


if __name__ == "__main__":
    main()
