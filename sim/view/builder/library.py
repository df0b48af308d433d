"""Has Verilator and the C++ compiler make a shared library of a wired design."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from builder.bench_file import bench_file
from builder.design import Design
from builder.engine import Engine, engine_for
from builder.parts.clocks import half_periods
from builder.ports import RESETS
from builder.rates import Rates, rates_of
from builder.request import Request
from builder.scratch import Scratch
from builder.tools import FOLDER, ROOT, run, tool
from builder.wiring import Wiring
from builder.wrapper import PADS, wrapper

PINS_IN_BANK = 16
# The viewer has loaded the standard libraries and Verilator's, so the linker need not read them.
LINKING = (
    ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-nodefaultlibs", "-lgcc"]
)


@dataclass(frozen=True)
class Library:
    path: Path
    engine: Engine
    rates: Rates

    def describe(self, design: Design, wiring: Wiring, **more: int) -> None:
        """Writes the bench file."""
        mhz = {number: self.rates.mhz[number] for number in self.engine.edges or [0]}
        more |= {"has_clock": bool(self.engine.edges), "knows_rates": self.rates.are_known}
        text = bench_file(design, wiring, mhz, **more)
        Path(f"{self.path}.bench").write_text(text, errors="surrogateescape")


class LibraryMaker:
    def __init__(self, request: Request, scratch: Scratch) -> None:
        self._request = request
        self._scratch = scratch
        self._count = 0  # a library is loaded only once under each name
        self._last: tuple[Design, str, Library] | None = None

    def make(self, design: Design, wiring: Wiring, all_outputs: list[str] | None = None) -> Library:
        """With `all_outputs`, it is one for the trial run that finds the video."""
        rates = rates_of(design, wiring)
        text = wrapper(
            design.top,
            design.parameters,
            wiring,
            rates.numbers,
            all_outputs,
            clock_count=len(rates.mhz),
        )
        if self._last and self._last[0] is design and self._last[1] == text:
            library = self._last[2]
        else:
            engine = self._choose_engine(self._verilate(design, text), wiring)
            # A trace reads every clock of the wrapper's, also those that the design does not have.
            engine.edges = {n: each for n, each in engine.edges.items() if n < len(rates.mhz)}
            self._count += 1
            library = Library(self._scratch.folder / f"design-{self._count}.so", engine, rates)
            # Beside GHDL's simulator, the speed of the rest hardly matters.
            self._compile(design, library, ["-O1"] if design.simulations or all_outputs else [])
            self._last = design, text, library
        library.describe(design, wiring, banks=-(-len(all_outputs or []) // PINS_IN_BANK))
        return library

    def _verilate(self, design: Design, wrapper_text: str) -> str:
        top = self._scratch.folder / "view_top.sv"
        top.write_text(wrapper_text)
        options = ["--top-module", "view_top", "-O3", "--x-assign", "fast", "--x-initial", "fast"]
        options += ["--no-assert"]  # later Verilators would stop at a `unique case` with no match
        options += ["--timescale-override", "1ps/1ps", *["--trace-fst"] * self._request.trace]
        settings = {
            "VERILATOR": tool("verilator"),
            "NAME": "Vdesign",
            "FOLDER": self._scratch.folder,
            "START_IN": ".",
            "DIRECT_EDGES": "ON",
            "LATER_EVENTS": "ON",
            "LENIENT": "ON",
            "ARGUMENTS": ";".join([*options, *design.verilator_arguments, str(top)]),
        }
        definitions = [f"-D{name}={value}" for name, value in settings.items()]
        command = [tool("cmake"), *definitions, "-P", str(ROOT / "cmake/RunVerilator.cmake")]
        run(command, "if the error is in view_top.sv, check what --port, --set and -G were given")
        code = (self._scratch.folder / "Vdesign__all.cpp").read_text(errors="replace")
        return code.partition("auto Vdesign___024root___fire(")[0]

    def _choose_engine(self, code: str, wiring: Wiring) -> Engine:
        engine = engine_for(code, wiring.names_of(*PADS, *RESETS, "switches"))
        if self._request.trace:
            engine.reason = "a trace needs it"
        elif self._request.plain:
            engine.reason = "you asked"
        elif not int(tool("fast_engine")):
            engine.reason = "this Verilator has no other"
        return engine

    def _compile(self, design: Design, library: Library, options: list[str]) -> None:
        macros = engine_macros(library) | design_macros(design)
        macros["REAL_NAMES"] = in_cpp(self._scratch.real_names)
        header = self._scratch.folder / "design_macros.hpp"
        header.write_text("".join(f"#define {name} {value}\n" for name, value in macros.items()))
        command = [tool("compiler"), "-shared", *tool("design_options").split(";"), *options]
        command += ["-DWITH_TRACE"] * self._request.trace
        command += ["-include", str(header), f"-I{self._scratch.folder}"]
        command += [str(ROOT / "sim/view/verilated_design.cpp"), "-o", str(library.path), *LINKING]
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


# These two give the macros that sim/view/verilated_design.cpp asks for.
def engine_macros(library: Library) -> dict[str, str]:
    engine = library.engine
    edges = engine.edges or {0: [0, 0]}
    mhz = [library.rates.mhz[number] for number in edges]
    halves = half_periods(mhz)
    clocks = (
        f"{{{number}, {half}ULL, {rise}ULL, {fall}ULL}}"
        for (number, (rise, fall)), half in zip(edges.items(), halves, strict=True)
    )
    return {
        "CLOCKS": ", ".join(clocks),
        "PICOSECONDS": str(float(500_000 / mhz[0] / halves[0])),
        "IS_FAST": in_cpp(not engine.reason),
        "LATER_TRIGGERS": f"{engine.later}ULL",
    }


def design_macros(design: Design) -> dict[str, str]:
    return {
        "OWN_FOLDER": in_cpp(FOLDER / "written" / re.sub(r"\W", "_", design.top)),
        "MEMORY_FILES": in_cpp(design.memory_files),
        "HAS_HOST_CALLS": in_cpp(bool(design.late_warnings or design.simulations)),
        "LATE_WARNINGS": in_cpp(design.late_warnings),
        "SIMULATIONS": in_cpp(design.simulations),
    }
