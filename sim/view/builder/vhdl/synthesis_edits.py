"""Edits that steer GHDL's synthesis round its faults."""

import re

from builder.vhdl.copy import NO_CODE, Copy
from builder.vhdl.source_file import Entity
from builder.vhdl.statements import CONCURRENT_ASSIGNMENTS, is_clocked, signals_around, target_of
from builder.vhdl.syntax import (
    child_of,
    first_name_in,
    nodes_in,
    text_of,
)

# GHDL's synthesis cannot write to a file, but it empties one that a function opens for writing.
WRITING = re.compile(
    NO_CODE + rb"""(?<=[\s,>])((?:write|append)_mode)(?=\s+is\b|\s*\))|\bis\s+(out)(?=\s+["\w])""",
    re.IGNORECASE,
)


def open_files_for_reading(copy: Copy) -> None:
    for match in WRITING.finditer(copy.file.text):
        if group := match.lastindex:
            copy.edits.append((*match.span(group), "read_mode" if group == 1 else "in"))


def keep_latches(copy: Copy) -> None:
    """GHDL 2.0 drops the latch of a signal that nothing has read yet. So this reads it."""
    for statement in nodes_in(copy.file.root, "process_statement", *CONCURRENT_ASSIGNMENTS[1:]):
        if is_clocked(statement):
            continue
        assignments = (each.parent for each in nodes_in(statement, "signal_assignment"))
        targets = {first_name_in(target_of(each)) for each in assignments if each}
        for name in sorted(targets & signals_around(statement)):
            reader = f"process ({name}) begin if {name} = {name} then null; end if; end process; "
            copy.edits.append((statement.start_byte, statement.start_byte, reader))


def drive_idle_outputs(copy: Copy, entities: dict[str, Entity]) -> None:
    """An output that is never mentioned keeps its default, which GHDL's synthesis forgets."""
    for architecture in nodes_in(copy.file.root, "architecture_definition"):
        entity = entities.get(first_name_in(child_of(architecture, "name")))
        body = child_of(architecture, "concurrent_block")
        ports = [p for p in entity.ports if p.mode != "in" and p.default] if entity else []
        if ports and body:
            mentioned = {first_name_in(name) for name in nodes_in(architecture, "name")}
            for port in (each for each in ports if each.name.lower() not in mentioned):
                copy.append(body.children[0], f" {port.name} <= {text_of(port.default)};")
