"""A clock wizard whose files are missing, so that only its name and its ports are known."""

import re

from builder.parts.clocks import add_lock
from builder.parts.model import Cell, Model, Pin

WIZARD = re.compile(r"(?i).*(pll|mmcm|dcm|cl(oc)?k_?(wiz|gen)).*")
# Their ports, in lower case and with no underscores.
CLOCK_IN = re.compile(
    r"(ref|reference|in|sys)(clk|clock)0?i?|(clk|clock)(i|in|in1|in0|\d+m(hz)?)?|i|packagepin"
)
CLOCK_OUT = re.compile(
    r"(out)?(clk|clock)(out|o|fbout|fx|dv|2x|0|\d+m)\w*|outclk\d*|pllout\w*|outcore|outglobal|c\d|o"
    r"|\w*(vga|pix)\w*|clk\d*"
)
LOCKED = re.compile(r"\w*(?<!c)lock(ed)?\w?")
NO_CLOCK = re.compile(r"\w*(rst|reset|clr)\w*")


def plain(name: str) -> str:
    return name.lower().replace("_", "")


def kinds_of_ports(names: tuple[str, ...]) -> dict[str, str]:
    """What each port is: "in", "out", "locked" or nothing."""
    inputs = [name for name in names if CLOCK_IN.fullmatch(plain(name))]
    # In such a pair as inclk and clk, or clk_in and clk_25, the one that says so is the input.
    source = max(inputs, key=lambda name: "in" in name.lower(), default=None)

    def kind(name: str) -> str:
        if name == source:
            return "in"
        if LOCKED.fullmatch(plain(name)):
            return "locked"
        is_clock = CLOCK_OUT.fullmatch(plain(name)) or re.match("clk|clock", plain(name))
        return "out" if is_clock and not re.search(r"(in\d?|fb)$", plain(name)) else ""

    return {name: kind(name) for name in names}


def names_for(signals: list[str], outer_ports: tuple[str, ...]) -> tuple[str, ...]:
    """For ports that are connected by position. The input is the clock from outside the module."""

    def name(place: int, signal: str) -> str:
        if not signal.isidentifier() or NO_CLOCK.fullmatch(plain(signal)):
            return f"other{place}"
        if LOCKED.fullmatch(plain(signal)):
            return "locked"
        return "clk_in" if signal in outer_ports else f"clk_out{place}"

    return tuple(name(place, signal) for place, signal in enumerate(signals))


def as_wire(cell: Cell) -> Model | None:
    """None if its ports are not understood."""
    kinds = kinds_of_ports(cell.ports)
    source = next((port for port, kind in kinds.items() if kind == "in"), None)
    outputs = [port for port, kind in kinds.items() if kind == "out"]
    if not source or not outputs or len(kinds) < len(cell.ports):
        return None
    model = Model(
        {source: Pin()},
        dict.fromkeys(outputs, Pin()),
        [f"assign {port} = {source};" for port in outputs],
        [f"{port} <= {source};" for port in outputs],
        f"warning: no file has the settings of {cell.kind}, so it has become a wire: each of its "
        "clocks is the one that it is given",
    )
    for port in (port for port, kind in kinds.items() if kind == "locked"):
        add_lock(model, cell, port)
    return model
