"""Tells from their names which ports are for a board's buttons, switches, LEDs and digits."""

import re

from builder.bits import Port, joined
from builder.ports import DIGITS, MOST_LEDS, MOST_SWITCHES, SPARE_BUTTONS, stem, words_of

# Each pattern is for a whole name, as those in ports.py are.
LEDS = r"(leds?|ld)[rg]?n?\d*"
SEGMENTS = r".*(seg|ssd|cathode|hex|atog).*|(digit|disp(lay)?)\d"
ANODES = r"(seg|ssd?|led)?(an|anodes?)n?\d?|(seg|ssd?|dig|digit)(sel|select|en)n?|dig(it)?s?"
POINT = r"(seg|c)?dpn?"
SWITCHES = r"(sw|switch|switches)\d*"
BUTTONS = r"(key|btn|button|pb|pushbutton)s?n?\d*"
# Four keys in a row, from the right.
ROW_OF_KEYS = ("right", "down", "up", "left")


def named(pattern: str, ports: list[Port]) -> list[Port]:
    """Those with a number in their name go by that, and the others as they are declared."""
    found = [port for port in ports if re.fullmatch(pattern, stem(port.name))]
    return sorted(found, key=lambda port: [*map(int, re.findall(r"\d+", port.name))])


def row_from(ports: list[Port]) -> list[str]:
    return [bit for port in ports for bit in port.bits_by_index()]


def single_segments(outputs: list[Port]) -> list[str]:
    """As in CA to CG, or a to g."""
    singles = {stem(port.name): port.name for port in outputs if port.width == 1}
    for prefix in ("c", "", "seg", "segment"):
        if all(prefix + letter in singles for letter in "abcdefg"):
            return [singles[prefix + letter] for letter in "abcdefg"]
    return []


def lamp_roles(outputs: list[Port]) -> dict[str, str]:
    rows = {}
    anodes = [port for port in named(ANODES, outputs) if port.width <= len(DIGITS)]
    wide = [
        port for port in named(SEGMENTS, outputs) if port.width in (7, 8) and port not in anodes
    ]
    digits = [row_from([port]) for port in wide] or [single_segments(outputs)]
    if len(digits) == 1 and len(digits[0]) == 7:
        digits[0] += row_from(named(POINT, outputs))[:1]
    if len(digits) == 1 and digits[0] and anodes:
        rows = {"segments": digits[0], "anodes": row_from(anodes)[: len(DIGITS)]}
    else:
        rows = dict(zip(DIGITS, filter(None, digits), strict=False))
    rows["leds"] = [
        "!" * ("n" in words_of(port.name)) + bit
        for port in named(LEDS, outputs)
        for bit in port.bits_by_index()
    ][:MOST_LEDS]
    return {role: joined(row, outputs) for role, row in rows.items() if row}


def free_buttons(roles: dict[str, str], first: tuple[str, ...] = ()) -> list[str]:
    return [each for each in dict.fromkeys((*first, *SPARE_BUTTONS)) if each not in roles]


def control_roles(inputs: list[Port], roles: dict[str, str]) -> dict[str, str]:
    """For buttons with no more telling name. Terasic's KEYs are low while they are pressed."""
    buttons = [
        "!" * (stem(port.name).startswith("key") or "n" in words_of(port.name)) + bit
        for port in named(BUTTONS, inputs)
        if port.width <= len(SPARE_BUTTONS) // 2
        for bit in port.bits_by_index()
    ]
    places = free_buttons(roles, ROW_OF_KEYS if len(buttons) >= len(ROW_OF_KEYS) else ())
    found = dict(zip(places, buttons, strict=False))
    switches = row_from(named(SWITCHES, inputs))[:MOST_SWITCHES]
    return found | ({"switches": joined(switches, inputs)} if switches else {})
