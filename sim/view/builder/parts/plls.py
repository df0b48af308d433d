"""The ratio of each output of the makers' PLLs, from their settings. Phases are left out."""

from collections.abc import Callable
from fractions import Fraction

from builder.parts.clocks import Pll
from builder.parts.model import Cell

ONE = Fraction(1)


def mhz_of(period: Fraction, units_in_a_microsecond: int = 1000) -> Fraction:
    return units_in_a_microsecond / period if period else period


def mmcm(cell: Cell) -> Pll:
    """AMD's MMCMs and PLLs. A setting that can have a fraction ends in _F."""

    def setting(name: str, default: int) -> Fraction:
        return cell.divisor(f"{name}_f" if f"{name}_f" in cell.settings else name, default)

    is_spartan = cell.kind.lower().startswith("pll_")
    feedback = 1 / cell.divisor("divclk_divide")
    oscillator = setting("clkfbout_mult", 1 if is_spartan else 5) * feedback
    ratios = {f"clkout{n}": oscillator / setting(f"clkout{n}_divide", 1) for n in range(7)}
    opposites = {f"{port}b": ratio for port, ratio in ratios.items()}
    source = mhz_of(cell.number("clkin1_period") or cell.number("clkin_period"))
    return Pll({**ratios, **opposites, "clkfbout": feedback}, source, "rst", inverted=(*opposites,))


def dcm(cell: Cell) -> Pll:
    """That of AMD's Spartans."""
    made = cell.divisor("clkfx_multiply", 4) / cell.divisor("clkfx_divide")
    ratios = dict.fromkeys(("clk0", "clk90", "clk180", "clk270"), ONE)
    ratios |= {"clk2x": 2 * ONE, "clk2x180": 2 * ONE, "clkfx": made, "clkfx180": made}
    ratios["clkdv"] = 1 / cell.divisor("clkdv_divide", 2)
    halving = 2 if cell.is_on("clkin_divide_by_2") else 1
    return Pll(
        {port: ratio / halving for port, ratio in ratios.items()},
        mhz_of(cell.number("clkin_period")),
        "rst",
        inverted=("clk180", "clk270", "clk2x180", "clkfx180"),
    )


def altpll_ratio(cell: Cell, output: int) -> Fraction:
    return cell.divisor(f"clk{output}_multiply_by") / cell.divisor(f"clk{output}_divide_by")


def altpll(cell: Cell) -> Pll:
    ratios = [altpll_ratio(cell, n) for n in range(cell.count("width_clock", 6))]
    return Pll({"clk": ratios}, mhz_of(cell.number("inclk0_input_frequency"), 10**6), "areset")


def altera_pll(cell: Cell) -> Pll:
    source = cell.divisor("reference_clock_frequency", 50)
    outputs = range(cell.count("number_of_clocks"))
    ratios = [cell.divisor(f"output_clock_frequency{n}", 0) / source for n in outputs]
    return Pll({"outclk": ratios}, source, "rst")


def ice40_pll(cell: Cell) -> Pll:
    made = (cell.number("divf") + 1) / (cell.number("divr") + 1)
    if cell.word("feedback_path", "SIMPLE") == "SIMPLE":
        made /= 2 ** int(cell.number("divq"))
    ratios: dict[str, Fraction | list[Fraction]] = {}
    for side, setting in {"": "", "a": "_porta", "b": "_portb"}.items():
        ratio = made / 2 if cell.word(f"pllout_select{setting}") == "GENCLK_HALF" else made
        if side == "a" and cell.kind.upper() == "SB_PLL40_2_PAD":
            ratio = ONE
        ratios |= dict.fromkeys((f"plloutcore{side}", f"plloutglobal{side}"), ratio)
    return Pll(ratios, reset="!resetb", locked="lock")


def ice40_oscillator(cell: Cell) -> Pll:
    halvings = {"0B01": 1, "0B10": 2, "0B11": 3}.get(cell.word("clkhf_div"), 0)
    return Pll({"clkhf": ONE / 2**halvings}, Fraction(48), is_free=True)


def ecp5_pll(cell: Cell) -> Pll:
    divisors = {f"clk{n}": cell.divisor(f"clk{n}_div", 8) for n in ("op", "os", "os2", "os3")}
    fed_back = cell.word("feedbk_path", "CLKOP").replace("INT_", "CLK").lower()
    oscillator = cell.divisor("clkfb_div") * divisors.get(fed_back, 1) / cell.divisor("clki_div")
    ratios = {port: oscillator / each for port, each in divisors.items()}
    return Pll({**ratios}, reset="rst", locked="lock")


def gowin_pll(cell: Cell) -> Pll:
    made = (cell.number("fbdiv_sel") + 1) / (cell.number("idiv_sel") + 1)
    divided = {"clkoutd": made / cell.divisor("dyn_sdiv_sel", 2), "clkoutd3": made / 3}
    return Pll({"clkout": made, "clkoutp": made, **divided}, cell.number("fclkin"), "reset", "lock")


# By a pattern for the part's name in lower case.
PLLS: dict[str, Callable[[Cell], Pll]] = {
    r"(mmcm|pll)(e\d)?_(base|adv)": mmcm,
    r"dcm(_sp|_clkgen|_base)?": dcm,
    "altpll": altpll,
    "altera_pll": altera_pll,
    r"sb_pll40_\w+": ice40_pll,
    "sb_hfosc": ice40_oscillator,
    "sb_lfosc": lambda _: Pll({"clklf": Fraction(1)}, Fraction(1, 100), is_free=True),
    "ehxplll": ecp5_pll,
    "rpll|pllvr": gowin_pll,
}
