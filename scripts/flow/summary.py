"""What a build used and how fast it is, and whether that is good enough."""

import json
import math
import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from flow.boards import Board

# Any of the names that a clock's net has on its way through the hierarchy.
_CLOCK_NETS = {"pixel": r"pix", "system": r"sys", "serial": r"serial"}
OWN_CLOCK = "derived"  # any that a user's design makes for itself, as by `posedge vsync`
_ROUNDING = 0.999  # nextpnr keeps periods in whole picoseconds

# The longest that a path may be, in ns, where no clock's period limits it. Any other is a fault.
PATH_LIMITS = {
    "system to pixel": 39,  # a pixel clock; a handshake's word has two
    "pixel to system": 39,
    "pixel to serial": 8,  # a serial clock; the gearbox leaves two
    "pixel to pins": 13,  # a third of a pixel, so that a pixel's bits arrive together
    "pins to pixel": 39,
    "system to pins": 100,  # the flash has 1,270 from one edge of its clock to the next
    "pins to system": 100,
}


@dataclass
class Summary:
    cells: int
    block_rams: int
    single_port_rams: int = 0
    cells_available: int | None = None  # these two are unknown before placement
    block_rams_available: int | None = None
    fmax: dict[str, float] = field(default_factory=dict)  # MHz, by clock
    constraints: dict[str, float] = field(default_factory=dict)
    paths: dict[str, float] = field(default_factory=dict)  # the longest of each kind, in ns

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=2) + "\n")

    def __str__(self) -> str:
        parts = [
            f"{out_of(self.cells, self.cells_available)} cells",
            f"{out_of(self.block_rams, self.block_rams_available)} block RAMs",
        ]
        if self.single_port_rams:
            parts.append(f"{self.single_port_rams} SPRAMs")
        clocks = ", ".join(f"{name} {mhz:.1f} MHz" for name, mhz in self.fmax.items())
        return ", ".join(parts) + (f"; Fmax: {clocks}" if clocks else "")


def out_of(used: int, available: int | None) -> str:
    return f"{used:,}" if available is None else f"{used:,} of {available:,}"


def load(path: Path) -> Summary:
    return Summary(**json.loads(path.read_text()))


def from_netlist(board: Board, cell_types: Counter[str]) -> Summary:
    def count(pattern: str) -> int:
        return sum(number for name, number in cell_types.items() if re.fullmatch(pattern, name))

    return Summary(cells=count(board.family.cells), block_rams=count(board.family.block_rams))


def clock_of(net: str, board: Board) -> str:
    if net == "<async>":
        return "pins"
    if "u_design." in net:
        return OWN_CLOCK
    other = OWN_CLOCK if board.has_users_design else net
    return next((name for name, nets in _CLOCK_NETS.items() if re.search(nets, net)), other)


def kind_of(path: dict[str, Any], board: Board) -> str:
    return f"{clock_of(path['from'], board)} to {clock_of(path['to'], board)}"


def delay_of(path: dict[str, Any]) -> float:
    return float(sum(step["delay"] for step in path["path"]))


def from_report(board: Board, report: dict[str, Any]) -> Summary:
    """Reads nextpnr's --report."""
    usage = report["utilization"]
    cells = [kind for name, kind in usage.items() if re.fullmatch(board.family.cells, name)]
    rams = usage[board.family.block_rams]
    summary = Summary(
        cells=sum(kind["used"] for kind in cells),
        cells_available=max(kind["available"] for kind in cells),
        block_rams=rams["used"],
        block_rams_available=rams["available"],
        single_port_rams=usage.get("ICESTORM_SPRAM", {}).get("used", 0),
    )
    for net, timing in report["fmax"].items():
        clock = clock_of(net, board)
        summary.fmax[clock] = min(timing["achieved"], summary.fmax.get(clock, math.inf))
        summary.constraints[clock] = timing["constraint"]
    for path in report["critical_paths"]:
        if (kind := kind_of(path, board)) not in (f"{clock} to {clock}" for clock in _CLOCK_NETS):
            summary.paths[kind] = max(delay_of(path), summary.paths.get(kind, 0))
    return summary


def path_limits(board: Board) -> dict[str, int]:
    """A clock that a design derives has its edges just after the pixel clock's."""
    if not board.has_users_design:
        return PATH_LIMITS
    kinds = (f"pixel to {OWN_CLOCK}", f"{OWN_CLOCK} to pixel", f"{OWN_CLOCK} to {OWN_CLOCK}")
    return PATH_LIMITS | dict(zip(kinds, (39, 39, 78), strict=True))


def shortfalls(board: Board, summary: Summary) -> list[str]:
    expected = [*board.clocks, *[OWN_CLOCK] * board.has_users_design]
    faults = [f"unexpected clock {clock}" for clock in summary.fmax if clock not in expected]
    for clock, needed in board.clocks.items():
        constraint = summary.constraints.get(clock, 0)
        # The game keeps a margin, which a user's design may use up.
        least = board.pixel_mhz if board.has_users_design and clock == "pixel" else constraint
        if constraint < needed * _ROUNDING:
            faults.append(f"the {clock} clock is not constrained to {needed} MHz")
        elif summary.fmax[clock] < least:
            faults.append(
                f"the {clock} clock reaches {summary.fmax[clock]:.2f} MHz, not {least:.2f}"
            )
    limits = path_limits(board)
    for kind, delay in summary.paths.items():
        if kind not in limits:
            faults.append(f"unexpected path from {kind}")
        elif delay > limits[kind]:
            faults.append(f"a path from {kind} takes {delay:.1f} ns, over {limits[kind]}")
    if board.max_cells is not None and summary.cells > board.max_cells:
        faults.append(f"{summary.cells:,} cells are over the budget of {board.max_cells:,}")
    return faults
