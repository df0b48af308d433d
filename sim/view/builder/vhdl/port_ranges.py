"""Mends an instance whose integer port has another range than its signal, as Vivado allows.

An input gets an expression in place of the signal, and an output is converted to a plain integer.
"""

import re

from tree_sitter import Node

from builder.vhdl.source_file import Entity, VhdlFile, instances_in, ports_connected_by, unit_of
from builder.vhdl.syntax import child_of, edited, text_of

MISMATCH = re.compile(
    r"(view-name-\d+-\.vhd):(\d+):\d+:.*bounds or direction of actual don't match"
)


def mended(instance: Node, unit: Entity) -> list[tuple[int, int, str]]:
    """All its ports that have a range, as GHDL names only a few at a time."""
    ports = {port.name.lower(): port for port in unit.ports}
    pairs, signals, assignments = [], "", ""
    for place, (formal, actual) in enumerate(ports_connected_by(instance, [*ports])):
        port = ports.get(formal.lower())
        is_number = port and re.match(r"(?i)integer|natural|positive", text_of(port.subtype))
        if port and is_number and port.mode == "in":
            actual = f"({actual}) + 0"
        elif port and is_number and actual.lower() != "open":
            signals += f"signal view_port_{place} : integer := 0; "
            assignments += f"{actual} <= view_port_{place}; "
            formal, actual = f"integer({formal})", f"view_port_{place}"
        pairs.append(f"{formal} => {actual}" if formal else actual)
    aspect = child_of(instance, "port_map_aspect")
    assert aspect
    label = f"view_block_{instance.start_point.row}"
    return [
        (instance.start_byte, instance.start_byte, f"{label} : block {signals} begin "),
        (aspect.start_byte, aspect.end_byte, f"port map ({', '.join(pairs)})"),
        (instance.end_byte, instance.end_byte, f" {assignments} end block;"),
    ]


def with_ranges_mended(
    files: list[VhdlFile], names: list[str], errors: str
) -> tuple[list[VhdlFile], list[str]]:
    """`names` are the files' in GHDL's `errors`. Each instance that changes gets a warning."""
    units = {name: e for file in files for name, e in (file.entities | file.components).items()}
    places = MISMATCH.findall(errors)
    new_files, warnings = [], []
    for file, name in zip(files, names, strict=True):
        rows = [int(line) - 1 for where, line in places if where == name]
        edits = []
        for instance in instances_in(file.root) if rows else ():
            unit = file.components.get(unit_of(instance)) or units.get(unit_of(instance))
            is_named = any(
                instance.start_point.row <= row <= instance.end_point.row for row in rows
            )
            if (
                unit
                and is_named
                and f"view_block_{instance.start_point.row} " not in text_of(file.root)
            ):
                edits += mended(instance, unit)
                warnings.append(
                    f"{file.place_of(instance)}: warning: a port of {unit.name} has another range "
                    "than its signal"
                )
        new_files.append(VhdlFile(file.path, edited(file.text, edits)) if edits else file)
    return new_files, warnings
