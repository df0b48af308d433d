"""The first step of `./run bitstream --design`: reads, wires and measures it as the viewer does.

    python -m builder.for_board FOLDER PATH... [the wiring options of ./run view]

It writes these into FOLDER, and scripts/flow/design.py goes on from them:

    design.sv       the design and its wrappers, with `wired_design` on top
    memory-N.txt    the files that it loads
    facts.json      its raster, and the real names of the files that design.sv names
"""

import json
import re
import subprocess
import sys
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from builder import DesignError, tools
from builder.compiler import Built, Compiler
from builder.design import Design, Reader
from builder.elaboration import Place
from builder.options import parse_arguments, request_of
from builder.parts.clocks import MOST_CLOCKS
from builder.ports import CLOCKS, LAMPS, RESETS
from builder.preprocess import LINE
from builder.program import exit_with
from builder.scratch import Scratch
from builder.syntax import string_literals_in
from builder.tools import say
from builder.wiring import Wiring
from builder.wrapper import PADS, controls_of, wrapper

FRAMES_TO_CHECK = 2
# Monitors take a raster that is a little off, and many lab projects have one.
LINE_CLOCKS = range(784, 817)
LINES = range(515, 536)
WIRED_DESIGN = """
// Written by ./run bitstream. rtl/boards/design/design_shell.sv uses it.
module wired_design (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        locked_i,
    input  wire [15:0] pads_i,
    input  wire [2:0]  pmod_i,
    output wire        vsync_o,
    output wire [11:0] rgb_o,
    output wire        audio_o
);
  wire [15:0] pins;
  view_top view_top (
      {clocks},
      .view_power_up(1'b0), .view_look(1'b0), .view_locked(locked_i),
      .view_controls({controls}),
      .view_pmod(pmod_i), .view_ps2(2'b11), .view_serial(1'b1), .view_bank(8'd0), .view_pins(pins)
  );
  assign audio_o = pins[15];
  assign vsync_o = pins[13];
  assign rgb_o   = pins[11:0];
endmodule
"""
LEFT_OUT = {
    "switches": "its switches stay off (--set gives them a value)",
    "ps2_clock": "its PS/2 keyboard is not connected",
    "serial_in": "its serial port is not connected",
    "serial_out": "its serial port is not connected",
    **dict.fromkeys(LAMPS, "its LEDs and digits are not connected"),
}


@dataclass(frozen=True)
class Raster:
    """As sim/view/main.cpp reports it."""

    width: int
    height: int
    line_clocks: int
    lines: int
    clocks_per_pixel: float
    vsync_at: int  # the clock of its first edge, counted from the first pixel
    vsync_level: bool  # after that edge
    is_translated: bool  # False for VHDL whose translation GHDL's simulator has found wrong


def places_in_vhdl(design: Design, reader: Reader) -> dict[str, Place]:
    """A translation has no lines for its ports, so each is looked for in the source."""
    places = {}
    for name in (each.name for each in design.signals if each.direction != "INSIDE"):
        source = reader.vhdl.source_of(design.places[name].path, design.top)
        text = source.read_text(errors="replace")
        if found := re.search(rf"(?i)\b{re.escape(name)}\b[\w\s,]*:\s*(in|out|buffer)", text):
            places[name] = Place(source, text.count("\n", 0, found.start()) + 1)
    return places


def place_of(role: str, design: Design, wiring: Wiring) -> str:
    """Where its port is declared, or else the top's first."""
    names = (*sorted(wiring.names_of(role)), *design.places)
    return str(next(filter(None, map(design.places.get, names)), design.top))


def check_can_be_built(design: Design, built: Built) -> None:
    wiring = built.wiring
    if built.is_simulated:
        raise DesignError("GHDL cannot synthesize this VHDL, as the first line above says")
    if wiring.missing:
        raise DesignError(
            f"{place_of('clock', design, wiring)}: {design.top} has no {wiring.missing[0]}, and "
            "only a design with a picture can be built"
        )
    if "sram_data" in wiring.roles:
        raise DesignError(
            f"{place_of('sram_data', design, wiring)}: {design.top} uses an SRAM, and the board "
            "gives it none; keep that data in an array"
        )
    if len(built.clocks) > 1:
        raise DesignError(
            f"{place_of('clock', design, wiring)}: {design.top} runs on {len(built.clocks)} "
            "clocks, and the board gives it only the pixel clock, 25.2 MHz; run all on that one"
        )


def measure(compiler: Compiler, built: Built, size: str | None) -> Raster:
    report = compiler.scratch.folder / "raster.json"
    command = [str(tools.FOLDER / "viewer"), f"--library={built.library}", f"--raster={report}"]
    command += [f"--frames={FRAMES_TO_CHECK}", *[f"--size={size}"] * bool(size)]
    if built.is_translated:
        check = compiler.build_check()
        if isinstance(check, Path):
            command.append(f"--simulated={check}")
        else:
            say(check)
    if subprocess.run(command, stdin=subprocess.DEVNULL, check=False).returncode != 0:
        raise DesignError("the viewer cannot show this design, so it is not built")
    raster = Raster(**json.loads(report.read_text()))
    if built.is_translated and not raster.is_translated:
        raise DesignError("GHDL's synthesis gets this VHDL wrong, so the board would too")
    return raster


def check_raster(raster: Raster, design: Design, wiring: Wiring) -> None:
    syncs = place_of("hsync" if "hsync" in wiring.roles else "x", design, wiring)
    if (raster.width, raster.height) != (640, 480):
        raise DesignError(
            f"{syncs}: the picture is {raster.width} x {raster.height}, and the board sends only "
            "640 x 480"
        )
    if raster.clocks_per_pixel != 1:
        raise DesignError(
            f"{place_of('clock', design, wiring)}: a pixel lasts {raster.clocks_per_pixel:.3g} "
            f"clocks, so {design.top} needs a clock of about {25 * raster.clocks_per_pixel:.3g} "
            "MHz. The board gives it the pixel clock, 25.2 MHz: make a pixel on each clock, or "
            "choose the module below the divider with --top"
        )
    if raster.line_clocks not in LINE_CLOCKS or raster.lines not in LINES:
        raise DesignError(
            f"{syncs}: a line lasts {raster.line_clocks} clocks and a frame {raster.lines} lines, "
            "which is too far from 640 x 480's 800 and 525"
        )


def controls_from_pads(wiring: Wiring) -> str:
    """The wrapper's view_controls, as Wiring::levels_for() makes them in the viewer."""
    sources = {role: f"pads_i[{bit}]" for bit, role in enumerate(PADS)}
    sources |= dict.fromkeys(RESETS, "rst_i")
    wired = {
        wiring.roles[role].lstrip("!"): sources[role] for role in sources.keys() & wiring.roles
    }
    off = "1'b0"
    levels = ["!" * is_low + wired.get(each, off) for each, is_low in controls_of(wiring).items()]
    return f"64'({{{', '.join([off, *reversed(levels)])}}})"


def plain_memory_file(path: Path) -> str:
    """Only its numbers and addresses. The viewer has read it, so it has no faults."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    text = re.sub(r"(//|#)[^\n]*|/\*.*?\*/", " ", text, flags=re.DOTALL)
    return "".join(f"{word}\n" for word in re.sub(r"(?i)[xz?]", "0", text).split())


def with_strings_replaced(text: str, new: dict[str, str]) -> str:
    """The keys are the strings' values, whatever escapes they are written with."""
    strings = list(string_literals_in(text)) if new else []
    if lacking := new.keys() - {value for value, _ in strings}:
        raise DesignError(f"the file name {min(lacking)} is made of parts; write it as one string")
    for value, written in dict.fromkeys(strings):
        if value in new:
            text = text.replace(written, f'"{new[value]}"')
    return text


def with_lent_names(text: str, scratch: Scratch) -> str:
    """Yosys would rewrite a path, to start from the folder that it runs in."""

    def lent(directive: re.Match[str]) -> str:
        is_path = Path(name := directive[2]).is_file()
        return directive[1] + (scratch.name_for(Path(name)) if is_path else name) + directive[3]

    return LINE.sub(lent, text)


def write_design(folder: Path, design: Design, wiring: Wiring, scratch: Scratch) -> None:
    text = with_lent_names(design.text, scratch) + '\n`line 1 "wrappers" 0\n'
    clocks = dict.fromkeys(CLOCKS, 0)
    text += wrapper(design.top, design.parameters, wiring, clocks, has_panel=False)
    text += WIRED_DESIGN.format(
        clocks=", ".join(f".view_clk{number}(clk_i)" for number in range(MOST_CLOCKS)),
        controls=controls_from_pads(wiring),
    )
    names = {name: f"memory-{number}.txt" for number, name in enumerate(design.memory_files)}
    for name, path in design.memory_files.items():
        (folder / names[name]).write_text(plain_memory_file(path))
    (folder / "design.sv").write_text(with_strings_replaced(text, names))


def prepare(folder: Path, arguments: list[str], scratch: Scratch) -> None:
    options = parse_arguments(arguments, "./run bitstream BOARD --design")
    request = request_of(options)
    compiler = Compiler(request, scratch)
    built = compiler.build()
    say(
        re.sub(
            r" on the (fast|plain) engine.*", " is wired as in the viewer", built.summary, count=1
        )
    )
    with scratch.real_names_in_errors():
        reader = Reader(replace(request, for_synthesis=True), scratch, set())
        design = reader.read()
    if reader.top_is_vhdl:
        design = replace(design, places=places_in_vhdl(design, reader))
    check_can_be_built(design, built)
    raster = measure(compiler, built, options.size)
    check_raster(raster, design, built.wiring)
    if notes := dict.fromkeys(LEFT_OUT[role] for role in built.wiring.roles if role in LEFT_OUT):
        say(f"on the board, {'; '.join(notes)}")
    write_design(folder, design, built.wiring, scratch)
    syncs = place_of("hsync", design, built.wiring)
    facts = {"raster": vars(raster), "syncs": syncs, "real_names": scratch.real_names}
    (folder / "facts.json").write_text(json.dumps(facts, indent=2))


if __name__ == "__main__":
    exit_with(partial(prepare, Path(sys.argv[1]), sys.argv[2:]))
