"""The clocks that the viewer makes for PLLs' outputs.

No model could make a faster clock from a slower one, as the design has no delays. So each output is
one more input of the wrapper, and the engine gives it its edges at the true rate.
"""

import math
from dataclasses import dataclass, field
from fractions import Fraction

from builder import DesignError
from builder.parts.model import Cell, Model, Pin, vector

MOST_CLOCKS = 8  # as view_top.sv has. Number 0 is the board's.
# The signal in VHDL. Bit 0 says that the PLLs have locked, and each other is that clock.
VHDL_LINES = "work.view_clocks.lines"


@dataclass(frozen=True)
class Rate:
    ratio: Fraction  # to its source
    source_mhz: Fraction = Fraction(0)  # if the part says what it is given
    is_free: bool = False  # its source is not the board's first clock


@dataclass
class Clocks:
    rates: list[Rate] = field(default_factory=lambda: [Rate(Fraction(1))])

    def number_of(self, rate: Rate) -> int:
        if rate not in self.rates[1:]:
            self.rates.append(rate)
        if len(self.rates) > MOST_CLOCKS:
            raise DesignError(f"the design has more than the viewer's {MOST_CLOCKS} clocks")
        return self.rates.index(rate, 1)

    @property
    def stated_mhz(self) -> Fraction:
        """Of the board's clock, as the first PLL has it. 0 if none says."""
        return next(filter(None, (each.source_mhz for each in self.rates)), Fraction(0))

    def as_lines(self) -> Model:
        """A part that gives the bits of VHDL_LINES."""
        clocks = [f"`VIEW(view_clk{n})" for n in reversed(range(1, len(self.rates)))]
        bits = ["1'b1"] * (MOST_CLOCKS - len(self.rates)) + [*clocks, "`VIEW(view_locked)"]
        return Model({}, {"lines": vector(MOST_CLOCKS)}, [f"assign lines = {{{', '.join(bits)}}};"])

    def in_mhz(self, board: Fraction) -> list[Fraction]:
        """A PLL is taken to be on the board's clock, unless it expects what another PLL gives."""
        made = [each.ratio * (each.source_mhz or board) for each in self.rates[1:]]

        def source_of(rate: Rate) -> Fraction:
            if rate.is_free:
                return rate.source_mhz
            near = (
                mhz for mhz in (board, *made) if math.isclose(mhz, rate.source_mhz, rel_tol=0.01)
            )
            return next(near, board)

        return [each.ratio * source_of(each) for each in self.rates]


def half_periods(mhz: list[Fraction]) -> list[int]:
    """The smallest whole numbers that are in the right ratios, to a part in 10^12."""
    periods = [max(mhz) / each for each in mhz]
    unit = min(math.lcm(*(each.denominator for each in periods)), 10**12)
    return [round(each * unit) for each in periods]


@dataclass
class Pll:
    ratios: dict[str, Fraction | list[Fraction]]  # by output. A list is a bus, from bit 0.
    source_mhz: Fraction = Fraction(0)
    reset: str = ""  # after a `!` if it is active low
    locked: str = "locked"
    inverted: tuple[str, ...] = ()
    is_free: bool = False

    def model(self, cell: Cell, clocks: Clocks) -> Model:
        """Its clocks go on during its reset. Only `locked` shows that."""
        model = Model({}, {}, [])
        vhdl = []
        for port in (each for each in cell.ports if each in self.ratios):
            given = self.ratios[port]
            is_bus = isinstance(given, list)
            ratios = given if isinstance(given, list) else [given]
            numbers = [clocks.number_of(Rate(e, self.source_mhz, self.is_free)) for e in ratios]
            model.outputs[port] = Pin(len(numbers), is_bus)
            is_inverted = port in self.inverted
            # From one concatenation, Verilator can see which clock a bit of the bus is.
            bits = ", ".join(f"`VIEW(view_clk{number})" for number in reversed(numbers))
            model.verilog.append(f"assign {port} = {'~' * is_inverted}{{{bits}}};")
            for index, number in enumerate(numbers):
                target = f"{port}({index})" if is_bus else port
                vhdl.append(f"{target} <= {'not ' * is_inverted}{VHDL_LINES}({number});")
        model.vhdl = vhdl
        add_lock(model, cell, self.locked, self.reset)
        return model


def add_lock(model: Model, cell: Cell, locked: str, reset: str = "") -> None:
    """It locks only after a while, since many designs have no other reset."""
    if locked not in cell.ports or model.vhdl is None:
        return
    model.outputs[locked] = Pin()
    in_verilog, in_vhdl = "`VIEW(view_locked)", f"{VHDL_LINES}(0)"
    if (port := reset.lstrip("!")) in cell.ports:
        model.inputs[port] = Pin()
        is_active_high = port == reset
        in_verilog += f" && {'!' * is_active_high}{port}"
        in_vhdl += f" and {'not ' * is_active_high}{port}"
    model.verilog.append(f"assign {locked} = {in_verilog};")
    model.vhdl.append(f"{locked} <= {in_vhdl};")
