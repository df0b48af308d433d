"""The makers' buffers, clock switches and clock dividers."""

from collections.abc import Callable
from fractions import Fraction

from builder.parts.model import Cell, Model, Pin

# The ports of those that people connect by position.
ORDERS = {"bufgce": ("o", "ce", "i"), "bufgmux": ("o", "i0", "i1", "s")}
USUAL_ORDER = ("o", "i")


def wire(output: str, source: str) -> Model:
    statements = [f"assign {output} = {source};"], [f"{output} <= {source};"]
    return Model({source: Pin()}, {output: Pin()}, *statements)


def gate(_: Cell) -> Model:
    """The enable is taken while the clock is low, so that no pulse is cut short."""
    statements = [
        "reg is_open = 0;",
        "always @(negedge i) is_open <= ce;",
        "assign o = i & is_open;",
    ]
    return Model({"i": Pin(), "ce": Pin(rest=1)}, {"o": Pin()}, statements)


def switch(_: Cell) -> Model:
    inputs = dict.fromkeys(("i0", "i1", "s"), Pin())
    return Model(inputs, {"o": Pin()}, ["assign o = s ? i1 : i0;"])


def divider(output: str, source: str, ratio: Fraction) -> Model:
    """A ratio such as 3.5 comes as cycles of 3 and 4 in turn."""
    if ratio < 2:
        return wire(output, source)
    whole, step = ratio.numerator, ratio.denominator
    statements = [
        "reg [7:0] phase = 0;",
        "reg level = 0;",
        f"always @(posedge {source}) begin",
        f"  phase <= phase + {step} >= {whole} ? phase + {step} - {whole} : phase + {step};",
        f"  level <= phase < {whole // 2};",
        "end",
        f"assign {output} = level;",
    ]
    return Model({source: Pin()}, {output: Pin()}, statements)


def regional_buffer(cell: Cell) -> Model:
    is_bypassed = cell.word("bufr_divide", "BYPASS") == "BYPASS"
    return divider("o", "i", Fraction(1) if is_bypassed else cell.divisor("bufr_divide"))


# By a pattern for the part's name in lower case.
BUFFERS: dict[str, Callable[[Cell], Model]] = {
    "buf[gh]?|bufgp|bufio|ibufg?(ds)?|obuf": lambda _: wire("o", "i"),
    "sb_gb": lambda _: wire("global_buffer_output", "user_signal_to_global_buffer"),
    "altclkctrl": lambda _: wire("outclk", "inclk"),
    "buf[gh]ce": gate,
    "bufgmux(_ctrl)?": switch,
    "bufr": regional_buffer,
    "bufgce_div": lambda cell: divider("o", "i", cell.divisor("bufgce_divide")),
    "clkdiv": lambda cell: divider("clkout", "hclkin", cell.divisor("div_mode", 2)),
    "clkdivf": lambda cell: divider("cdivx", "clki", cell.divisor("div", 2)),
}
