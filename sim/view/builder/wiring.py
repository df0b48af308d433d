"""Decides what is connected to each of a design's ports.

The user's options come first, then the pins of a known board, then what a trial run has found, and
then the ports' names. Inputs that are still left get spare buttons and switches.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from builder import DesignError
from builder.bits import Port, bits_in, joined, names_in, row_of
from builder.boards import roles_by_pins
from builder.dependencies import Dependencies
from builder.design import Design
from builder.panel_ports import control_roles, free_buttons, lamp_roles
from builder.ports import (
    CLOCKS,
    COLOURS,
    LAMPS,
    MOST_SWITCHES,
    OUTPUTS,
    RESETS,
    ROWS,
    SRAM,
    VIDEO,
    input_roles,
    output_roles,
    role_of,
    words_of,
)
from builder.request import Request
from builder.sram import sram_roles
from builder.tiny_tapeout_ports import is_tiny_tapeout, tiny_tapeout_roles

SYNCS = {"hsync", "vsync"}
KEYBOARD = ("ps2_clock", "ps2_data")
POSITION = {"x", "y", "de"}
# Why a role has its port.
BY_OPTION = "as you asked"
BY_PINS = "by the pins"
BY_TRIAL = "by a trial run"
BY_USE = "by how it is used"
BY_NAME = "by the names"
SPARE = "as spare controls"


@dataclass(frozen=True)
class Found:
    """By a trial run."""

    video: dict[str, str] = field(default_factory=dict)  # by role
    resets: tuple[str, ...] = ()


@dataclass
class Wiring:
    signals: list[Port]
    constants: dict[str, str]
    board: str = ""
    # For each role, a Verilog expression. An input's may begin with `!`.
    roles: dict[str, str] = field(default_factory=dict)
    reasons: dict[str, str] = field(default_factory=dict)
    pulled_up: list[str] = field(default_factory=list)  # inputs with no role that rest at 1

    def __str__(self) -> str:
        lines = [f"the board is the {self.board}"] if self.board else []
        for reason in (BY_OPTION, BY_PINS, BY_TRIAL, BY_USE, BY_NAME, SPARE):
            if roles := [role for role in self.roles if self.reasons[role] == reason]:
                lines.append(f"{', '.join(f'{e}={self.roles[e]}' for e in roles)} ({reason})")
        if self.constants:
            values = ", ".join(f"{name}={value}" for name, value in self.constants.items())
            lines.append(f"set, but for what is wired above: {values}")
        if self.pulled_up:
            lines.append(f"pulled up: {joined(self.pulled_up, self.signals).strip('{}')}")
        if self.left_at_0:
            lines.append(f"left at 0 (--set gives a value): {', '.join(self.left_at_0)}")
        return "\n  ".join(lines)

    def bits_of(self, *roles: str) -> set[str]:
        return set().union(*(bits_in(self.roles.get(role, ""), self.signals) for role in roles))

    def row(self, role: str) -> list[str]:
        return row_of(self.roles.get(role, ""), self.signals)

    def names_of(self, *roles: str) -> set[str]:
        return {name for role in roles for name in names_in(self.roles.get(role, ""))}

    def free(self, *directions: str) -> list[Port]:
        """The ports of which no bit is wired or set."""
        others = (*self.constants, *self.pulled_up)
        used = self.names_of(*self.roles).union(*map(names_in, others))
        return [e for e in self.signals if e.direction in directions and e.name not in used]

    def add(self, roles: dict[str, str], reason: str) -> None:
        """Those that are open, and whose bits are. The switches only flip what others drive."""
        taken = self.bits_of(*self.roles.keys() - {"switches"}) | self.bits_set
        has_colours, has_rgb = self.names_of(*COLOURS), self.names_of("rgb")
        for role, expression in roles.items():
            is_taken = role != "switches" and taken & bits_in(expression, self.signals)
            is_second_colour = role in (*COLOURS, "rgb") and bool(
                has_colours if role == "rgb" else has_rgb
            )
            if role not in self.roles and not is_taken and not is_second_colour:
                self.roles[role], self.reasons[role] = expression, reason

    @property
    def bits_set(self) -> set[str]:
        return set().union(*(bits_in(each, self.signals) for each in self.constants))

    @property
    def left_at_0(self) -> list[str]:
        return [port.name for port in self.free("IN")]

    @property
    def missing(self) -> list[str]:
        """What a picture needs besides a clock."""
        roles = self.roles.keys()
        missing = [] if roles >= POSITION else [e for e in ("hsync", "vsync") if e not in roles]
        return missing if roles & {*COLOURS, "rgb"} else [*missing, "rgb"]

    @property
    def has_own_syncs(self) -> bool:
        return self.roles.keys() >= SYNCS and "hsync_in" not in self.roles

    @property
    def has_lamps(self) -> bool:
        return not self.roles.keys().isdisjoint((*LAMPS, "serial_out"))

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
        spare = [role for role, reason in self.reasons.items() if reason == SPARE]
        idle = [self.roles.get(role, "") for role in ("start", *spare)] + self.left_at_0
        if idle := [name for name in idle if name.isidentifier() and name != "uio_in"]:
            advice += f" If an input must be high, set it, as in --set {idle[0]}=1"
        return advice


def roles_by_name(wiring: Wiring) -> dict[str, str]:
    lamps = lamp_roles(wiring.free("OUT", "INOUT"))
    lit = {name for each in lamps.values() for name in names_in(each)}
    outputs = [port for port in wiring.free("OUT", "INOUT") if port.name not in lit]
    sram = sram_roles(outputs)
    # An input that is set may still be a switch.
    wired = wiring.names_of(*wiring.roles)
    inputs = [e for e in wiring.signals if e.direction in ("IN", "INOUT")]
    roles = input_roles({e.name: e.name for e in inputs if e.width == 1 and e.name not in wired})
    both_ways = {port.name for port in inputs if port.direction == "INOUT"}
    roles = {r: e for r, e in roles.items() if "ps2" in r or e.lstrip("!") not in both_ways}
    wired_whole = {each.lstrip("!") for each in (wiring.roles | roles).values()}
    inputs = [port for port in inputs if port.name not in both_ways | wired_whole]
    roles |= control_roles(inputs, wiring.roles | roles)
    return roles | output_roles({port.name: port.name for port in outputs}) | lamps | sram


def roles_inside(wiring: Wiring) -> dict[str, str]:
    """A top with HDMI or composite video on its ports often has plain VGA signals inside."""
    inside = output_roles({each.name: each.name for each in wiring.free("INSIDE")})
    wanted = {*wiring.missing, "de"}
    if "rgb" in wanted and set(COLOURS) <= inside.keys():
        wanted = wanted - {"rgb"} | set(COLOURS)
    found = {role: name for role, name in inside.items() if role in wanted}
    whole = Wiring(wiring.signals, {}, roles=wiring.roles | found)
    return {} if whole.missing else found


def spare_roles(wiring: Wiring) -> dict[str, str]:
    """A bus, or what sounds like a setting, gets switches, and any other input a button."""
    roles: dict[str, str] = {}
    switches = wiring.row("switches")
    places = free_buttons(wiring.roles)
    for port in wiring.free("IN"):
        if not port.name.isidentifier() or role_of(port.name, OUTPUTS) in SYNCS:
            continue
        is_setting = not {"sw", "switch", "mode", "sel", "select"}.isdisjoint(words_of(port.name))
        if port.width == 1 and places and not is_setting:
            roles[places.pop(0)] = "!" * ("n" in words_of(port.name)) + port.name
        elif len(switches) + port.width <= MOST_SWITCHES:
            switches += port.bits_by_index()
    return roles | ({"switches": joined(switches, wiring.signals)} if switches else {})


def check_options(request: Request, signals: list[Port]) -> None:
    inputs = [each.name for each in signals if each.direction == "IN"]
    ports = [each.name for each in signals if each.direction != "INSIDE"]
    readable = {"view_design", *(each.name for each in signals)}
    for role, expression in request.ports.items():
        for name in names_in(expression):
            if name not in (readable if role in (*OUTPUTS, *LAMPS) else ports):
                raise DesignError(f"--port {role} names {name}; give one of: {', '.join(ports)}")
        if expression and role in ROWS and not 0 < len(row_of(expression, signals)) <= ROWS[role]:
            raise DesignError(
                f"--port {role} takes up to {ROWS[role]} bits, as in a, a[3:0] or {{a, !b[2]}}"
            )
    for target in request.constants:
        if not set(names_in(target) or [target]) <= set(inputs):
            raise DesignError(f"--set names {target}; give one of the inputs: {', '.join(inputs)}")
        for role, expression in request.ports.items():
            wired = bits_in(expression, signals)
            if role != "switches" and wired and wired >= bits_in(target, signals) != set():
                raise DesignError(f"--set {target} and --port {role} both drive it; leave one out")


def take_resets(wiring: Wiring, resets: tuple[str, ...]) -> None:
    """Each leaves the role that it had, unless that is this reset already."""
    for reset in resets:
        had = [role for role, each in wiring.roles.items() if each.lstrip("!") == reset.lstrip("!")]
        if any(role in RESETS and wiring.roles[role] == reset for role in had):
            continue
        wiring.roles = {r: e for r, e in wiring.roles.items() if r not in had or r == "switches"}
        if role := next((each for each in RESETS if each not in wiring.roles), None):
            wiring.roles[role], wiring.reasons[role] = reset, BY_TRIAL


def wire(design: Design, request: Request, found: Found) -> Wiring:
    """It may still lack something: see check_wiring()."""
    check_options(request, design.signals)
    wiring = Wiring(design.signals, request.constants, board=str(design.pinned or ""))
    wiring.roles = dict(request.ports)
    wiring.reasons = dict.fromkeys(request.ports, BY_OPTION)
    if design.pinned:
        wiring.add(roles_by_pins(design.pinned, design.signals), BY_PINS)
    wiring.add(found.video, BY_TRIAL)
    if is_tiny_tapeout(design):
        wiring.add(tiny_tapeout_roles(design, wiring.bits_of(*wiring.roles)), BY_NAME)
    else:
        wiring.add(roles_by_name(wiring), BY_NAME)
    if "clock" not in wiring.roles and design.dependencies:
        waited_for = design.dependencies().clocks()
        clocks = [e.name for e in wiring.free("IN") if e.width == 1 and e.name in waited_for]
        wiring.add(dict(zip(CLOCKS, clocks, strict=False)), BY_USE)
    if wiring.missing:
        wiring.add(roles_inside(wiring), BY_NAME)

    if design.pinned:
        raise_pulled_up(wiring, design.pinned.pulled_up)
    elif not is_tiny_tapeout(design) and all(request.ports.values()):
        spare = spare_roles(wiring)
        wiring.reasons = dict.fromkeys(spare, SPARE) | wiring.reasons
        wiring.roles |= {r: e for r, e in spare.items() if wiring.reasons[r] != BY_OPTION}
    wiring.roles = {role: expression for role, expression in wiring.roles.items() if expression}
    take_resets(wiring, found.resets)
    wiring.reasons = {role: wiring.reasons[role] for role in wiring.roles}

    if design.dependencies:
        drop_unused(wiring, design.dependencies)
    # Positions and the data enable matter only with no syncs, and then the serial port has no pin.
    unwanted = {"x", "y"} if wiring.roles.keys() >= SYNCS else set()
    if "serial_out" in wiring.roles:
        unwanted.add("serial_out" if not unwanted and not wiring.missing else "de")
    wiring.roles = {role: each for role, each in wiring.roles.items() if role not in unwanted}
    return wiring


def drop_unused(wiring: Wiring, dependencies: Callable[[], Dependencies]) -> None:
    """The makers' templates have a port for every pin, whether it is used or not."""

    def drop_if(is_idle: Callable[[str], bool], tested: Iterable[str], *roles: str) -> None:
        names = wiring.names_of(*(e for e in tested if wiring.reasons.get(e) != BY_OPTION))
        if names and all(map(is_idle, names)):
            wiring.roles = {role: each for role, each in wiring.roles.items() if role not in roles}

    def never_changes(name: str) -> bool:
        return dependencies().never_changes(name)

    def is_never_read(name: str) -> bool:
        return dependencies().is_never_read(name)

    for role in CLOCKS[1:]:
        drop_if(is_never_read, [role], role)
    drop_if(is_never_read, KEYBOARD, *KEYBOARD)
    drop_if(is_never_read, ["serial_in"], "serial_in")
    drop_if(never_changes, ["serial_out"], "serial_out")
    drop_if(never_changes, ["sram_address"], *SRAM)
    if wiring.has_lamps:
        drop_if(never_changes, SYNCS, *VIDEO)


def raise_pulled_up(wiring: Wiring, bits: list[str]) -> None:
    """A button that is known only by its name then pulls its pin low."""
    for role, expression in wiring.roles.items():
        if expression in bits and wiring.reasons[role] == BY_NAME and role in free_buttons({}):
            wiring.roles[role] = f"!{expression}"
    idle = {bit for port in wiring.free("IN") for bit in port.bits()}
    wiring.pulled_up = [bit for bit in bits if bit in idle]


def check_wiring(design: Design, wiring: Wiring) -> list[str]:
    """Refuses one that can show nothing, or nothing true. Returns warnings."""
    shown = wiring.names_of(*LAMPS, *OUTPUTS, *SRAM)
    for cell in design.missing_cells:
        if cell.reaches & shown or "view_design" in shown or not shown:
            raise DesignError(cell.refusal())
    missing = wiring.missing
    if not design.makes_its_clock and "clock" not in wiring.roles:
        missing = ["clock", *missing]
    is_board_alone = wiring.has_lamps and not wiring.roles.keys() >= SYNCS
    if missing and not is_board_alone:
        ports = [each.name for each in design.signals if each.direction != "INSIDE"]
        raise DesignError(
            "".join(f"{note}\n" for note in design.notes)
            + "".join(f"{cell.refusal()}\n" for cell in design.missing_cells)
            + f"no port looks like {' or '.join(missing)}; name it, as in "
            f"--port {missing[0]}=NAME, or choose another --top. "
            f"The ports of {design.top} are: {', '.join(ports) or 'none'}"
        )
    if missing:
        wiring.roles = {role: each for role, each in wiring.roles.items() if role not in VIDEO}
    return [
        f"{cell.place}: warning: there is no module {cell.name}; "
        "nothing that is shown depends on it"
        for cell in design.missing_cells
    ]
