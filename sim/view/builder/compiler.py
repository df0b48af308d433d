"""Turns a project into a shared library for the viewer."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from builder.design import Design, read_design
from builder.engine import Engine, engine_for
from builder.outputs import check_not_read
from builder.request import Request
from builder.tools import FOLDER, ROOT, run, tool
from builder.wiring import Wiring, wire
from builder.wrapper import wrapper

# Where each pin is in a VgaPins of sim/devices/vga_monitor.hpp. A colour's highest bit is given.
PIN_BITS = {"hsync": 12, "vsync": 13, "red": 11, "green": 7, "blue": 3}


@dataclass(frozen=True)
class Built:
    library: Path
    summary: str


@dataclass
class Compiler:
    request: Request
    scratch: Path
    outputs: dict[str, Path] = field(default_factory=dict)  # by option
    # All that the builds have read or have looked for.
    watched: set[Path] = field(default_factory=set)
    _builds: int = 0

    def build(self) -> Built:
        try:
            design = read_design(self.request, self.scratch, self.watched)
        finally:
            check_not_read(self.outputs, self.watched)
        wiring = wire(design, self.request)
        engine = self._choose_engine(self._verilate(design, wiring))
        self._builds += 1  # a library is loaded only once under each name
        library = self.scratch / f"design-{self._builds}.so"
        self._compile(macros_for(design, wiring, engine), library)
        lines = [f"{design.top} on the {engine}", str(wiring), *design.notes]
        return Built(library, "\n  ".join(lines))

    def _verilate(self, design: Design, wiring: Wiring) -> str:
        top = self.scratch / "view_top.sv"
        top.write_text(wrapper(design.top, design.parameters, wiring))
        options = ["--top-module", "view_top", "-O3", "--x-assign", "fast", "--x-initial", "fast"]
        options += ["--no-assert"]  # later Verilators would stop at a `unique case` with no match
        options += ["--timescale-override", "1ps/1ps", *["--trace-fst"] * self.request.trace]
        settings = {
            "VERILATOR": tool("verilator"),
            "NAME": "Vdesign",
            "FOLDER": self.scratch,
            "START_IN": Path.cwd(),
            "DIRECT_EDGES": "ON",
            "LENIENT": "ON",
            "ARGUMENTS": ";".join([*options, *design.verilator_arguments, str(top)]),
        }
        definitions = [f"-D{name}={value}" for name, value in settings.items()]
        command = [tool("cmake"), *definitions, "-P", str(ROOT / "cmake/RunVerilator.cmake")]
        run(command, "if the error is in view_top.sv, check what --port, --set and -G were given")
        code = (self.scratch / "Vdesign__all.cpp").read_text(errors="replace")
        return code.partition("auto Vdesign___024root___fire(")[0]

    def _choose_engine(self, code: str) -> Engine:
        if self.request.trace:
            return Engine(0, "a trace needs it")
        if self.request.plain:
            return Engine(0, "you asked")
        if not int(tool("fast_engine")):
            return Engine(0, "this Verilator has no other")
        return engine_for(code)

    def _compile(self, macros: dict[str, str], library: Path) -> None:
        command = [tool("compiler"), "-shared", *tool("design_options").split(";")]
        command += ["-DWITH_TRACE"] * self.request.trace
        command += [f"-D{name}={value}" for name, value in macros.items()]
        command += [f"-I{self.scratch}", f"-I{ROOT / 'sim'}"]
        command += [str(ROOT / "sim/view/verilated_design.cpp"), "-o", str(library)]
        run(command, "the C++ that Verilator wrote does not compile; try --plain")


def in_cpp(value: object) -> str:
    """A string, a number or a truth value is written in C++ as it is in JSON."""
    return json.dumps(str(value) if isinstance(value, Path) else value, ensure_ascii=False)


def macros_for(design: Design, wiring: Wiring, engine: Engine) -> dict[str, str]:
    """Those that sim/view/verilated_design.cpp asks for."""
    pins = []
    for role, highest in PIN_BITS.items():
        parts = wiring.roles.get(role, "").strip("{}").split(", ")
        pins += [
            f"{{{1 << highest - i}, {in_cpp(each)}}}" for i, each in enumerate(parts[:4]) if each
        ]
    fields = {
        "has_reset": in_cpp("reset" in wiring.roles),
        "has_own_syncs": in_cpp(wiring.has_own_syncs),
        "pin_names": "{" + ", ".join(pins) + "}",
        "advice": in_cpp(wiring.advice),
    }
    files = design.memory_files.items()
    return {
        "FAST_TRIGGERS": f"{engine.triggers}ULL",
        "WIRING": ", ".join(f".{name} = {value}" for name, value in fields.items()),
        "OWN_FOLDER": in_cpp(FOLDER / "written" / re.sub(r"\W", "_", design.top)),
        "MEMORY_FILES": ", ".join(f"{{{in_cpp(name)}, {in_cpp(path)}}}" for name, path in files),
    }
