"""Mends an instance whose component has other kinds of vectors than its entity, as Quartus allows.

Most often one file's `unsigned` is numeric_std's and the other's is std_logic_arith's. The instance
then names the entity itself, and converts those ports.
"""

import re

from tree_sitter import Node

from builder.vhdl.source_file import (
    Entity,
    Interface,
    VhdlFile,
    associations_in,
    context_of,
    instances_in,
    is_direct,
    ports_connected_by,
    unit_named_in,
    unit_of,
)
from builder.vhdl.syntax import child_of, edited, text_of, word_of

MISMATCH = re.compile(r'(view-name-\d+-\.vhd):(\d+):\d+:.*type of signal interface "(\w+)"')
VECTOR = re.compile(r"(std_u?logic_vector|(?:un)?signed)\b")
LITERAL = re.compile(r'(?i)\(|[box]?"|open$')


def vector_type_of(port: Interface, unit: Entity | None = None) -> str:
    """Empty if it is no vector. With its entity, the name holds in any file."""
    kind = "".join(VECTOR.findall(word_of(port.subtype))[:1])
    if not unit or "signed" not in kind:
        return kind
    package = "std_logic_arith" if "std_logic_arith" in context_of(unit).lower() else "numeric_std"
    return f"ieee.{package}.{kind}"


def mended(instance: Node, component: Entity, entity: Entity) -> list[tuple[int, int, str]]:
    """All its vectors, as GHDL names only a few at a time. Empty if that cannot be done."""
    outer, inner = ({e.name.lower(): e for e in unit.ports} for unit in (component, entity))
    pairs = []
    for formal, actual in ports_connected_by(instance, [*outer]):
        name = formal.lower()
        if name in outer and name in inner and not LITERAL.match(actual):
            own, wanted = vector_type_of(outer[name]), vector_type_of(inner[name], entity)
            if own and wanted and inner[name].mode == "in":
                actual = f"{wanted}({actual})"
            elif own and wanted and inner[name].mode != "inout":
                formal = f"{own}({formal})"
        pairs.append(f"{formal} => {actual}")
    unit = unit_named_in(instance)
    aspect = child_of(instance, "port_map_aspect")
    if not (unit and aspect):
        return []
    given = dict(associations_in(instance, "generic_map_aspect"))
    defaults = [f"{e.name} => {text_of(e.default)}" for e in component.generics if e.default]
    generics = f" generic map ({', '.join(defaults)})" if defaults and not given else ""
    return [
        (unit.start_byte, unit.end_byte, f"entity work.{entity.name}{generics}"),
        (aspect.start_byte, aspect.end_byte, f"port map ({', '.join(pairs)})"),
    ]


def with_types_mended(
    files: list[VhdlFile], names: list[str], errors: str
) -> tuple[list[VhdlFile], list[str]]:
    """`names` are the files' in GHDL's `errors`. Each instance that changes gets a warning."""
    entities = {name: each for file in files for name, each in file.entities.items()}
    components = {name: each for file in files for name, each in file.components.items()}
    places = MISMATCH.findall(errors)
    new_files, warnings = [], []
    for file, name in zip(files, names, strict=True):
        ports = {int(line) - 1: port for where, line, port in places if where == name}
        edits = []
        for instance in instances_in(file.root) if ports else ():
            unit, port = unit_of(instance), ports.get(instance.start_point.row)
            component = (components | file.components).get(unit)
            if not (port and component and unit in entities) or is_direct(instance):
                continue
            if own_edits := mended(instance, component, entities[unit]):
                edits += own_edits
                warnings.append(
                    f"{file.place_of(instance)}: warning: {port} has another type in the component "
                    f"{component.name} than in its entity"
                )
        new_files.append(VhdlFile(file.path, edited(file.text, edits)) if edits else file)
    return new_files, warnings
