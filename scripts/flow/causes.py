"""Finds the lines of a user's design that keep it from being built, or from being fast enough."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from flow import summary
from flow.boards import ROOT, Board
from flow.tools import FlowError

Cell = dict[str, Any]  # as in Yosys's JSON
# What the builder calls the text that it has written itself.
GENERATED = ("wrappers", "models-of-parts", "translated-vhdl", "design.sv")
MOST_PLACES = 6


class TooManyMultipliers(FlowError):
    """They may yet fit as logic."""


def facts_of(board: Board) -> Any:
    return json.loads((ROOT / board.out / "facts.json").read_text())


def with_real_names(text: str, board: Board) -> str:
    """The builder lends a plain name to a file whose own has a space, say."""
    names: dict[str, str] = facts_of(board)["real_names"]
    return re.sub(r"view-name-\d+-(\.\w+)?", lambda lent: names.get(lent[0], lent[0]), text)


def netlist_of(board: Board) -> Any:
    """Of the design alone, before synthesis."""
    netlist = json.loads((ROOT / board.out / "wired_design.json").read_text())
    return netlist["modules"]["wired_design"]


def cells_of(board: Board) -> list[Cell]:
    return list(netlist_of(board)["cells"].values())


def first_values(board: Board) -> dict[int, str]:
    """Of the registers' bits, as 0 or 1."""
    return {
        bit: value
        for net in netlist_of(board)["netnames"].values()
        for bit, value in zip(net["bits"], net["attributes"].get("init", "")[::-1], strict=False)
        if value in "01"
    }


def starts_unlike_its_reset(cell: Cell, first: dict[int, str]) -> bool:
    values = cell["parameters"].get("ARST_VALUE", "")[::-1]
    bits = cell["connections"].get("Q", [])
    return any(first.get(bit, value) != value for bit, value in zip(bits, values, strict=False))


def users_places(sources: str) -> list[str]:
    """Yosys writes FILE:LINE.COLUMN-LINE.COLUMN, with a bar between several."""
    places = re.findall(r"([^|:]+):(\d+)[.\d-]*", sources)
    return [f"{file}:{line}" for file, line in places if file not in GENERATED]


def listed(places: list[str]) -> str:
    return ", ".join(list(dict.fromkeys(places))[:MOST_PLACES])


def place_of(cell: Cell) -> str:
    return next(iter(users_places(cell["attributes"].get("src", ""))), "a maker's part")


def number(cell: Cell, parameter: str) -> int:
    return int(cell["parameters"].get(parameter, "0"), 2)


def memory_bits(cell: Cell) -> int:
    return number(cell, "SIZE") * number(cell, "WIDTH") if cell["type"] == "$mem_v2" else 0


def is_read_with_no_clock(memory: Cell) -> bool:
    return "0" in memory["parameters"]["RD_CLK_ENABLE"]


def rough_cost(cell: Cell) -> int:
    """In logic cells. It only has to rank a design's lines."""
    if bits := memory_bits(cell):
        return bits // (1 if number(cell, "WR_PORTS") else 16) * is_read_with_no_clock(cell)
    if cell["type"] in ("$mul", "$div", "$mod", "$divfloor", "$modfloor", "$pow"):
        return 2 * number(cell, "A_WIDTH") * number(cell, "B_WIDTH")
    return max(number(cell, each) for each in ("WIDTH", "A_WIDTH", "Y_WIDTH"))


def faults_of(board: Board) -> Iterator[str]:
    drivers: dict[int, Cell] = {}
    first = first_values(board) if board.family.starts_only_at_reset_value else {}
    for cell in cells_of(board):
        place = place_of(cell)
        if "latch" in cell["type"]:
            yield (
                f"{place}: this makes a latch, whose timing the tools cannot check; give the "
                "signal a value on every path through its block"
            )
        if starts_unlike_its_reset(cell, first):
            yield (
                f"{place}: on this chip a register can start only at the value of its asynchronous "
                "reset; make its first value the same, or the reset synchronous"
            )
        # Synthesis would take an hour to find that out.
        if memory_bits(cell) and rough_cost(cell) > board.family.most_memory_in_logic:
            yield (
                f"{place}: this memory of {memory_bits(cell):,} bits is read with no clock, so it "
                "cannot be a block RAM, and it is too large for logic; read it into a register"
            )
        outputs = (port for port, way in cell["port_directions"].items() if way == "output")
        for bit in (bit for port in outputs for bit in cell["connections"][port]):
            if (other := drivers.setdefault(bit, cell)) is not cell:
                yield f"{place}: this drives a signal that {place_of(other)} drives too"
    _, _, loop = (ROOT / board.out / "check.txt").read_text().partition("found logic loop")
    if loop:
        places = users_places("|".join(re.findall(r"source: (.*)", loop.partition("Warning")[0])))
        yield f"{listed(places)}: this logic feeds itself with no clock between"


def check_can_be_synthesized(board: Board) -> None:
    if fault := next(faults_of(board), None):
        raise FlowError(with_real_names(fault, board))


def largest_parts(board: Board, *, of_memory: bool) -> str:
    sizes: Counter[str] = Counter()
    for cell in cells_of(board):
        sizes[place_of(cell)] += memory_bits(cell) if of_memory else rough_cost(cell)
    largest = [(place, size) for place, size in sizes.most_common(3) if size]
    if of_memory:
        words = ", ".join(f"{place} ({bits:,} bits)" for place, bits in largest)
        return with_real_names(f"its largest memories are at {words}", board)
    words = ", ".join(place for place, _ in largest)
    return with_real_names(f"the lines that seem to take most are {words}", board)


def check_fits(board: Board, log: str) -> None:
    """For when nextpnr has failed. Its log says how full the chip would be."""
    for kind, used, available in re.findall(r"Info:\s+(\w+):\s+(\d+)/\s*(\d+)", log):
        if int(used) > int(available):
            is_memory = kind == board.family.block_rams
            what = "cells" if re.fullmatch(board.family.cells, kind) else kind
            raise (TooManyMultipliers if "MULT" in kind else FlowError)(
                f"the design does not fit: it needs {int(used):,} "
                f"{'block RAMs' if is_memory else what}, and the chip has {int(available):,}; "
                f"{largest_parts(board, of_memory=is_memory)}"
            )
    if re.search("Unable to (find legal placement|place cell)", log):
        raise FlowError(
            "the design does not fit: the chip is too full for its cells to be placed; "
            f"{largest_parts(board, of_memory=False)}"
        )


def slow_paths(board: Board, report: dict[str, Any]) -> list[str]:
    """The user's lines on each path that is too long."""
    limits = summary.path_limits(board) | {"pixel to pixel": 1000 / board.pixel_mhz}
    # The report also names lines of the shell, and of Yosys's library.
    files = {place_of(cell).rpartition(":")[0] for cell in cells_of(board)}
    lines = []
    for path in report["critical_paths"]:
        if summary.delay_of(path) <= limits.get(summary.kind_of(path, board), math.inf):
            continue
        sources = "|".join(each for step in path["path"] for each in step.get("sources", []))
        if places := [each for each in users_places(sources) if each.rpartition(":")[0] in files]:
            lines.append(f"the slow path runs through {listed(places)}: put a register into it")
        else:  # synthesis has lost the lines
            lines.append(largest_parts(board, of_memory=False))
    return [with_real_names(line, board) for line in dict.fromkeys(lines)]
