"""Turns a project into a shared library for the viewer."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from builder import DesignError
from builder.design import Design, Reader
from builder.engine import Engine, engine_for
from builder.outputs import check_not_read
from builder.request import Request
from builder.scratch import Scratch
from builder.tools import FOLDER, ROOT, does_not_build, run, tool
from builder.vhdl.simulation import CannotSimulate
from builder.wiring import Wiring, wire
from builder.wrapper import wrapper

# Where each pin is in a VgaPins of sim/devices/vga_monitor.hpp. A colour's highest bit is given.
PIN_BITS = {"hsync": 12, "vsync": 13, "red": 11, "green": 7, "blue": 3}


@dataclass(frozen=True)
class Built:
    library: Path
    summary: str
    is_simulated: bool = False  # its VHDL runs in GHDL's simulator
    is_translated: bool = False  # its VHDL has become Verilog, which that simulator is to check


@dataclass
class Compiler:
    request: Request
    scratch: Scratch
    outputs: dict[str, Path] = field(default_factory=dict)  # by option
    # All that the builds have read or have looked for.
    watched: set[Path] = field(default_factory=set)
    _builds: int = 0
    _last: tuple[Reader, Wiring] | None = None

    def build(self) -> Built:
        with self.scratch.real_names_in_errors():
            try:
                reader = Reader(self.request, self.scratch, self.watched)
                design = reader.read()
            finally:
                check_not_read(self.outputs, self.watched)
            wiring = wire(design, self.request)
            self._last = reader, wiring
            refusal = reader.vhdl.refusal
            if refusal:
                try:
                    library = self._build_simulated()
                except CannotSimulate as error:
                    advice = f"nor can GHDL's simulator show it, as {error}"
                    raise does_not_build("\n".join([*design.notes, refusal]), advice) from None
                how = f"in GHDL's simulator, which is slow, as its synthesis stops at {refusal}"
            else:
                library, engine = self._build(design, wiring, reader.vhdl.is_used)
                how = f"on the {engine}"
        summary = "\n  ".join([f"{design.top} {how}", str(wiring), *design.notes])
        is_translated = reader.vhdl.is_used and not refusal
        return Built(library, self.scratch.with_real_names(summary), bool(refusal), is_translated)

    def build_check(self) -> Path | str:
        """The last build again, with its VHDL in GHDL's simulator. Or else a warning."""
        try:
            return self._build_simulated()
        except (CannotSimulate, DesignError, OSError) as error:
            cause = self.scratch.with_real_names(str(error))
            return f"warning: GHDL's simulator cannot check this picture, as {cause}"

    def _build_simulated(self) -> Path:
        assert self._last
        reader, wiring = self._last
        inside = [each for each in wiring.signals if each.direction == "INSIDE"]
        if reader.top_is_vhdl and inside:
            raise CannotSimulate(f"{inside[0].name} is no port")
        reader.vhdl.use_simulator()
        return self._build(reader.read(), wiring, is_translated=False)[0]

    def _build(self, design: Design, wiring: Wiring, is_translated: bool) -> tuple[Path, Engine]:
        engine = self._choose_engine(self._verilate(design, wiring))
        self._builds += 1  # a library is loaded only once under each name
        library = self.scratch.folder / f"design-{self._builds}.so"
        macros = macros_for(design, wiring, engine, is_translated)
        macros["REAL_NAMES"] = in_cpp(self.scratch.real_names)
        # Beside GHDL's simulator, the speed of the rest hardly matters.
        self._compile(macros, library, ["-O1"] if design.simulations else [])
        return library, engine

    def _verilate(self, design: Design, wiring: Wiring) -> str:
        top = self.scratch.folder / "view_top.sv"
        top.write_text(wrapper(design.top, design.parameters, wiring))
        options = ["--top-module", "view_top", "-O3", "--x-assign", "fast", "--x-initial", "fast"]
        options += ["--no-assert"]  # later Verilators would stop at a `unique case` with no match
        options += ["-DVIEW_POWER_UP=view_top.view_power_up"]  # see like_a_board.py
        options += ["--timescale-override", "1ps/1ps", *["--trace-fst"] * self.request.trace]
        settings = {
            "VERILATOR": tool("verilator"),
            "NAME": "Vdesign",
            "FOLDER": self.scratch.folder,
            "START_IN": ".",
            "DIRECT_EDGES": "ON",
            "LENIENT": "ON",
            "ARGUMENTS": ";".join([*options, *design.verilator_arguments, str(top)]),
        }
        definitions = [f"-D{name}={value}" for name, value in settings.items()]
        command = [tool("cmake"), *definitions, "-P", str(ROOT / "cmake/RunVerilator.cmake")]
        run(command, "if the error is in view_top.sv, check what --port, --set and -G were given")
        code = (self.scratch.folder / "Vdesign__all.cpp").read_text(errors="replace")
        return code.partition("auto Vdesign___024root___fire(")[0]

    def _choose_engine(self, code: str) -> Engine:
        if self.request.trace:
            return Engine(0, "a trace needs it")
        if self.request.plain:
            return Engine(0, "you asked")
        if not int(tool("fast_engine")):
            return Engine(0, "this Verilator has no other")
        return engine_for(code)

    def _compile(self, macros: dict[str, str], library: Path, options: list[str]) -> None:
        command = [tool("compiler"), "-shared", *tool("design_options").split(";"), *options]
        command += ["-DWITH_TRACE"] * self.request.trace
        header = self.scratch.folder / "design_macros.hpp"
        header.write_text("".join(f"#define {name} {value}\n" for name, value in macros.items()))
        command += ["-include", str(header)]
        command += [f"-I{self.scratch.folder}"]
        command += [str(ROOT / "sim/view/verilated_design.cpp"), "-o", str(library)]
        # The viewer has loaded the standard libraries, so the linker need not read them.
        command += ["-nodefaultlibs", "-lgcc"]
        run(command, "the C++ that Verilator wrote does not compile; try --plain")


def in_cpp(value: object) -> str:
    """A list or a dictionary comes without its outer braces. A string keeps every byte."""
    if isinstance(value, dict):
        return ", ".join(f"{{{in_cpp(key)}, {in_cpp(each)}}}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(in_cpp, value))
    if isinstance(value, bool):
        return str(value).lower()
    text = re.sub(rb'[^ -~]|["\\?]', lambda byte: b"\\%03o" % byte[0][0], os.fsencode(str(value)))
    return f'"{text.decode()}"'


def macros_for(
    design: Design, wiring: Wiring, engine: Engine, is_translated: bool
) -> dict[str, str]:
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
        "is_translated": in_cpp(is_translated),
        "pin_names": "{" + ", ".join(pins) + "}",
        "advice": in_cpp(wiring.advice),
    }
    return {
        "FAST_TRIGGERS": f"{engine.triggers}ULL",
        "WIRING": ", ".join(fields.values()),
        "OWN_FOLDER": in_cpp(FOLDER / "written" / re.sub(r"\W", "_", design.top)),
        "MEMORY_FILES": in_cpp(design.memory_files),
        "HAS_HOST_CALLS": in_cpp(bool(design.late_warnings or design.simulations)),
        "LATE_WARNINGS": in_cpp(design.late_warnings),
        "SIMULATIONS": in_cpp(design.simulations),
    }
