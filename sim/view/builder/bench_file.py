"""Writes what the viewer must know of a design's wiring. sim/view/wiring.cpp reads it."""

import re
from fractions import Fraction

from builder.design import Design
from builder.ports import DIGITS, RESETS
from builder.wiring import BY_OPTION, BY_PINS, Wiring
from builder.wrapper import PADS, controls_of

MODULE = re.compile(r"\bmodule\s+(\S+)")
KEYBOARD_WORD = re.compile(r"(?i)keyb|kbd|(scan|key)_?code")


def control_lines(wiring: Wiring, places: int) -> list[str]:
    controls = controls_of(wiring)
    masks = {target: 1 << bit for bit, target in enumerate(controls)}

    def control(expression: str) -> str:
        target = expression.lstrip("!")
        return f"{masks.get(target, 0)} {target}"

    roles = wiring.roles
    switches = wiring.row("switches")
    # A trial run leaves alone what the user has wired or set.
    asked = [role for role in (*PADS, *RESETS) if wiring.reasons.get(role) == BY_OPTION]
    fixed = {roles[role].lstrip("!") for role in asked if role in roles} | wiring.bits_set
    return [
        *(f"button {n} {control(roles[role])}" for n, role in enumerate(PADS) if role in roles),
        *(f"reset {control(roles[role])}" for role in RESETS if role in roles),
        *(f"switch {control(each)}" for each in switches + [""] * (places - len(switches))),
        f"active_low {sum(masks[target] for target, is_low in controls.items() if is_low)}",
        f"may_be_resets {sum(mask for target, mask in masks.items() if target not in fixed)}",
    ]


def may_have_mouse(design: Design, wiring: Wiring) -> bool:
    """A mouse waits for a command. A keyboard may be given the same one, so names must help."""
    lines = wiring.names_of("ps2_data")
    can_send = any(each.name in lines and each.direction == "INOUT" for each in design.signals)
    names = " ".join([*MODULE.findall(design.text), *lines]) if can_send else ""
    return can_send and ("mouse" in names.lower() or not KEYBOARD_WORD.search(names))


def bench_file(design: Design, wiring: Wiring, mhz: dict[int, Fraction], **more: int) -> str:
    """`mhz` has the rate of each clock that the design uses, by its number."""
    roles = wiring.roles
    board = design.pinned.board if design.pinned else None
    own_digits = [n + 1 for n, role in enumerate(DIGITS) if role in roles]
    digits = max(own_digits, default=len(wiring.row("anodes")) or int("segments" in roles))
    first_digit = next((each for each in ("segments", *DIGITS) if each in roles), "")
    knows_segments = wiring.reasons.get(first_digit) in (BY_PINS, BY_OPTION)
    leds = wiring.row("leds")
    if board:
        digits = max(digits, board.digits)
        leds += [""] * (len(board.outputs.get("leds", [])) - len(leds))
    numbers = {
        "has_pll": design.has_pll,
        "has_video": not wiring.missing,
        "has_own_syncs": wiring.has_own_syncs,
        "has_pmod": "pmod" in roles,
        "has_ps2": "ps2_clock" in roles and "ps2_data" in roles,
        "may_have_mouse": may_have_mouse(design, wiring),
        "has_serial_in": "serial_in" in roles,
        "has_serial_out": "serial_out" in roles,
        "digits": digits,
        "has_multiplexed_digits": "anodes" in roles,
        "knows_segments": knows_segments,
        **more,
    }
    lines = [
        f"board {board.name if board else design.top}",
        f"advice {wiring.advice}",
        *(f"{key} {int(number)}" for key, number in numbers.items()),
        *(f"clock {number} {float(rate) * 1e6}" for number, rate in mhz.items()),
        *control_lines(wiring, len(board.switches) if board else 0),
        *(f"led {each.lstrip('!')}" for each in leds),
    ]
    return "".join(f"{' '.join(line.split())}\n" for line in lines)
