"""A role's expression as a row of single bits, and back. In a row, bit 0 comes first.

A bit may follow a `!`. An empty string is a place with nothing on it, which is written as a 0.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from pyslang.parsing import TokenKind

from builder.syntax import words_in

TERM = re.compile(r"([!~]?)(\w+)(?:\[(-?\d+)(?::(-?\d+))?\])?")


@dataclass(frozen=True)
class Port:
    name: str
    direction: str  # IN, OUT, INOUT, or INSIDE for a signal of the top's that is no port
    msb: int = 0
    lsb: int = 0

    @property
    def width(self) -> int:
        return abs(self.msb - self.lsb) + 1

    def bits(self, ends: tuple[int, int] | None = None) -> list[str]:
        """From the right."""
        left, right = ends or (self.msb, self.lsb)
        indexes = range(right, left + 1) if left >= right else range(right, left - 1, -1)
        return [self.name] if self.width == 1 else [f"{self.name}[{each}]" for each in indexes]

    def bits_by_index(self) -> list[str]:
        """From the lowest, whichever way the port is declared."""
        return self.bits()[:: 1 if self.msb >= self.lsb else -1]


def names_in(expression: str) -> list[str]:
    """The signals that it begins its terms with: a and b in {a.c, b[1]}."""
    names = []
    previous = None
    for kind, word, _ in words_in(expression):
        is_word = kind == TokenKind.Identifier or kind.name.endswith("Keyword")
        if is_word and previous not in (TokenKind.Dot, TokenKind.IntegerBase):
            names.append(word)
        previous = kind
    return names


def row_of(expression: str, signals: list[Port]) -> list[str]:
    """Of ports, their bits and their ranges, in braces if several. Other expressions have none."""
    ports = {each.name: each for each in signals}
    row: list[str] = []
    text = expression.replace(" ", "")
    for term in reversed((text[1:-1] if text.startswith("{") else text).split(",")):
        match = TERM.fullmatch(term)
        if gap := re.fullmatch(r"(\d\d?)'b0", term):
            row += [""] * int(gap[1])
        elif match and match[2] in ports:
            ends = (int(match[3]), int(match[4] or match[3])) if match[3] else None
            row += ["!" * bool(match[1]) + bit for bit in ports[match[2]].bits(ends)]
        else:
            return []
    return row


def bits_in(expression: str, signals: list[Port]) -> set[str]:
    return {bit.lstrip("!") for bit in row_of(expression, signals) if bit}


def joined(row: list[str], signals: list[Port]) -> str:
    """The shortest expression for a row."""
    terms = []
    for name, group in groupby(row, key=lambda bit: bit.partition("[")[0]):
        bits = list(group)
        if not name:
            terms.append(f"{len(bits)}'b0")
            continue
        left, right = (each.partition("[")[2].rstrip("]") for each in (bits[-1], bits[0]))
        port = next(each for each in signals if each.name == name.lstrip("!"))
        shorter = [name]
        if len(bits) > 1 and left and (int(left) > int(right)) == (port.msb > port.lsb):
            shorter.append(f"{name}[{left}:{right}]")
        terms += [each for each in shorter if row_of(each, signals) == bits][:1] or bits
    if row and not row[-1]:
        terms.pop()
    return terms[0] if len(terms) == 1 else f"{{{', '.join(reversed(terms))}}}" if terms else ""
