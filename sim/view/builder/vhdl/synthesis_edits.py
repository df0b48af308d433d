"""Edits that steer GHDL's synthesis round its faults."""

import re

from builder.vhdl.copy import NO_CODE, Copy
from builder.vhdl.source_file import (
    Entity,
    associations_in,
    instances_in,
    is_direct,
    unit_named_in,
    unit_of,
)
from builder.vhdl.statements import CONCURRENT_ASSIGNMENTS, is_clocked, signals_around, target_of
from builder.vhdl.syntax import (
    child_of,
    first_name_in,
    nodes_in,
    text_of,
    word_of,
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


def keep_inouts(copy: Copy, entities: dict[str, Entity], components: dict[str, Entity]) -> None:
    """GHDL's synthesis leaves a component's inout unconnected. So this names the entity instead."""
    if nodes_in(copy.file.root, "configuration_specification"):
        return
    for instance in instances_in(copy.file.root):
        name = unit_of(instance)
        entity, component = entities.get(name), (components | copy.file.components).get(name)
        if is_direct(instance) or not (entity and component):
            continue
        if any(port.mode == "inout" for port in component.ports):
            by_name = all(formal for formal, _ in associations_in(instance, "port_map_aspect"))
            unit = unit_named_in(instance)
            if unit and can_stand_for(entity, component, by_name):
                copy.replace(unit, f"entity work.{entity.name}")


def can_stand_for(entity: Entity, component: Entity, by_name: bool) -> bool:
    """Whether an instance means the same with either. It may go by position, or take defaults."""

    def outline(each: Entity) -> tuple[list[tuple[str, str]], list[str]]:
        ports = [port.name.lower() for port in each.ports]
        generics = [(generic.name.lower(), word_of(generic.default)) for generic in each.generics]
        return generics if component.generics else [], [] if by_name else ports

    return outline(entity) == outline(component)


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
