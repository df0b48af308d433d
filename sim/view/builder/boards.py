"""Wires a design by its pins, if its constraints show that it was made for a known board."""

import re
import tomllib
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from builder import DesignError
from builder.bits import Port, joined
from builder.constraints import Constraints
from builder.ports import (
    BUTTONS,
    CLOCKS,
    DIGITS,
    INPUTS,
    LAMPS,
    OUTPUTS,
    ROWS,
    SPARE_BUTTONS,
    VIDEO,
    input_roles,
    is_active_low,
    output_roles,
    role_of,
)
from builder.tools import ROOT

FOLDER = ROOT / "sim/view/boards"
LINES = ("ps2_clock", "ps2_data", "serial_in")


@dataclass(frozen=True)
class Board:
    """A file of sim/view/boards/. Each list of pins begins with bit 0, and `!` is active low."""

    name: str
    part: str  # a pattern for how its chip's number begins
    clocks: dict[str, float]  # in MHz
    switches: list[str] = field(default_factory=list)
    # These go by role.
    buttons: dict[str, str] = field(default_factory=dict)
    inputs: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, list[str]] = field(default_factory=dict)

    @property
    def digits(self) -> int:
        return len(self.outputs.get("anodes", [])) or len(self.outputs.keys() & DIGITS)

    @property
    def input_pins(self) -> list[str]:
        pins = (*self.clocks, *self.switches, *self.buttons.values(), *self.inputs.values())
        return [pin.lstrip("!") for pin in pins]

    @property
    def output_pins(self) -> list[str]:
        return [pin.lstrip("!") for pins in self.outputs.values() for pin in pins]


@dataclass(frozen=True)
class Pinned:
    """A design on a board."""

    board: Board
    constraints: Constraints
    # For each pin, the port or its bit. An inout is in both.
    inputs: dict[str, str]
    outputs: dict[str, str]

    def __str__(self) -> str:
        return f"{self.board.name}, by the pins in {', '.join(map(str, self.constraints.paths))}"

    @property
    def pulled_up(self) -> list[str]:
        named = self.constraints.pulled_up
        return [
            bit
            for bit in self.inputs.values()
            if not named.isdisjoint((bit.lower(), re.sub(r"\[.*", "[*]", bit.lower())))
        ]

    def mhz_at(self, port: str) -> Fraction:
        """0 if it is on no clock's pin."""
        rates = (mhz for pin, mhz in self.board.clocks.items() if self.inputs.get(pin) == port)
        return Fraction(str(next(rates, 0)))

    def fit(self, is_named: bool) -> int:
        """How many pins are used as the board has them, or 0 if the design is not made for it.

        A design may use many of the connectors' pins. But unless the board is named, by the part or
        by the user, a pin or two could be any board's.
        """
        board = self.board
        matches = len(
            self.inputs.keys() & board.input_pins | self.outputs.keys() & board.output_pins
        )
        used = len(self.inputs | self.outputs)
        has_clock = not self.inputs.keys().isdisjoint(board.clocks)
        syncs = {pin for role in ("hsync", "vsync") for pin in board.outputs.get(role, [])}
        is_likely = (has_clock or is_named) and 2 * matches >= used
        is_likely |= matches == used or (has_clock and syncs <= self.outputs.keys())
        return matches if is_likely and (is_named or matches > 1) else 0


def board_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def read_board(path: Path) -> Board:
    try:
        with path.open("rb") as file:
            board = Board(**tomllib.load(file))
        lists = (board.switches, [*board.buttons.values(), *board.inputs.values()])
        if not all(
            isinstance(each, list) and {*map(type, each)} <= {str}
            for each in (*lists, *board.outputs.values())
        ):
            raise TypeError("a pin must be in quotes, and a switch's or an output's in a list")
        if not isinstance(board.clocks, dict) or not all(
            each > 0 for each in board.clocks.values()
        ):
            raise TypeError("each clock's pin must have its rate in MHz")
        unknown = board.buttons.keys() - {"reset", *SPARE_BUTTONS}
        unknown |= board.inputs.keys() - {*LINES} | board.outputs.keys() - {*OUTPUTS, *LAMPS}
        if unknown:
            raise TypeError(f"{min(unknown)} is no role")
        for role, pins in (board.outputs | {"switches": board.switches}).items():
            if len(pins) > ROWS.get(role, len(pins)):
                raise TypeError(f"{role} can have {ROWS[role]} pins at most")
        re.compile(board.part)
    except (ValueError, TypeError, AttributeError, re.error) as error:
        raise DesignError(f"{path}: {error}; {FOLDER / 'basys3.toml'} is an example") from None
    return board


def on_board(board: Board, constraints: Constraints, signals: list[Port]) -> Pinned:
    def pins(*directions: str) -> dict[str, str]:
        found: dict[str, str] = {}
        for port in (each for each in signals if each.direction in directions):
            for bit in port.bits():
                names = (bit, f"{bit}[{port.lsb}]")  # a bus may have one bit
                found |= {pin: bit for pin in map(constraints.pin_of, names) if pin}
        return found

    both_ways = {pin: bit for pin, bit in pins("INOUT").items() if pin in board.inputs.values()}
    return Pinned(board, constraints, pins("IN") | both_ways, pins("OUT", "INOUT"))


def find_board(
    asked: Path | None, part: str, choices: list[Constraints], signals: list[Port]
) -> Pinned | None:
    """The board and the constraints that fit best. A folder may have those of several boards."""
    paths = [asked] if asked else sorted(FOLDER.glob("*.toml")) if choices else []
    boards = [read_board(path) for path in paths]
    ways = [on_board(board, each, signals) for board in boards for each in choices]

    def fit(way: Pinned) -> int:
        """People leave the wrong part in a project, so pins that all agree count for more."""
        is_named = bool(asked or (part and re.match(way.board.part, part, re.IGNORECASE)))
        is_ruled_out = part and not is_named and way.fit(False) < len(way.inputs | way.outputs)
        return 0 if is_ruled_out else way.fit(is_named)

    def placed_ports(way: Pinned) -> int:
        """Two files may differ only in pins that the viewer does not know, such as a Pmod's."""
        return len(way.inputs | way.outputs)

    best = max(ways, key=lambda way: (fit(way), placed_ports(way)), default=None)
    if best and fit(best):
        return best
    if asked:
        raise DesignError(
            f"no constraints put the top's ports on the pins of the {boards[0].name}; "
            "name its .xdc, .qsf or .pcf file too, or leave out --board"
        )
    return None


def row_on(pins: list[str], bits: dict[str, str]) -> list[str]:
    return [
        "!" * pin.startswith("!") + bits[pin.lstrip("!")] if pin.lstrip("!") in bits else ""
        for pin in pins
    ]


def output_roles_by_pins(pinned: Pinned, signals: list[Port]) -> dict[str, str]:
    """On a board with no VGA of its own, a Pmod for it may have the place of some LEDs."""
    board, outputs = pinned.board, pinned.outputs
    if "hsync" not in board.outputs:
        ports = {bit.partition("[")[0] for bit in outputs.values()}
        video = {name for name in ports if output_roles({name: name}).keys() & set(VIDEO)}
        outputs = {pin: bit for pin, bit in outputs.items() if bit.partition("[")[0] not in video}
    rows = {role: row_on(pins, outputs) for role, pins in board.outputs.items()}
    # A colour with few bits is as bright as they can make it.
    rows = {role: row if role in ROWS else list(filter(None, row)) for role, row in rows.items()}
    return {role: joined(row, signals) for role, row in rows.items() if any(row)}


def roles_by_pins(pinned: Pinned, signals: list[Port]) -> dict[str, str]:
    """A name such as `reset` or `fire` still says what a button or a switch is for."""
    board, inputs = pinned.board, pinned.inputs
    clocks = [inputs[pin] for pin in board.clocks if pin in inputs]
    roles = dict(zip(CLOCKS, clocks, strict=False)) | output_roles_by_pins(pinned, signals)
    roles |= {role: inputs[pin] for role, pin in board.inputs.items() if pin in inputs}

    buttons = {
        inputs[pin.lstrip("!")]: (role, pin.startswith("!"))
        for role, pin in board.buttons.items()
        if pin.lstrip("!") in inputs
    }
    switches = row_on(board.switches, inputs)
    named = input_roles({bit: bit for bit in (*buttons, *switches) if bit.isidentifier()})
    for role, expression in named.items():
        bit = expression.lstrip("!")
        if bit in switches and (role == "reset" or role_of(bit, INPUTS) in ("enable", *BUTTONS)):
            roles[role] = expression
        elif bit in buttons and role in ("reset", *SPARE_BUTTONS):
            is_low = buttons.pop(bit)[1] or (role == "reset" and is_active_low(bit, role))
            roles[role] = "!" * is_low + bit
    for bit, (usual, is_low) in sorted(buttons.items(), key=lambda each: each[1][0] in roles):
        role = next(each for each in (usual, *SPARE_BUTTONS) if each not in roles)
        roles[role] = "!" * is_low + bit
    return roles | ({"switches": joined(switches, signals)} if any(switches) else {})
