"""Tells from the names of a design's ports what each is for."""

import re
from collections.abc import Iterable

BUTTONS = ("up", "right", "down", "left", "a", "b", "c", "start")  # from bit 0, as in buttons.hpp
BUTTONS_2 = tuple(f"{button}2" for button in BUTTONS)
# For a button whose usual place on the pad is taken, or that has none, in this order.
SPARE_BUTTONS = (*BUTTONS[4:], *BUTTONS[:4], *BUTTONS_2)
COLOURS = ("red", "green", "blue")
VIDEO = ("hsync", "vsync", *COLOURS, "rgb", "de", "x", "y")
CLOCKS = ("clock", "clock2", "clock3", "clock4")
RESETS = ("reset", "reset2", "reset3", "reset4")
DIGITS = tuple(f"digit{number}" for number in range(8))  # from the right
LAMPS = ("leds", "segments", "anodes", *DIGITS)
MOST_LEDS = 32
MOST_SWITCHES = 20
# The roles that go bit by bit, and how many bits each can have.
ROWS = dict.fromkeys(LAMPS, 8) | {"leds": MOST_LEDS, "switches": 32}

# Each pattern is for a whole name, in lower case, without underscores and these words.
IDLE_WORDS = ("i", "o", "io", "in", "out", "output", "bit", "pin", "sim", "sdl", "video", "dvi")
# Boards' manuals disagree on whose RX and TX are meant, so only the direction counts.
SERIAL = r"(uart|rs|rs232|serial|ftdi|usb)?[rt]xd?"
INPUTS = {
    "clock": r"(pix|pixel|px|sys|main)?(clk|clock)(pix|pixel|px)?(\d+(m|mhz)?)?",
    "reset": r"(sys|cpu|btn)?(rst|reset|nrst|nreset|clr|clear)(pix)?n?",
    "enable": r"en|ena|enable",
    "up": r"(btn|button|key)?(up|u)",
    "right": r"(btn|button|key)?(right|r)",
    "down": r"(btn|button|key)?(down|dn|d)",
    "left": r"(btn|button|key)?(left|l)",
    "a": r"(btn|button|key)?(a|fire)",
    "b": r"(btn|button|key)?b",
    "c": r"(btn|button|key)?c",
    "start": r"(btn|button|key)?start",
    "ps2_clock": r"(ps2|kbd?|keyboard|key|k|(ps2)?mouse)(clk|clock|c)1?",
    "ps2_data": r"(ps2|kbd?|keyboard|key|k|(ps2)?mouse)(data?|d)1?",
    "serial_in": SERIAL,
}
OUTPUTS = {
    "hsync": r"(hs|(h|hor|horiz|horizontal)sync?h?|synch)n?",
    "vsync": r"(vs|(v|ver|vert|vertical)sync?h?|syncv)n?",
    "red": r"r|red",
    "green": r"g|grn|green",
    "blue": r"b|blu|blue",
    "rgb": r"rgb\d*|colou?r|pixel|r+g+b+",
    "audio": r"audio(pwm|l|left)?|speaker|spkr|sound|pwm",
    "de": r"de|dataenable|displayon|on|active|visible",
    "x": r"x|sx|hpos|(pix|pixel|screen)x|xpos",
    "y": r"y|sy|vpos|(pix|pixel|screen)y|ypos",
    "serial_out": SERIAL,
}
# As Terasic and Digilent name them. The last five are active low.
SRAM = {
    "sram_address": r"(sram|mem)(a|adr|addr|address)",
    "sram_data": r"(sram|mem)(d|db|dq|data)",
    "sram_we": r"(s?ram|mem)(we|wr)n?",
    "sram_oe": r"(s?ram|mem)oen?",
    "sram_ce": r"s?ram(ce|cs)n?",
    "sram_lb": r"s?ramlbn?",
    "sram_ub": r"s?ramubn?",
}
# An input that fits none of those may have a telling word, as i_Paddle_Up_P1 has.
TELLING_WORDS = {
    "clock": r"\w*(clk|clock)\w*",
    "reset": r"[an]?(rst|reset)[nb]?",
    "up": r"up",
    "down": r"down|dn",
    "left": r"left|l",
    "right": r"right|r",
    "a": r"fire|action|jump|shoot",
    "start": r"start",
}
# With one of these words, a name such as ps2_clk or clk_en is no clock that runs all the time.
NO_BOARD_CLOCK = r"ps2\w*|kbd?\w*|keyboard|mouse|s|sclk|spi|sd|i2c|pclk|en|enable|sel|btn|button"
ROLES = tuple(
    dict.fromkeys(
        (
            *(*CLOCKS, *RESETS, *INPUTS, *BUTTONS_2, "pmod", "hsync_in", "vsync_in"),
            *(*OUTPUTS, *ROWS, *SRAM),
        )
    )
)


def words_of(name: str) -> list[str]:
    """OutRed has two. The `ni` of rst_ni is an `n`."""
    apart = re.sub(r"(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])", "_", name)
    return re.findall(r"[a-z0-9]+", re.sub(r"_n[io]$", "_n", apart.lower()))


def is_testbench_name(name: str) -> bool:
    return not {"tb", "testbench"}.isdisjoint(words_of(name))


def stem(name: str) -> str:
    return "".join(word for word in words_of(name) if word not in IDLE_WORDS).replace("vga", "")


def role_of(name: str, patterns: dict[str, str]) -> str | None:
    return next((role for role, each in patterns.items() if re.fullmatch(each, stem(name))), None)


def likeness_to_video(names: Iterable[str]) -> int:
    """From 0, for no syncs among these ports, to 2, for syncs and colours."""
    roles = {role_of(name.rstrip("0123456789"), OUTPUTS) for name in names}
    has_timing = {"hsync", "vsync"} <= roles or {"x", "y", "de"} <= roles
    return has_timing * (2 if roles & {*COLOURS, "rgb"} else 1)


def output_roles(labels: dict[str, str]) -> dict[str, str]:
    """`labels` has a name for each expression. A colour may come as red_1 and red_0."""
    roles: dict[str, str] = {}
    bits: dict[str, list[tuple[int, str]]] = {}
    for expression, label in labels.items():
        if role := role_of(label, OUTPUTS):
            roles.setdefault(role, expression)
        elif numbered := re.fullmatch(r"(\D+)(\d)", stem(label)):
            colour = role_of(numbered[1], OUTPUTS)
            if colour in COLOURS:
                bits.setdefault(colour, []).append((int(numbered[2]), expression))
    for colour, found in bits.items():
        highest_first = [expression for _, expression in sorted(found, reverse=True)]
        roles.setdefault(colour, "{" + ", ".join(highest_first) + "}")
    if "rgb" in roles and not roles.keys() >= set(COLOURS):
        # Then a lone b or g is more likely a segment of a digit.
        roles = {role: each for role, each in roles.items() if role not in COLOURS}
    return roles


def is_active_low(label: str, role: str) -> bool:
    if role == "reset":
        is_marked = re.search(r"(rst|reset|clr|clear)(pix)?[nbl]$", stem(label))
        return bool(is_marked) or any(re.match(r"n($|rst|reset)", word) for word in words_of(label))
    return not role.startswith("clock") and "n" in words_of(label)


def input_roles(labels: dict[str, str]) -> dict[str, str]:
    """Likewise for inputs of one bit."""
    roles: dict[str, str] = {}
    unknown = {}

    def assign(role: str, expression: str) -> None:
        if role == "clock" and role in roles:
            words = words_of(labels[expression])
            if not any(re.fullmatch(NO_BOARD_CLOCK, word) for word in words):
                role = next((each for each in CLOCKS if each not in roles), role)
        roles.setdefault(role, "!" * is_active_low(labels[expression], role) + expression)

    for expression, label in labels.items():
        if role := role_of(label, INPUTS):
            assign(role, expression)
        else:
            unknown[expression] = words_of(label)
    for expression, words in unknown.items():
        for role, pattern in TELLING_WORDS.items():
            if any(re.fullmatch(pattern, word) for word in words):
                is_second = role in roles or not {"2", "p2", "player2"}.isdisjoint(words)
                assign(f"{role}2" if role in BUTTONS and is_second else role, expression)
                break
    return roles
