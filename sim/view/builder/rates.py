"""Works out how fast each of a wired design's clocks runs."""

import re
from dataclasses import dataclass
from fractions import Fraction

from builder.design import Design
from builder.parts.clocks import Rate
from builder.ports import CLOCKS
from builder.wiring import Wiring

# For want of better knowledge.
VGA_MHZ = Fraction("25.2")
BOARD_MHZ = Fraction(50)


@dataclass(frozen=True)
class Rates:
    numbers: dict[str, int]  # of the viewer's clock for each role
    mhz: list[Fraction]  # by number
    are_known: bool


def mhz_in_name(name: str) -> Fraction:
    """As in CLOCK_50 or clk100mhz. 0 if it has none."""
    last = re.findall(r"\d+", name.partition("[")[0])[-1:]
    return Fraction(last[0]) if last and 10 <= int(last[0]) <= 500 else Fraction(0)


def rates_of(design: Design, wiring: Wiring) -> Rates:
    """Further clock inputs run with the first, unless their pins or names give other rates."""

    def mhz_of(role: str) -> Fraction:
        port = wiring.roles.get(role, "").lstrip("!")
        by_pin = design.pinned.mhz_at(port) if design.pinned else None
        return by_pin or mhz_in_name(port)

    clocks = design.clocks
    first = mhz_of("clock") or clocks.stated_mhz
    numbers = dict.fromkeys(CLOCKS, 0)
    for role in CLOCKS[1:]:
        if first and mhz_of(role) not in (0, first):
            numbers[role] = clocks.number_of(Rate(Fraction(1), mhz_of(role), is_free=True))
    usual = BOARD_MHZ if wiring.missing else VGA_MHZ
    return Rates(numbers, clocks.in_mhz(first or usual), bool(first))
