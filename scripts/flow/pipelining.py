"""Puts registers into the logic that leads to a design's outputs, as an iCE40 is slow.

Many designs work out each pixel's colour from the beam's place within one clock. Nothing in the
design depends on that colour, so it may as well come some clocks later, if vsync and the sound are
just as late. Counters, state machines and memories, and all that leads to them, stay as they are.

It works on the design's netlist of look-up tables, carry cells and flip-flops, in Yosys's JSON.
"""

import re
from collections import Counter
from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import count
from typing import Any

Cell = dict[str, Any]
Bit = int | str  # a net's number, or a constant such as "0"
# Roughly, in ns, from each input and with the wire that leads to it. A pixel clock has 39.
DELAYS = {
    "SB_LUT4": dict.fromkeys(("I0", "I1", "I2", "I3"), 3.5),
    "SB_CARRY": {"I0": 3.0, "I1": 3.0, "CI": 0.4},
}
STAGE_DELAY = 22


def bits_of(cell: Cell, direction: str) -> Iterator[Bit]:
    for port, bits in cell["connections"].items():
        if cell["port_directions"][port] == direction:
            yield from bits


def is_register(cell: Cell, clock: list[Bit]) -> bool:
    """One that takes a value on each rising edge of that clock. An enable would be a loop."""
    return bool(re.fullmatch("SB_DFF[RS]*", cell["type"])) and cell["connections"]["C"] == clock


def cells_that_feed_no_loop(cells: list[Cell], clock: list[Bit]) -> list[Cell]:
    """The logic and registers whose values only ever flow on to the outputs."""
    readers = Counter(bit for cell in cells for bit in bits_of(cell, "input"))
    movable = (cell for cell in cells if cell["type"] in DELAYS or is_register(cell, clock))
    drivers = {bit: cell for cell in movable for bit in bits_of(cell, "output")}
    # Take away each cell that nothing reads, for as long as there is one.
    found = [cell for bit, cell in drivers.items() if not readers[bit]]
    for cell in found:
        for bit in bits_of(cell, "input"):
            readers[bit] -= 1
            if not readers[bit] and bit in drivers:
                found.append(drivers[bit])
    return found


class Pipeline:
    """A cell in stage N does what its original did N clocks ago."""

    def __init__(self, module: dict[str, Any]) -> None:
        self._cells: dict[str, Cell] = module["cells"]
        self._clock: list[Bit] = module["ports"]["clk_i"]["bits"]
        cells = list(self._cells.values())
        nets = (bit for net in module["netnames"].values() for bit in net["bits"])
        self._new_bits = count(max(bit for bit in nets if isinstance(bit, int)) + 1)
        movable = [cell for cell in cells if cell["type"] in DELAYS]
        movable += cells_that_feed_no_loop(cells, self._clock)
        self._drivers = {bit: cell for cell in movable for bit in bits_of(cell, "output")}
        self._made: dict[tuple[Bit, int], Bit] = {}

        # When each value is ready, as if the stages followed each other with no gap.
        inputs = {bit: list(bits_of(cell, "input")) for bit, cell in self._drivers.items()}
        self._arrivals: dict[Bit, float] = {}
        for bit in TopologicalSorter(inputs).static_order():
            if cell := self._drivers.get(bit):
                self._arrivals[bit] = self._arrival_from(cell)

    def _arrival_from(self, cell: Cell) -> float:
        if delays := DELAYS.get(cell["type"]):
            inputs = ((cell["connections"][port][0], delay) for port, delay in delays.items())
            return max(self._arrivals.get(bit, 0) + delay for bit, delay in inputs)
        # A register stays in its inputs' stage, and what follows it has a whole clock again.
        return STAGE_DELAY * max(map(self.stage_of, bits_of(cell, "input")))

    def stage_of(self, bit: Bit) -> int:
        return int(self._arrivals.get(bit, 0) // STAGE_DELAY)

    def in_stage(self, bit: Bit, stage: int) -> Bit:
        """A net that has the bit's value so many clocks later."""
        if stage == 0 or isinstance(bit, str) or bit in self._clock:
            return bit
        if (bit, stage) not in self._made:
            late = self._made[bit, stage] = next(self._new_bits)
            is_worked_out_here = stage == self.stage_of(bit)
            make = self._copy_of_driver if is_worked_out_here else self._register
            self._cells[f"$pipeline${late}"] = make(bit, stage, late)
        return self._made[bit, stage]

    def _copy_of_driver(self, bit: Bit, stage: int, late: Bit) -> Cell:
        """The original stays, since the design's registers may need it too."""
        cell = self._drivers[bit]
        connections = {
            port: [late if each == bit else self.in_stage(each, stage) for each in bits]
            for port, bits in cell["connections"].items()
        }
        return {**cell, "connections": connections}

    def _register(self, bit: Bit, stage: int, late: Bit) -> Cell:
        return {
            "type": "SB_DFF",
            "port_directions": {"C": "input", "D": "input", "Q": "output"},
            "connections": {"C": self._clock, "D": [self.in_stage(bit, stage - 1)], "Q": [late]},
        }


def delay_outputs(module: dict[str, Any]) -> int:
    """Returns by how many clocks."""
    pipeline = Pipeline(module)
    outputs = {name: e for name, e in module["ports"].items() if e["direction"] == "output"}
    stages = max(pipeline.stage_of(bit) for port in outputs.values() for bit in port["bits"])
    for name, port in outputs.items():
        port["bits"] = [pipeline.in_stage(bit, stages) for bit in port["bits"]]
        module["netnames"][name]["bits"] = port["bits"]
    return stages
