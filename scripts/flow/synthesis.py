"""Synthesizes a board's top with Yosys, and refuses latches, holes in ROMs and unplaced ports."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

from flow import gowin_ram, pins, tools
from flow.boards import DESIGN_SHELL, ROOT, Board, sources_id
from flow.families import GOWIN

# The core builds its ROMs from package constants, with loops longer than slang allows by default.
# The WebAssembly build has no threads.
READ_SLANG = "read_slang --threads 1 --unroll-limit 1000000 --max-constexpr-steps 100000000"
_INPUTS = ("rtl/**/*.*", "constraints/*", "scripts/flow/*.py", "scripts/requirements/*")


def netlist_of(board: Board) -> Path:
    return board.out / "netlist.json"


def is_fresh(product: Path) -> bool:
    """Whether it exists, and nothing that it is made from or with has changed since."""
    if not (ROOT / product).exists():
        return False
    inputs = [path for pattern in _INPUTS for path in ROOT.glob(pattern)]
    inputs = [path for path in inputs if path.suffix != ".core"]  # those are products
    return all(path.stat().st_mtime <= (ROOT / product).stat().st_mtime for path in inputs)


def clear_folder(board: Board) -> None:
    """Starting from nothing, a build that fails leaves no older bitstream to be flashed."""
    shutil.rmtree(ROOT / board.out, ignore_errors=True)
    (ROOT / board.out).mkdir(parents=True)


def roms_with_holes(dump: str) -> set[str]:
    """read_slang can turn what an initial block computes into x, without a warning."""
    words = re.findall(r'MEMID "\\*([^"]+)".*?connect .DATA (\S+)', dump, re.DOTALL)
    return {rom for rom, word in words if "x" in word}


def steps_for_area(synth_ice40: str) -> list[str]:
    """synth_ice40 spends cells on speed, which the game has to spare. This changes two steps."""
    shrink_logic = ["strash", "dc2", "resub -K 8", "dc2"]
    map_to_luts = ["strash", "dch -f", "if -a -K 4 -C 32", "mfs2 -a -W 4 -M 500", "lutpack"]
    abc_script = ";".join(shrink_logic + 10 * map_to_luts).replace(" ", ",")  # as Yosys wants it
    return [
        f"{synth_ice40} -run :map_gates",
        "techmap t:$alu r:Y_WIDTH<=6 %i",  # a short adder is smaller without a carry chain
        f"{synth_ice40} -run map_gates:map_luts",
        # The step map_luts, with ABC working for area in place of abc9.
        f"abc -lut 4 -script +{abc_script}",
        "ice40_wrapcarry -unwrap; techmap -map +/ice40/ff_map.v; clean; opt_lut -tech ice40",
        f"{synth_ice40} -run map_cells:",
    ]


def reading(board: Board, options: str) -> list[str]:
    primitives = f"rtl/boards/primitives/{board.family.name}.sv"
    sources = " ".join([primitives, *map(str, board.sources())])
    options += " -G Hdmi=1" * board.hdmi
    return [
        f"{READ_SLANG} --ignore-assertions --top {board.top} {options} {sources}",
        "delete =A:blackbox",  # Yosys's own declarations take their place
        "check -latchonly -assert",
        f"dump -o {board.out}/roms.il t:$meminit*",
    ]


def steps_for_game(board: Board, synthesis: str) -> list[str]:
    return [
        *reading(board, f"-D MAZERUNNER_SOURCES_ID=32'd{sources_id()}"),
        *board.family.preparation,
        *(steps_for_area(synthesis) if board.family.for_area else [synthesis]),
    ]


def steps_for_design(board: Board, synthesis: str) -> list[str]:
    """The shell is read with an empty wired_design, which the user's then replaces."""
    return [
        *reading(board, str(DESIGN_SHELL / "wired_design.sv")),
        f"read_rtlil {board.out}/wired_design.il",
        f"{synthesis} {board.family.for_designs}",
    ]


def synthesize(board: Board) -> Counter[str]:
    """Writes the netlist and returns how many cells of each type it has."""
    if not board.has_users_design:  # design.prepare() has, and has put the design there
        clear_folder(board)
    draft = board.out / "draft.json"  # so that a refused netlist is never taken for a fresh one
    synthesis = f"{board.family.synthesis} {board.synthesis_options} -top {board.top}"
    steps = steps_for_design if board.has_users_design else steps_for_game
    commands = [*steps(board, synthesis), "check -assert", f"write_json {draft}"]
    tools.run_yosys(board.out, "synthesis", commands)
    if roms := roms_with_holes((ROOT / board.out / "roms.il").read_text()):
        raise tools.FlowError(f"Yosys gave undefined words to {', '.join(sorted(roms))}")
    netlist = json.loads((ROOT / draft).read_text())
    top = netlist["modules"][board.top]
    ports = pins.port_bits({name: len(port["bits"]) for name, port in top["ports"].items()})
    if faults := pins.mismatches(ports, pins.read_placements(ROOT / board.constraints)):
        raise tools.FlowError(f"{board.constraints}: {'; '.join(faults)}")
    if board.family is GOWIN:
        gowin_ram.connect_output_enables(netlist)
        (ROOT / draft).write_text(json.dumps(netlist))
    (ROOT / draft).rename(ROOT / netlist_of(board))
    return Counter(cell["type"] for cell in top["cells"].values())
