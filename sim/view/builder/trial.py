"""Has the viewer run a design briefly, and says from what it did which ports are what.

Syncs have a line's and a frame's period, colours are dark during both, and a reset stops them.
sim/view/trial.cpp does the running.
"""

import json
import os
from pathlib import Path
from typing import Any

from builder.bits import Port, joined
from builder.ports import COLOURS, OUTPUTS, RESETS, VIDEO, role_of, stem
from builder.tools import FOLDER, attempt
from builder.wiring import Wiring
from builder.wrapper import controls_of

MOST_OUTPUTS = 128


def run_trial(library: Path) -> Any:
    """None if it finds nothing. What a design prints or does wrong is left for the real run."""
    report = library.with_suffix(".trial")
    done = attempt([str(FOLDER / "viewer"), f"--library={library}", f"--trial={report}"])
    if done.returncode != 0:
        raise TrialFailed
    return json.loads(report.read_text())


class TrialFailed(Exception):
    """The design has stopped itself, or does not get past a clock."""


def resets_from(found: dict[str, int], wiring: Wiring) -> tuple[str, ...]:
    """If the known reset stops the raster, another input that does is more likely a setting."""
    stoppers = []
    for bit, (target, is_low) in enumerate(controls_of(wiring).items()):
        if (found["stopping"] | found["inverted"]) >> bit & 1:
            is_inverted = bool(found["inverted"] >> bit & 1)
            stoppers.append(("!" * (is_low != is_inverted) + target, is_inverted))
    known = {wiring.roles[role].lstrip("!") for role in RESETS if role in wiring.roles}
    has_one = any(reset.lstrip("!") in known for reset, _ in stoppers)
    return tuple(reset for reset, is_inverted in stoppers if is_inverted or not has_one)


def unknown_outputs(wiring: Wiring) -> list[str]:
    """The bits that could be the video's."""
    others = wiring.bits_of(*wiring.roles.keys() - {*VIDEO, "audio"})
    ports = (e for e in wiring.signals if e.direction == "OUT" and e.name.isidentifier())
    narrow_first = sorted(ports, key=lambda port: port.width)
    return [bit for port in narrow_first for bit in port.bits() if bit not in others][:MOST_OUTPUTS]


def in_order_of_colours(names: list[str]) -> list[str]:
    """Red, green and blue, by the first letter in which they differ, or else as they come."""
    stems = [stem(name) for name in names]
    letters = [each.removeprefix(os.path.commonprefix(stems))[:1] for each in stems]
    known = {c: names[letters.index(c[0])] for c in COLOURS if letters.count(c[0]) == 1}
    others = (name for name in names if name not in known.values())
    return [known.get(colour) or next(others) for colour in COLOURS]


def colours_among(bits: set[str], moving: set[str], ports: list[Port]) -> dict[str, str]:
    """One port, or three neighbours of much the same width: whichever has most bits that move."""
    ports = [port for port in ports if role_of(port.name, OUTPUTS) not in ("de", "x", "y", "audio")]
    rows = {port.name: [bit for bit in port.bits() if bit in bits] for port in ports}
    names = [name for name, row in rows.items() if row and "blank" not in stem(name)]
    choices = [
        names[first : first + 3]
        for first in range(len(names) - 2)
        if (widths := [len(rows[name]) for name in names[first : first + 3]])
        and max(widths) - min(widths) <= 1
    ]
    choices += [[name] for name in names]

    def moving_bits(choice: list[str]) -> int:
        return sum(bit in moving for name in choice for bit in rows[name])

    best = max(choices, key=moving_bits, default=[])
    if not moving_bits(best):
        return {}
    roles = zip(COLOURS, in_order_of_colours(best), strict=True) if best[1:] else [("rgb", best[0])]
    return {role: joined(rows[name], ports) for role, name in roles}


def video_from(found: dict[str, Any], wiring: Wiring) -> dict[str, str]:
    """Colours that their names have all given stay as they are, unless one has proved a sync."""
    outputs = unknown_outputs(wiring)
    syncs = {role: outputs[found[role]] for role in ("hsync", "vsync")}
    has_all = "rgb" in wiring.roles or wiring.roles.keys() >= set(COLOURS)
    if has_all and wiring.bits_of(*COLOURS, "rgb").isdisjoint(syncs.values()):
        return syncs
    dark, moving = ({outputs[n] for n in found[k] if n < len(outputs)} for k in ("dark", "moving"))
    ports = [port for port in wiring.signals if port.direction == "OUT"]
    # A port with one bit lit in the blank is no colour. But some designs have no blanking at all.
    others = {*dark, *syncs.values()}
    blanked = {bit for port in ports if others >= set(port.bits()) for bit in port.bits()} & dark
    unblanked = set(outputs) - set(syncs.values())
    choices = (colours_among(bits, moving, ports) for bits in (blanked, dark, unblanked))
    return syncs | next(filter(None, choices), {})
