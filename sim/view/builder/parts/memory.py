"""Writes the Verilog of a RAM or ROM with up to two ports, which may differ in width."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto

from builder.scratch import Scratch


class DuringWrite(Enum):
    """What a port gives while it writes."""

    NEW_WORD = auto()
    OLD_WORD = auto()
    NO_CHANGE = auto()


@dataclass(frozen=True)
class Stage:
    """A register on the way out."""

    clock: str
    enable: str = "1"


@dataclass
class MemoryPort:
    """Each string is a Verilog expression."""

    clock: str
    address: str
    width: int
    enable: str = "1"
    data: str = ""  # empty if it cannot write
    writes: list[str] = field(default_factory=list)  # for each equal part of a word, from bit 0
    output: str = ""  # empty if it cannot read
    reads: str = "1"
    is_read_at_once: bool = False  # with no clock
    during_write: DuringWrite = DuringWrite.NEW_WORD
    stages: list[Stage] = field(default_factory=list)
    reset: str = "0"  # of the last register
    reset_value: int = 0


@dataclass
class Memory:
    """The depth, the contents and the filler are in words of the first port."""

    depth: int
    ports: list[MemoryPort]
    contents: dict[int, int] = field(default_factory=dict)
    filler: int = 0

    @property
    def _unit(self) -> int:
        """The array's words are as wide as the narrowest port's."""
        return math.gcd(*(port.width for port in self.ports))

    def verilog(self, scratch: Scratch) -> list[str]:
        unit = self._unit
        shifts = range(0, self.ports[0].width, unit)
        lines = [f"reg [{unit - 1}:0] words [0:{self.depth * len(shifts) - 1}];"]
        if self.contents or self.filler:
            whole = (self.contents.get(address, self.filler) for address in range(self.depth))
            parts = (word >> shift & (1 << unit) - 1 for word in whole for shift in shifts)
            lines.append(f'initial $readmemh("{scratch.write_table(parts)}", words);')
        for number, port in enumerate(self.ports):
            lines += self._port(port, f"port{number}")
        return lines

    def _port(self, port: MemoryPort, name: str) -> list[str]:
        count = port.width // self._unit
        places = (f"words[{port.address} * {count} + {n}]" for n in reversed(range(count)))
        word = f"{{{', '.join(places)}}}"
        bits = f"[{port.width - 1}:0]"
        lines = []
        is_writing = " || ".join(port.writes) or "0"
        new_word = word
        if port.data:
            part = port.width // len(port.writes)
            mask = "{" + ", ".join(f"{{{part}{{{each}}}}}" for each in reversed(port.writes)) + "}"
            new_word = f"({word} & ~{mask} | {port.data} & {mask})"
            lines.append(
                f"always @(posedge {port.clock}) if ({port.enable} && ({is_writing})) "
                f"{word} <= {new_word};"
            )
        if not port.output:
            return lines

        value = new_word if port.during_write == DuringWrite.NEW_WORD else word
        enable = f"{port.enable} && {port.reads}"
        if port.during_write == DuringWrite.NO_CHANGE:
            enable += f" && !({is_writing})"
        stages = [Stage(port.clock, enable), *port.stages]
        if port.is_read_at_once:
            value, stages = word, port.stages
        for number, stage in enumerate(stages):
            register = f"{name}_stage{number}"
            reset = port.reset if number == len(stages) - 1 else "0"
            lines += [
                f"reg {bits} {register} = 0;",
                f"always @(posedge {stage.clock}) if ({reset}) "
                f"{register} <= {port.width}'h{port.reset_value:x};",
                f"  else if ({stage.enable}) {register} <= {value};",
            ]
            value = register
        return [*lines, f"assign {port.output} = {value};"]


def address_bits(depth: int) -> int:
    return max(1, (depth - 1).bit_length())
