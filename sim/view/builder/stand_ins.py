"""Modules that take the place of the makers' clock primitives, which Verilator does not have.

The monitor does not mind how fast a clock is, so a PLL can be a wire from its input to its outputs.
"""

import re

from pyslang.syntax import SyntaxKind

from builder.syntax import Node, nodes_in

# AMD, Intel, Lattice and Gowin: PLLs, the wizards' wrappers for them, and clock buffers.
CLOCK_MAKER = re.compile(r"(?i).*(pll|mmcm|dcm|cl(oc)?k_?(wiz|gen)).*|i?bufg?|sb_gb|altclkctrl")
# Their ports, in lower case and with no underscores.
CLOCK_IN = re.compile(
    r"(ref|reference|in|sys)(clk|clock)0?i?|(clk|clock)(i|in|in1|in0|\d+m(hz)?)?|i"
    r"|packagepin|usersignaltoglobalbuffer"
)
CLOCK_OUT = re.compile(
    r"(out)?(clk|clock)(out|o|fbout|fx|dv|2x|0|\d+m)\w*|outclk\d*|pllout\w*|outcore|outglobal|c\d|o"
    r"|globalbufferoutput|\w*(vga|pix)\w*|clk\d*"
)
LOCKED = re.compile(r"\w*(?<!c)lock(ed)?\w?")
NO_CLOCK = re.compile(r"\w*(rst|reset|clr)\w*")

TEMPLATE = """module {name} ({ports});
  reg [3:0] view_age = 0;  // it locks after a while, as many designs have no other reset
  always @(posedge {source}) if (view_age != 15) view_age <= view_age + 1;
{outputs}
endmodule
"""
NOTE = "{name} has become a wire, so each of its clocks is the one that it is given"


def plain(name: str) -> str:
    return name.lower().replace("_", "")


def named_ports(names: list[str]) -> dict[str, str]:
    """What each port is: "in", "out", "locked" or nothing."""
    inputs = [name for name in names if CLOCK_IN.fullmatch(plain(name))]
    # In such a pair as inclk and clk, or clk_in and clk_25, the one that says so is the input.
    source = max(inputs, key=lambda name: "in" in name.lower(), default=None)

    def kind(name: str) -> str:
        if name == source:
            return "in"
        if LOCKED.fullmatch(plain(name)):
            return "locked"
        return "out" if CLOCK_OUT.fullmatch(plain(name)) else ""

    return {name: kind(name) for name in names}


def ordered_ports(signals: list[str], outer_ports: tuple[str, ...]) -> dict[str, str]:
    """With no names to go by, the input is the clock that comes from outside the module."""

    def kind(signal: str) -> str:
        if not signal.isidentifier() or NO_CLOCK.fullmatch(plain(signal)):
            return ""
        if LOCKED.fullmatch(plain(signal)):
            return "locked"
        return "in" if signal in outer_ports else "out"

    return {f"port_{i}": kind(signal) for i, signal in enumerate(signals)}


def stand_in(name: str, instance: Node, outer_ports: tuple[str, ...]) -> str | None:
    """A module with the ports that `instance` connects, or None if they are not understood."""
    named = nodes_in(instance, SyntaxKind.NamedPortConnection)
    ordered = nodes_in(instance, SyntaxKind.OrderedPortConnection, SyntaxKind.EmptyPortConnection)
    if named:
        kinds = named_ports([each.name.valueText for each in named])
    else:
        kinds = ordered_ports([str(each).strip() for each in ordered], outer_ports)
    sources = [port for port, kind in kinds.items() if kind == "in"]
    if len(sources) != 1 or "out" not in kinds.values():
        return None

    values = {"out": sources[0], "locked": "view_age == 15"}
    outputs = {port: values[kind] for port, kind in kinds.items() if kind in values}
    return TEMPLATE.format(
        name=name,
        ports=", ".join(
            f"{'output' if port in outputs else 'input'} wire {port}" for port in kinds
        ),
        source=sources[0],
        outputs="\n".join(f"  assign {port} = {value};" for port, value in outputs.items()),
    )
