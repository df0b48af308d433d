"""Wires a design by its pins, if its constraints show that it was made for a known board."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from builder import DesignError
from builder.constraints import Constraints
from builder.ports import (
    BUTTONS,
    BUTTONS_2,
    FURTHER_CLOCKS,
    OUTPUTS,
    Port,
    input_roles,
    is_active_low,
)
from builder.tools import ROOT

FOLDER = ROOT / "sim/view/boards"
# For a button whose usual place on the pad is taken, in this order.
SPARE_BUTTONS = (*BUTTONS[4:], *BUTTONS[:4], *BUTTONS_2)


@dataclass(frozen=True)
class Board:
    """A file of sim/view/boards/. Each list of pins begins with bit 0."""

    name: str
    part: str  # a pattern for how its chip's number begins
    clocks: list[str]
    switches: list[str]
    buttons: dict[str, str]  # by role. A pin after `!` is low while its button is pressed.
    outputs: dict[str, list[str]]  # by role


@dataclass(frozen=True)
class Pinned:
    """A design on a board."""

    board: Board
    constraints: Constraints
    # For each pin, the port or its bit.
    inputs: dict[str, str]
    outputs: dict[str, str]

    def __str__(self) -> str:
        return f"{self.board.name}, by the pins in {', '.join(map(str, self.constraints.paths))}"

    @property
    def fit(self) -> int:
        """How many pins are used as the board has them. 0 if the clock or a sync is not."""
        board = self.board
        syncs = [pin for role in ("hsync", "vsync") for pin in board.outputs.get(role, [])]
        if self.inputs.keys().isdisjoint(board.clocks) or not self.outputs.keys() >= set(syncs):
            return 0
        buttons = (pin.lstrip("!") for pin in board.buttons.values())
        inputs = self.inputs.keys() & {*board.clocks, *board.switches, *buttons}
        return len(inputs) + len(self.outputs.keys() & set().union(*board.outputs.values()))


def board_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def read_board(path: Path) -> Board:
    try:
        with path.open("rb") as file:
            board = Board(**tomllib.load(file))
        lists = (board.clocks, board.switches, [*board.buttons.values()], *board.outputs.values())
        if not all(isinstance(each, list) and {*map(type, each)} <= {str} for each in lists):
            raise TypeError("a pin must be in quotes, and all but a button's in a list")
        unknown = board.buttons.keys() - {"reset", *SPARE_BUTTONS} | board.outputs.keys() - {
            *OUTPUTS
        }
        if unknown:
            raise TypeError(f"{min(unknown)} is no role")
        re.compile(board.part)
    except (ValueError, TypeError, AttributeError, re.error) as error:
        raise DesignError(f"{path}: {error}; {FOLDER / 'basys3.toml'} is an example") from None
    return board


def bits_of(port: Port) -> list[str]:
    """From the left."""
    step = 1 if port.lsb > port.msb else -1
    indexes = range(port.msb, port.lsb + step, step)
    return [port.name] if port.msb == port.lsb else [f"{port.name}[{each}]" for each in indexes]


def on_board(board: Board, constraints: Constraints, signals: list[Port]) -> Pinned:
    def pins(*directions: str) -> dict[str, str]:
        found: dict[str, str] = {}
        for port in (each for each in signals if each.direction in directions):
            for bit in bits_of(port):
                names = (bit.lower(), f"{bit.lower()}[{port.lsb}]")  # a bus may have one bit
                found |= {constraints.pins[name]: bit for name in names if name in constraints.pins}
        return found

    return Pinned(board, constraints, pins("IN"), pins("OUT", "INOUT"))


def find_board(
    asked: Path | None, part: str, choices: list[Constraints], signals: list[Port]
) -> Pinned | None:
    """The board and the constraints that fit best. A folder may have those of several boards."""
    paths = [asked] if asked else sorted(FOLDER.glob("*.toml")) if choices else []
    boards = [read_board(path) for path in paths]
    if part and not asked:
        boards = [board for board in boards if re.match(board.part, part, re.IGNORECASE)]
    ways = [on_board(board, each, signals) for board in boards for each in choices]
    best = max(ways, key=lambda way: way.fit, default=None)
    if best and best.fit > (0 if asked else 1):  # a clock alone could be any board's
        return best
    if asked:
        raise DesignError(
            f"no constraints put the top's clock and syncs on the pins of the {boards[0].name}; "
            "name its .xdc, .qsf or .pcf file too, or leave out --board"
        )
    return None


def joined(bits: list[str], signals: list[Port]) -> str:
    """`bits` begins with the lowest."""
    whole = [port.name for port in signals if bits_of(port) == bits[::-1]]
    return whole[0] if whole else bits[0] if len(bits) == 1 else f"{{{', '.join(bits[::-1])}}}"


def roles_by_pins(pinned: Pinned, signals: list[Port]) -> dict[str, str]:
    """A name such as `reset` or `fire` still says what a button or a switch is for."""
    board, inputs = pinned.board, pinned.inputs
    clocks = [inputs[pin] for pin in board.clocks if pin in inputs]
    roles = dict(zip(("clock", *FURTHER_CLOCKS), clocks, strict=False))
    for role, pins in board.outputs.items():
        if bits := [pinned.outputs[pin] for pin in pins if pin in pinned.outputs]:
            roles[role] = joined(bits, signals)

    buttons = {
        inputs[pin.lstrip("!")]: (role, pin.startswith("!"))
        for role, pin in board.buttons.items()
        if pin.lstrip("!") in inputs
    }
    switches = [inputs[pin] for pin in board.switches if pin in inputs]
    named = input_roles({bit: bit for bit in (*buttons, *switches) if bit.isidentifier()})
    for role, expression in named.items():
        bit = expression.lstrip("!")
        if bit in switches and role in ("reset", "enable", *SPARE_BUTTONS):
            switches.remove(bit)
            roles[role] = expression
        elif bit in buttons and role in ("reset", *SPARE_BUTTONS):
            is_low = buttons.pop(bit)[1] or (role == "reset" and is_active_low(bit, role))
            roles[role] = "!" * is_low + bit
    for bit, (usual, is_low) in sorted(buttons.items(), key=lambda each: each[1][0] in roles):
        role = next(each for each in (usual, *SPARE_BUTTONS) if each not in roles)
        roles[role] = "!" * is_low + bit
    return roles | ({"switches": joined(switches, signals)} if switches else {})
