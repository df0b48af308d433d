"""Writes the module that gives any design the pins of sim/view/design.hpp."""

from builder.ports import BUTTONS, BUTTONS_2, FURTHER_CLOCKS, Port
from builder.wiring import Wiring

TEMPLATE = """// Written by ./run view.
module view_top (
    input  wire        view_clk,
    input  wire        view_power_up,
    input  wire        view_rst,
    input  wire        view_rst_n,
    input  wire [15:0] view_buttons,
    input  wire [15:0] view_switches,
    input  wire [2:0]  view_pmod,
    output wire [15:0] view_pins
);
{beam}
{signals}
  always_comb begin
{drives}
  end

  \\{top} {parameters} view_design ({connections});

{colours}
  assign view_pins = {{|({audio}), |({de}), |({vsync}), |({hsync}),
                      view_red, view_green, view_blue}};
endmodule
"""
# For a design that takes its syncs from outside.
BEAM = """  logic [9:0] view_x = 0, view_y = 0;
  always_ff @(posedge view_clk) begin
    view_x <= view_x == 799 ? 0 : view_x + 1;
    if (view_x == 799) view_y <= view_y == 524 ? 0 : view_y + 1;
  end
"""
# Each input's level when it is active, and the opposite.
SOURCES = {
    **dict.fromkeys(("clock", *FURTHER_CLOCKS), ("view_clk", "!view_clk")),
    "reset": ("view_rst", "view_rst_n"),
    "enable": ("1'b1", "1'b0"),
    "pmod": ("view_pmod", "~view_pmod"),
    "hsync_in": ("view_x < 640", "view_x >= 640"),
    "vsync_in": ("view_y < 480", "view_y >= 480"),
    **{
        name: (f"view_buttons[{bit}]", f"!view_buttons[{bit}]")
        for bit, name in enumerate((*BUTTONS, *BUTTONS_2))
    },
}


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


def declaration(signal: Port) -> str:
    """The backslash lets a Verilog design's port have the name of a SystemVerilog keyword."""
    kind = "logic" if signal.direction == "IN" else "wire"
    value = f"= view_design.\\{signal.name} " if signal.direction == "INSIDE" else ""
    return f"  {kind} [{signal.msb}:{signal.lsb}] \\{signal.name} {value};"


def wrapper(top: str, parameters: dict[str, str], wiring: Wiring) -> str:
    roles = wiring.roles
    driven = {
        roles[role].lstrip("!"): levels[roles[role].startswith("!")]
        for role, levels in SOURCES.items()
        if role in roles
    }
    # A whole port is connected directly, so that Verilator sees a clock or a reset as the top's.
    ports = [each for each in wiring.signals if each.direction != "INSIDE"]
    direct = {port.name: driven.pop(port.name) for port in ports if port.name in driven}
    others = [each for each in wiring.signals if each.name not in direct]

    # Where these overlap, the later one wins.
    drives = [(f"\\{each.name} ", "'0") for each in others if each.direction == "IN"]
    drives += [*wiring.constants.items(), *driven.items()]
    if (switches := roles.get("switches", "").lstrip("!")) and switches not in direct:
        flips = "~view_switches" if roles["switches"].startswith("!") else "view_switches"
        drives.append((switches, f"{switches} ^ {flips}"))

    connections = {port.name: direct.get(port.name, f"\\{port.name} ") for port in ports}
    values = ", ".join(f".{name}({value})" for name, value in parameters.items())
    return TEMPLATE.format(
        top=top,
        parameters=f"#({values})" if values else "",
        beam=BEAM if roles.keys() & {"hsync_in", "vsync_in"} else "",
        signals="\n".join(map(declaration, others)),
        drives="\n".join(f"    {target} = {level};" for target, level in drives),
        connections=", ".join(f".\\{name} ({signal})" for name, signal in connections.items()),
        colours="\n".join(colour(name, roles) for name in ("red", "green", "blue")),
        audio=roles.get("audio", "1'b0"),
        de=roles.get("de", "1'b1"),
        # With no syncs, the first column and the first line serve for them.
        hsync=roles.get("hsync") or f"({roles['x']}) == 0",
        vsync=roles.get("vsync") or f"({roles['y']}) == 0",
    )
