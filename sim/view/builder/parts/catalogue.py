"""Says which of the makers' parts are known, and makes the model of each."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from builder.memory_files import find_file
from builder.parts import amd, buffers, fifos, gates, intel, plls
from builder.parts.clocks import Clocks, Pll
from builder.parts.contents import read_contents
from builder.parts.flip_flops import FLIP_FLOPS
from builder.parts.model import Cell, Model
from builder.parts.wizards import WIZARD, as_wire
from builder.project import Project
from builder.scratch import Scratch

T = TypeVar("T")
MEMORIES: dict[str, Callable[[Cell, amd.ReadContents], amd.Generated]] = {
    "blk_mem_gen": amd.block_memory,
    "dist_mem_gen": amd.distributed_memory,
}
# Those that need only their own instance, by a pattern for the name in lower case.
SMALL_PARTS: dict[str, Callable[[Cell], Model | None]] = {
    **buffers.BUFFERS,
    **{name: each.model for name, each in FLIP_FLOPS.items()},
    gates.GATE.pattern: gates.gate,
    "[sd]cfifo": fifos.intel_fifo,
}
# Quartus keeps a wizard's settings in the comments of each file that it writes.
QUARTUS_SETTING = re.compile(rb'Retrieval info: CONSTANT: (\w+) \w+ "(.*)"')


def entry_for(kind: str, table: dict[str, T]) -> T | None:
    return next((each for name, each in table.items() if re.fullmatch(name, kind.lower())), None)


class Catalogue:
    def __init__(self, project: Project, scratch: Scratch, watched: set[Path]) -> None:
        self._project = project
        self._scratch = scratch
        self._watched = watched
        self._cores: dict[str, tuple[Path, str, dict[str, str]] | None] = {}
        self.clocks = Clocks()
        self.ready: dict[str, Model] = {}  # for VHDL, by the name of the module that it asks for
        self.notes: list[str] = []

    def knows(self, kind: str) -> bool:
        if entry_for(kind, plls.PLLS) or entry_for(kind, SMALL_PARTS):
            return True
        if kind in self.ready or kind.lower() == "altsyncram" or WIZARD.fullmatch(kind):
            return True
        core = self._core(kind)
        return core is not None and core[1] in ("clk_wiz", "fifo_generator", *MEMORIES)

    def order_of_ports(self, cell: Cell) -> tuple[str, ...]:
        """For an instance that connects them by position. Empty if that is not known."""
        if entry_for(cell.kind, buffers.BUFFERS):
            return buffers.ORDERS.get(cell.kind.lower(), buffers.USUAL_ORDER)
        if not (core := self._core(cell.kind)):
            return ()
        _, generator, settings = core
        cell = replace(cell, settings=settings)
        if generator in MEMORIES:
            return tuple(MEMORIES[generator](cell, lambda *_: {})[1])
        if generator == "fifo_generator":
            raise cell.refusal("the viewer needs a FIFO's ports by their names")
        return amd.clock_wizard(cell)[1]

    def model_of(self, cell: Cell) -> Model | None:
        """None if its ports are not understood."""
        model = self.ready.get(cell.kind) or self._make(cell)
        if model and model.note:
            self.notes.append(model.note)
        return model if model and model.outputs.keys() & set(cell.ports) else None

    def _make(self, cell: Cell) -> Model | None:
        if pll := entry_for(cell.kind, plls.PLLS):
            return pll(cell).model(cell, self.clocks)
        if small_part := entry_for(cell.kind, SMALL_PARTS):
            return small_part(cell)
        if cell.kind.lower() == "altsyncram":
            return self._memory(intel.altsyncram(cell, partial(self._contents, cell, cell.path)))
        if core := self._core(cell.kind):
            path, generator, settings = core
            cell = replace(cell, settings=settings)
            if generator in MEMORIES:
                return self._memory(MEMORIES[generator](cell, partial(self._contents, cell, path)))
            if generator == "fifo_generator":
                return fifos.amd_fifo(cell)
            return amd.clock_wizard(cell)[0].model(cell, self.clocks)
        wizard = self._quartus_wizard(cell)
        return wizard.model(cell, self.clocks) if wizard else as_wire(cell)

    def _core(self, kind: str) -> tuple[Path, str, dict[str, str]] | None:
        """The .xci file of that name, its generator and its settings."""
        if kind not in self._cores:
            paths = self._project.files_named(kind, (".xci",))[:1]
            self._watched.update(paths)
            self._cores[kind] = (paths[0], *amd.read_xci(paths[0])) if paths else None
        return self._cores[kind]

    def _quartus_wizard(self, cell: Cell) -> Pll | None:
        """People often keep only a PLL's empty shell."""
        shells = (folder / f"{cell.kind}_bb.v" for folder in self._project.folders)
        if not (shell := next(filter(Path.is_file, shells), None)):
            return None
        self._watched.add(shell)
        found = QUARTUS_SETTING.findall(shell.read_bytes())
        settings = {name.decode().lower(): value.decode("latin-1") for name, value in found}
        if "clk0_divide_by" not in settings:
            return None
        cell = replace(cell, settings=settings)
        ratios = {f"c{n}": plls.altpll_ratio(cell, n) for n in range(5)}
        return replace(plls.altpll(cell), ratios={**ratios})

    def _contents(self, cell: Cell, reader: Path, name: str, width: int) -> dict[int, int]:
        path = find_file(name, reader, self._project, self._watched)
        if path is None:
            self.notes.append(
                f"{cell.path}:{cell.line}: warning: the memory file {name} is not found, so "
                f"{cell.kind} is empty; try -I FOLDER"
            )
        return read_contents(path, width) if path else {}

    def _memory(self, generated: amd.Generated) -> Model:
        memory, pins, outputs = generated
        return Model(
            {name: pin for name, pin in pins.items() if name not in outputs},
            {name: pin for name, pin in pins.items() if name in outputs},
            memory.verilog(self._scratch),
        )
