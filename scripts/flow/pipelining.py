"""Puts registers into the logic that leads to a design's outputs, as an iCE40 is slow.

Many designs work out each pixel's colour from the beam's place within one clock. Nothing in the
design depends on that colour, so it may as well come some clocks later, if vsync and the sound are
just as late. The design's own registers, and the logic between them, stay as they are.

It works on the design's netlist of look-up tables and carry cells, in Yosys's JSON.
"""

from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import count
from typing import Any

Cell = dict[str, Any]
Bit = int | str  # a net's number, or a constant such as "0"
# Roughly, with the wire that leads to it, in ns. A pixel clock has 39.
DELAYS = {"SB_LUT4": 3.5, "SB_CARRY": 0.3}
STAGE_DELAY = 25


def bits_of(cell: Cell, direction: str) -> Iterator[Bit]:
    for port, bits in cell["connections"].items():
        if cell["port_directions"][port] == direction:
            yield from bits


class Pipeline:
    """Logic in stage N works on what the design's registers held N clocks ago."""

    def __init__(self, module: dict[str, Any]) -> None:
        self._cells: dict[str, Cell] = module["cells"]
        self._clock = module["ports"]["clk_i"]["bits"]
        nets = (bit for net in module["netnames"].values() for bit in net["bits"])
        self._new_bits = count(max(bit for bit in nets if isinstance(bit, int)) + 1)
        logic = [cell for cell in self._cells.values() if cell["type"] in DELAYS]
        self._drivers = {bit: cell for cell in logic for bit in bits_of(cell, "output")}

        inputs = {bit: list(bits_of(cell, "input")) for bit, cell in self._drivers.items()}
        self._arrivals: dict[Bit, float] = {}
        for bit in TopologicalSorter(inputs).static_order():
            if cell := self._drivers.get(bit):
                latest = max(self._arrivals.get(each, 0) for each in inputs[bit])
                self._arrivals[bit] = latest + DELAYS[cell["type"]]
        self._made: dict[tuple[Bit, int], Bit] = {}

    def stage_of(self, bit: Bit) -> int:
        return int(self._arrivals.get(bit, 0) // STAGE_DELAY)

    def in_stage(self, bit: Bit, stage: int) -> Bit:
        """A net that has the bit's value so many clocks later."""
        if stage == 0 or isinstance(bit, str):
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
        return cell | {"connections": connections}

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
