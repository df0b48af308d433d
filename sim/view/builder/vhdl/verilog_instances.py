"""Lets VHDL name a Verilog module as `entity work.NAME`, as Vivado and Quartus do.

GHDL leaves only a component open for Verilog. So the instance goes into a block that declares one,
whose ports have the types of the signals that they are given.
"""

import re

from tree_sitter import Node

from builder.source_file import Unit
from builder.vhdl.source_file import VhdlFile, associations_in, unit_of
from builder.vhdl.syntax import child_of, edited, names_declared_by, nodes_in, text_of


def types_of_signals(file: VhdlFile) -> dict[str, str]:
    types = {p.name.lower(): text_of(p.subtype) for e in file.entities.values() for p in e.ports}
    for each in nodes_in(file.root, "signal_declaration", "constant_declaration"):
        subtype = text_of(child_of(each, "subtype_indication"))
        types |= {name.lower(): subtype for name in names_declared_by(each)}
    return types


def type_of(actual: str, types: dict[str, str]) -> str:
    """Of a signal, a literal, or a bit or a slice of a signal."""
    if actual.lower() in types:
        return types[actual.lower()]
    if part := re.fullmatch(r"(?is)(\w+)\s*\((.*\b(?:down)?to\b.*)\)", actual):
        return f"{types.get(part[1].lower(), 'std_logic_vector').partition('(')[0]}({part[2]})"
    is_vector = re.match(r'(?i)[xob]?"|std_logic_vector', actual)
    return "std_logic_vector" if is_vector else "std_logic"


def as_component(instance: Node, unit: Unit, types: dict[str, str]) -> str:
    outputs = {name.lower() for name in unit.outputs}
    pairs = [
        (formal or "".join(unit.ports[place : place + 1]), actual)
        for place, (formal, actual) in enumerate(associations_in(instance, "port_map_aspect"))
        if actual.lower() != "open"
    ]
    ports = "; ".join(
        f"{formal} : {'out' if formal.lower() in outputs else 'in'} {type_of(actual, types)}"
        for formal, actual in pairs
    )
    generics = "; ".join(
        f"{formal} : {'string' if actual.startswith(chr(34)) else 'integer'}"
        for formal, actual in associations_in(instance, "generic_map_aspect")
    )
    name = unit_of(instance)
    return (
        f"view_block_{instance.start_byte} : block component {name} "
        f"{f'generic ({generics});' if generics else ''} port ({ports}); end component; begin "
        f"{text_of(child_of(instance, 'label_declaration'))} {name} "
        f"{text_of(child_of(instance, 'generic_map_aspect'))} "
        f"port map ({', '.join(f'{formal} => {actual}' for formal, actual in pairs)}); end block;"
    )


def with_components(file: VhdlFile, instances: list[tuple[Node, Unit]]) -> VhdlFile:
    types = types_of_signals(file)
    edits = [(e.start_byte, e.end_byte, as_component(e, unit, types)) for e, unit in instances]
    return VhdlFile(file.path, edited(file.text, edits))
