"""What an instance says of a maker's part, and what a model of that part is."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from builder import DesignError


@dataclass(frozen=True)
class Cell:
    """One instance. The names of its settings and ports are in lower case."""

    kind: str
    path: Path
    line: int
    ports: tuple[str, ...]  # that are connected
    settings: dict[str, str] = field(default_factory=dict)

    def refusal(self, words: str) -> DesignError:
        return DesignError(f"{self.path}:{self.line}: {self.kind}: {words}")

    def word(self, name: str, default: str = "") -> str:
        return self.settings.get(name, default).upper()

    def is_on(self, name: str) -> bool:
        return self.word(name) == "TRUE"

    def number(self, name: str, default: float = 0) -> Fraction:
        """It may have a unit, as in "25.175 MHz"."""
        text = self.settings.get(name, str(default))
        match = re.fullmatch(r"\s*(\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)\s*(?:MHz)?", text)
        if not match:
            raise self.refusal(f"{name} is {text}, and the viewer needs a plain number")
        return Fraction(match[1]).limit_denominator(1_000_000)

    def divisor(self, name: str, default: float = 1) -> Fraction:
        if number := self.number(name, default):
            return number
        raise self.refusal(f"{name} must be more than 0")

    def count(self, name: str, default: int = 1) -> int:
        return int(self.divisor(name, default))


@dataclass(frozen=True)
class Pin:
    width: int = 1
    is_vector: bool = False  # VHDL tells one of a single bit from a bit
    rest: int = 0  # the level of each bit of an input that is not connected


def vector(width: int, rest: int = 0) -> Pin:
    return Pin(width, True, rest)


@dataclass
class Model:
    """It has only the ports that matter. Its statements know them by their names in lower case."""

    inputs: dict[str, Pin]
    outputs: dict[str, Pin]
    verilog: list[str]
    vhdl: list[str] | None = None  # for GHDL's simulator, if the part can be had there
    note: str = ""
