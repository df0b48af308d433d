"""Decides what is connected to each of a design's ports."""

import re
from dataclasses import dataclass

from pyslang.parsing import TokenKind

from builder import DesignError
from builder.boards import roles_by_pins
from builder.design import Design
from builder.ports import (
    BUTTONS,
    COLOURS,
    OUTPUTS,
    Port,
    input_roles,
    output_roles,
    role_of,
    words_of,
)
from builder.request import Request
from builder.syntax import words_in

TINY_TAPEOUT = {"clock": "clk", "reset": "!rst_n", "enable": "ena", "switches": "ui_in"}
# The Tiny VGA Pmod's labels for uo_out[0] to uo_out[7].
TINY_VGA = ("R1", "G1", "B1", "vsync", "R0", "G0", "B0", "hsync")
SYNCS = {"hsync", "vsync"}
POSITION = {"x", "y", "de"}


@dataclass(frozen=True)
class Wiring:
    roles: dict[str, str]  # for each, a Verilog expression. An input's may begin with `!`.
    constants: dict[str, str]
    signals: list[Port]  # the ports, and those of the signals inside the top that have a role
    left_at_0: list[str]
    board: str = ""

    def __str__(self) -> str:
        lines = [", ".join(f"{role}={expression}" for role, expression in self.roles.items())]
        if self.board:
            lines.insert(0, f"the board is the {self.board}")
        if self.constants:
            values = ", ".join(f"{name}={value}" for name, value in self.constants.items())
            lines.append(f"set, but for what is wired above: {values}")
        if self.left_at_0:
            lines.append(f"left at 0 (--set gives a value): {', '.join(self.left_at_0)}")
        return "\n  ".join(lines)

    @property
    def has_own_syncs(self) -> bool:
        return self.roles.keys() >= SYNCS and "hsync_in" not in self.roles

    @property
    def advice(self) -> str:
        """What to try if there is no picture."""
        syncs = {role_of(name, OUTPUTS): name for name in self.left_at_0}
        if syncs.keys() >= SYNCS:
            return (
                f"{syncs['hsync']} and {syncs['vsync']} are inputs that nothing drives: try "
                f"--port hsync_in={syncs['hsync']} --port vsync_in={syncs['vsync']}"
            )
        advice = "see any warning above: is all connected, and has the reset the right polarity?"
        idle = [self.roles["start"]] if self.roles.get("start", "").isidentifier() else []
        if idle := idle + [name for name in self.left_at_0 if name != "uio_in"]:
            advice += f" If an input must be high, set it, as in --set {idle[0]}=1"
        return advice


def names_in(expression: str) -> list[str]:
    """The signals that it begins its terms with: a and b in {a.c, b[1]}."""
    names = []
    previous = None
    for kind, word, _ in words_in(expression):
        if kind == TokenKind.Identifier and previous not in (TokenKind.Dot, TokenKind.IntegerBase):
            names.append(word)
        previous = kind
    return names


def bits_in(expression: str, signals: list[Port]) -> set[tuple[str, int]]:
    """Of a port, or of a bit or a range of one. Any other expression has none."""
    match = re.fullmatch(r"!?(\w+)(?:\[(\d+)(?::(\d+))?\])?", expression.replace(" ", ""))
    port = next((each for each in signals if match and each.name == match[1]), None)
    if not match or not port:
        return set()
    ends = (int(match[2]), int(match[3] or match[2])) if match[2] else (port.msb, port.lsb)
    return {(port.name, bit) for bit in range(min(ends), max(ends) + 1)}


def tiny_tapeout_roles(design: Design, taken: set[str]) -> dict[str, str]:
    """The Tiny VGA Pmod, unless info.yaml gives each pin of the picture a label of its own."""

    def labels(bus: str, port: str) -> dict[str, str]:
        pins = {f"{port}[{bit}]": design.pinout.get(f"{bus}[{bit}]", "") for bit in range(8)}
        return {pin: label for pin, label in pins.items() if label and pin not in taken}

    outputs = labels("uo", "uo_out")
    video = output_roles(outputs | labels("uio", "uio_out"))
    colours = [label for label in outputs.values() if role_of(label, OUTPUTS) in COLOURS]
    if not {*SYNCS, *COLOURS} <= video.keys() or len(set(colours)) < len(colours):
        pins = {f"uo_out[{bit}]": label for bit, label in enumerate(TINY_VGA)}
        video = output_roles({pin: label for pin, label in pins.items() if pin not in taken})

    labelled = input_roles(labels("ui", "ui_in"))
    buttons = {role: pin for role, pin in labelled.items() if role.rstrip("2") in BUTTONS}
    if design.has_gamepad:
        buttons = {"pmod": "ui_in[6:4]"}
    buttons = buttons or {button: f"ui_in[{bit}]" for bit, button in enumerate(BUTTONS)}
    spare = (outputs | labels("uio", "uio_out")).items()
    sound = [pin for pin, label in spare if not {"audio", "sound"}.isdisjoint(words_of(label))]
    return TINY_TAPEOUT | video | {"audio": sound[0] if sound else "uio_out[7]"} | buttons


def roles_by_name(signals: list[Port], taken: set[str]) -> dict[str, str]:
    free = [each for each in signals if each.name not in taken]
    inputs = [each for each in free if each.direction == "IN"]
    roles = input_roles(
        {each.name: each.name for each in inputs if each.msb == each.lsb},
        buses=[each.name for each in inputs],
    )
    return roles | output_roles({e.name: e.name for e in free if e.direction in ("OUT", "INOUT")})


def with_pins(by_name: dict[str, str], by_pins: dict[str, str]) -> dict[str, str]:
    """Names still decide for ports whose pins the board does not know, such as a Pmod's."""
    decided = {name for expression in by_pins.values() for name in names_in(expression)}
    others = {role: each for role, each in by_name.items() if decided.isdisjoint(names_in(each))}
    if by_pins.keys() & set(COLOURS):
        others = {role: each for role, each in others.items() if role not in (*COLOURS, "rgb")}
    return by_pins | {role: each for role, each in others.items() if role not in by_pins}


def missing_from(roles: dict[str, str]) -> list[str]:
    needed = ["clock"] if roles.keys() >= POSITION else ["clock", "hsync", "vsync"]
    missing = [role for role in needed if role not in roles]
    return missing if roles.keys() & {*COLOURS, "rgb"} else [*missing, "rgb"]


def roles_inside(signals: list[Port], roles: dict[str, str]) -> dict[str, str]:
    """A top with HDMI or composite video on its ports often has plain VGA signals inside."""
    inside = output_roles({each.name: each.name for each in signals if each.direction == "INSIDE"})
    wanted = {*missing_from(roles), "de"}
    if "rgb" in wanted and set(COLOURS) <= inside.keys():
        wanted = wanted - {"rgb"} | set(COLOURS)
    return {role: name for role, name in inside.items() if role in wanted}


def check_options(request: Request, signals: list[Port]) -> None:
    inputs = [each.name for each in signals if each.direction == "IN"]
    ports = [each.name for each in signals if each.direction != "INSIDE"]
    readable = {"view_design", *(each.name for each in signals)}
    for role, expression in request.ports.items():
        for name in names_in(expression):
            if name not in (readable if role in OUTPUTS else ports):
                raise DesignError(f"--port {role} names {name}; give one of: {', '.join(ports)}")
    for target in request.constants:
        if not set(names_in(target) or [target]) <= set(inputs):
            raise DesignError(f"--set names {target}; give one of the inputs: {', '.join(inputs)}")
        for role, expression in request.ports.items():
            wired = bits_in(expression, signals)
            if role != "switches" and wired and wired >= bits_in(target, signals) != set():
                raise DesignError(f"--set {target} and --port {role} both drive it; leave one out")


def wire(design: Design, request: Request) -> Wiring:
    signals = design.signals
    check_options(request, signals)
    ports = [each.name for each in signals if each.direction != "INSIDE"]
    taken = {each.lstrip("!") for role, each in request.ports.items() if role != "switches"}
    if {"ui_in", "uo_out", "uio_out"} <= set(ports):
        roles = tiny_tapeout_roles(design, taken)
    else:
        roles = roles_by_name(signals, taken)
    if design.pinned:
        roles = with_pins(roles, roles_by_pins(design.pinned, signals))
    if request.ports.get("rgb"):
        roles = {role: each for role, each in roles.items() if role not in COLOURS}
    # What the user has wired or set is not wired by its name too. The switches only flip a value.
    taken_bits = set().union(*(bits_in(each, signals) for each in taken | request.constants.keys()))
    roles = {
        role: each
        for role, each in roles.items()
        if role == "switches" or taken_bits.isdisjoint(bits_in(each, signals))
    }
    roles |= request.ports
    if missing_from(roles):
        roles = roles_inside(signals, roles) | roles
    roles = {role: expression for role, expression in roles.items() if expression}
    if roles.keys() >= SYNCS:
        roles = {role: each for role, each in roles.items() if role not in ("x", "y")}

    if missing := missing_from(roles):
        raise DesignError(
            "".join(f"{note}\n" for note in design.notes)
            + f"no port looks like {' or '.join(missing)}; name it, as in "
            f"--port {missing[0]}=NAME, or choose another --top. "
            f"The ports of {design.top} are: {', '.join(ports) or 'none'}"
        )
    used = {name for each in (*roles.values(), *request.constants) for name in names_in(each)}
    return Wiring(
        roles,
        request.constants,
        signals=[each for each in signals if each.direction != "INSIDE" or each.name in used],
        left_at_0=[e.name for e in signals if e.direction == "IN" and e.name not in used],
        board=str(design.pinned or ""),
    )
