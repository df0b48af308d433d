"""Reads the pins of .xdc, .qsf, .pcf and .tcl files. They are Tcl, so a real Tcl reads them."""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from builder.tools import install, run

SUFFIXES = (".xdc", ".qsf", ".pcf", ".tcl")
COMMANDS = re.compile(
    rb"(?i)package_pin|set_property\s+loc\b|set_(location|global)_assignment|set_io"
)
SCRIPT = Path(__file__).with_name("read_constraints.tcl")


@dataclass
class Constraints:
    paths: list[Path]
    pins: dict[str, str] = field(default_factory=dict)  # by the port or its bit
    pulled_up: set[str] = field(default_factory=set)  # likewise, in lower case
    settings: list[tuple[str, str]] = field(default_factory=list)  # Quartus's, in their order

    @cached_property
    def pins_by_lower_case(self) -> dict[str, str]:
        return {name.lower(): pin for name, pin in self.pins.items()}

    def pin_of(self, name: str) -> str | None:
        """VHDL does not mind the case, but Verilog can have a clk and a CLK."""
        return self.pins.get(name) or self.pins_by_lower_case.get(name.lower())


def pin_choices(
    project_files: list[Path], others: list[Path], spare: list[Path]
) -> list[Constraints]:
    """A project's files hold together, and any of the others may be the top's."""
    listed = read_constraints(project_files)
    whole = Constraints([path for each in listed for path in each.paths])
    for each in listed:
        whole.pins |= each.pins
        whole.pulled_up |= each.pulled_up
    choices = [*read_constraints(others), whole] if whole.pins else read_constraints(others + spare)
    return [each for each in choices if each.pins]


def read_constraints(paths: list[Path]) -> list[Constraints]:
    """One for each file that may have pins or settings."""
    paths = [path for path in paths if COMMANDS.search(path.read_bytes())]
    if not paths:
        return []
    found = [Constraints([path]) for path in paths]
    arguments = [str(each.absolute()) for each in (SCRIPT, *paths)]
    for line in run([install("tclsh", "tcl", "constraint files"), *arguments]).stdout.splitlines():
        number, kind, *values = line.split()
        first, second = (os.fsdecode(bytes.fromhex(value[1:])) for value in values)
        if kind == "pin":
            found[int(number)].pins[first] = second.upper()
        elif kind == "pullup":
            found[int(number)].pulled_up.add(first.lower())
        else:
            found[int(number)].settings.append((first.upper(), second))
    return found
