"""The makers' buffers, pins, clock switches and clock dividers."""

from collections.abc import Callable
from fractions import Fraction

from builder.parts.model import Cell, Model, Pin

# The ports of those that people connect by position.
ORDERS = {"bufgce": ("o", "ce", "i"), "bufgmux": ("o", "i0", "i1", "s")}
USUAL_ORDER = ("o", "i")
# An iCE40 pin's ways out: the high four bits of its PIN_TYPE. The low two are for the way in.
REGISTERED, PLAIN, REGISTERED_AND_INVERTED = 0b0101, 0b0110, 0b0111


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


def ice40_pin(cell: Cell) -> Model | None:
    """None if it goes both ways, or at double rate."""
    way_out, way_in = divmod(int(cell.number("pin_type")), 4)
    if way_out == 0:
        source, output, clock = "package_pin", "d_in_0", "input_clk"
    elif way_out in (PLAIN, REGISTERED, REGISTERED_AND_INVERTED):
        source, output, clock = "d_out_0", "package_pin", "output_clk"
    else:
        return None
    if way_out == PLAIN or (way_out == 0 and way_in & 1):
        return wire(output, source)
    edge = "negedge" if cell.number("neg_trigger") else "posedge"
    sign = "!" * (way_out == REGISTERED_AND_INVERTED)
    statements = [
        "reg level = 0;",
        f"always @({edge} {clock}) if (clock_enable) level <= {sign}{source};",
        f"assign {output} = level;",
    ]
    inputs = {source: Pin(), clock: Pin(), "clock_enable": Pin(rest=1)}
    return Model(inputs, {output: Pin()}, statements)


# By a pattern for the part's name in lower case.
BUFFERS: dict[str, Callable[[Cell], Model | None]] = {
    "buf[gh]?|bufgp|bufio|ibufg?(ds)?|obuf": lambda _: wire("o", "i"),
    "sb_gb": lambda _: wire("global_buffer_output", "user_signal_to_global_buffer"),
    "sb_io": ice40_pin,
    "lcell": lambda _: wire("out", "in"),
    "altclkctrl": lambda _: wire("outclk", "inclk"),
    "buf[gh]ce": gate,
    "bufgmux(_ctrl)?": switch,
    "bufr": regional_buffer,
    "bufgce_div": lambda cell: divider("o", "i", cell.divisor("bufgce_divide")),
    "clkdiv": lambda cell: divider("clkout", "hclkin", cell.divisor("div_mode", 2)),
    "clkdivf": lambda cell: divider("cdivx", "clki", cell.divisor("div", 2)),
}
