"""Writes the module that gives any design the pins of sim/view/design.hpp.

Each button, switch and reset flips one input by a bit of view_controls. Which is which, and how it
rests, is only in the bench file. So what a trial run finds of them needs no second build.
"""

import re

from builder.bits import Port, names_in
from builder.parts.clocks import MOST_CLOCKS
from builder.ports import BUTTONS, BUTTONS_2, CLOCKS, DIGITS, RESETS
from builder.sram import sram_model
from builder.wiring import BY_OPTION, Wiring

PADS = (*BUTTONS, *BUTTONS_2)
TEMPLATE = """// Written by ./run view.
module view_top (
    input  wire        {clocks},
    input  wire        view_power_up,
    input  wire        view_look,
    input  wire        view_locked,
    input  wire [63:0] view_controls,
    input  wire [2:0]  view_pmod,
    input  wire [1:0]  view_ps2,
    input  wire        view_serial,
    input  wire [7:0]  view_bank,
    output wire [15:0] view_pins,
    output reg  [63:0] view_segments,
    output reg  [31:0] view_leds,
    output reg  [7:0]  view_selected,
    output reg  [63:0] view_levels,
    output reg  [1:0]  view_ps2_lines
);
{beam}
{signals}
  always_comb begin
{drives}
  end

  \\{top} {parameters} view_design ({connections});

{outputs}
endmodule
"""
# For a design that takes its syncs from outside.
BEAM = """  logic [9:0] view_x = 0, view_y = 0;
  always_ff @(posedge view_clk0) begin
    view_x <= view_x == 799 ? 0 : view_x + 1;
    if (view_x == 799) view_y <= view_y == 524 ? 0 : view_y + 1;
  end
"""
# The other inputs' levels when they are active, and the opposite.
SOURCES = {
    "enable": ("1'b1", "1'b0"),
    "pmod": ("view_pmod", "~view_pmod"),
    "hsync_in": ("view_x < 640", "view_x >= 640"),
    "vsync_in": ("view_y < 480", "view_y >= 480"),
    "serial_in": ("view_serial", "!view_serial"),
    "ps2_clock": ("view_ps2[0]", "!view_ps2[0]"),
    "ps2_data": ("view_ps2[1]", "!view_ps2[1]"),
}


def controls_of(wiring: Wiring) -> dict[str, bool]:
    """Whether each is active low, in the order of their bits. That order is only by name."""
    wired = [*wiring.row("switches"), *(wiring.roles.get(role, "") for role in (*PADS, *RESETS))]
    return dict(sorted({each.lstrip("!"): each.startswith("!") for each in wired if each}.items()))


def concatenation(row: list[str], when_low: bool = False) -> str:
    """A place with nothing on it is 0."""
    bits = [f"{'!' * when_low}({bit})" if bit else "1'b0" for bit in reversed(row)]
    return f"{{{', '.join(bits)}}}" if bits else "1'b0"


def colour(name: str, roles: dict[str, str]) -> str:
    """Four bits from any number. Repeating them keeps white white."""
    whole = roles.get(name, roles.get("rgb", "1'b0"))
    bits = f"$bits({whole})"
    width, lowest = bits, "0"
    if name not in roles:
        # Equal thirds, but 8 bits are 3 + 3 + 2, and 16 are 5 + 6 + 5. Fewer than 3 are grey.
        blue = f"({bits} / 3)"
        green = f"({blue} + ({bits} == 8 || {bits} == 16))"
        red = f"({blue} + ({bits} == 8))"
        share = {"red": red, "green": green, "blue": blue}[name]
        width = f"({bits} < 3 ? 1 : {share})"
        lowest = {"red": f"({blue} + {green})", "green": blue, "blue": "0"}[name]
    return (
        f"  wire [{width}-1:0] view_{name}_bits = {whole} >> {lowest};\n"
        f"  wire [3:0] view_{name} = {{4{{view_{name}_bits}}}} >> 4 * {width} - 4;"
    )


def pins_of(wiring: Wiring) -> list[str]:
    roles = wiring.roles
    # With no syncs, the first column and the first line serve for them.
    syncs = [
        roles.get(sync) or (f"({roles[place]}) == 0" if place in roles else "1'b0")
        for sync, place in (("vsync", "y"), ("hsync", "x"))
    ]
    flags = [roles.get("audio", "1'b0"), roles.get("serial_out") or roles.get("de", "1'b1"), *syncs]
    joined_flags = ", ".join(f"|({each})" for each in flags)
    return [
        *(colour(name, roles) for name in ("red", "green", "blue")),
        f"  assign view_pins = {{{joined_flags}, view_red, view_green, view_blue}};",
    ]


def slow_outputs_of(wiring: Wiring) -> list[str]:
    digits = (wiring.row(role) or wiring.row("segments") for role in DIGITS)
    segments = [bit for row in digits for bit in (row + [""] * 8)[:8]]
    selected = [wiring.row(role) or wiring.row("segments") for role in DIGITS]
    lines = (wiring.roles.get(role, "1'b1") for role in ("ps2_clock", "ps2_data"))
    values = {
        "segments": concatenation(segments, when_low=True),
        "leds": concatenation(wiring.row("leds")),
        "selected": concatenation(["1'b1" if row else "" for row in selected]),
        "levels": concatenation([f"|({target})" for target in controls_of(wiring)]),
        "ps2_lines": concatenation([*lines]),
    }
    if "anodes" in wiring.roles:
        values["selected"] = concatenation(wiring.row("anodes"), when_low=True)
    assignments = (f"    view_{name} <= {value};" for name, value in values.items())
    return ["  always @(posedge view_look or negedge view_look) begin", *assignments, "  end"]


def declaration(signal: Port, is_pulled_up: bool) -> str:
    kind = "logic" if signal.direction == "IN" else "tri1" if is_pulled_up else "wire"
    value = f"= view_design.\\{signal.name} " if signal.direction == "INSIDE" else ""
    return f"  {kind} [{signal.msb}:{signal.lsb}] \\{signal.name} {value};"


def with_escapes(text: str, signals: list[Port]) -> str:
    """The backslash lets a Verilog design's port have the name of a SystemVerilog keyword."""
    names = {each.name for each in signals} - {"assign", "wire", "end"}
    return re.sub(r"(?<![\w.'$\\])\w+", lambda w: f"\\{w[0]} " if w[0] in names else w[0], text)


def wrapper(
    top: str,
    parameters: dict[str, str],
    wiring: Wiring,
    clocks: dict[str, int],
    all_outputs: list[str] | None = None,
    has_panel: bool = True,
    clock_count: int = 1,
) -> str:
    """`clocks` has the number for each clock's role. A trial run's pins are `all_outputs`.

    `clock_count` includes the PLLs' outputs.
    """
    roles = wiring.roles
    used = wiring.names_of(*roles)
    signals = [each for each in wiring.signals if each.direction != "INSIDE" or each.name in used]
    ports = [each for each in signals if each.direction != "INSIDE"]
    sources = SOURCES | {
        role: (f"view_clk{clocks[role]}", f"!view_clk{clocks[role]}") for role in CLOCKS
    }
    driven = {
        roles[role].lstrip("!"): levels[roles[role].startswith("!")]
        for role, levels in sources.items()
        if role in roles
    }
    # A whole clock is connected directly, so that Verilator sees it as the top's.
    direct = {e.name: driven.pop(e.name) for e in ports if "view_clk" in driven.get(e.name, "")}
    # The keyboard only pulls a line low, as the design may do that too.
    both_ways = {e.name for e in ports if e.direction == "INOUT"}
    both_ways &= wiring.names_of("ps2_clock", "ps2_data")
    pulls = {e: driven.pop(e) for e in list(driven) if not both_ways.isdisjoint(names_in(e))}

    # Where these overlap, the later one wins.
    drives = [
        (f"\\{e.name} ", "'0") for e in signals if e.direction == "IN" and e.name not in direct
    ]
    drives += [(bit, "1'b1") for bit in wiring.pulled_up]
    drives += [*wiring.constants.items(), *driven.items()]
    asked = (role for role in (*PADS, *RESETS) if wiring.reasons.get(role) == BY_OPTION)
    drives += [(roles[role].lstrip("!"), "'0") for role in asked if role in roles]
    drives += [(e, f"{e} ^ view_controls[{bit}]") for bit, e in enumerate(controls_of(wiring))]

    outputs = pins_of(wiring)
    if all_outputs:
        outputs = [f"  assign view_pins = {concatenation(all_outputs)} >> 16 * view_bank;"]
    outputs += slow_outputs_of(wiring) if has_panel else []
    outputs += sram_model(roles, clock_count)
    outputs += [f"  assign {line} = {level} ? 1'bz : 1'b0;" for line, level in pulls.items()]

    connections = {port.name: direct.get(port.name, f"\\{port.name} ") for port in ports}
    values = ", ".join(f".{name}({value})" for name, value in parameters.items())
    return TEMPLATE.format(
        top=top,
        clocks=", ".join(f"view_clk{number}" for number in range(MOST_CLOCKS)),
        parameters=f"#({values})" if values else "",
        beam=BEAM if roles.keys() & {"hsync_in", "vsync_in"} else "",
        signals="\n".join(
            declaration(e, e.name in both_ways) for e in signals if e.name not in direct
        ),
        drives=with_escapes("\n".join(f"    {e} = {level};" for e, level in drives), signals),
        connections=", ".join(f".\\{name} ({signal})" for name, signal in connections.items()),
        outputs=with_escapes("\n".join(outputs), signals),
    )
