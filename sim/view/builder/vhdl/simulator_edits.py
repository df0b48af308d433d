"""Edits that make GHDL's simulator behave as a board does, where the language says otherwise.

- A copy of a clock comes a delta late, so that data passes two registers at one edge.
- A process sleeps through a change that its sensitivity list lacks.
- A register with no first value is U for ever. edits.py gives it one.
- An inout that the design only reads drives its line with U.
"""

import re

from tree_sitter import Node

from builder.vhdl.copy import Copy
from builder.vhdl.source_file import Entity, VhdlFile
from builder.vhdl.statements import CONCURRENT_ASSIGNMENTS, is_clocked, signals_around, target_of
from builder.vhdl.syntax import (
    child_of,
    children_of,
    first_name_in,
    names_declared_by,
    nodes_in,
    parts_of,
    word_of,
)
from builder.vhdl.types import Kind


def copies_a_clock(file: VhdlFile) -> bool:
    """Into a signal of its own. One that only goes out to a port does no harm."""
    for each in nodes_in(file.root, CONCURRENT_ASSIGNMENTS[0]):
        target, source = word_of(target_of(each)), word_of(child_of(each, "waveform"))
        if target in signals_around(each) and re.fullmatch(r"\w+|.*cl(oc)?k.*", source):
            edge = rf"_edge\s*\(\s*{target}\b|\b{target}\s*'\s*event"
            if re.search("cl(oc)?k", target) or re.search(edge, word_of(file.root)):
                return True
    return False


def delay_registers(copy: Copy) -> None:
    """Not the memories: GHDL looks at each bit that has ever had a delay, at every step."""
    memories: set[str] = set()
    for each in nodes_in(copy.file.root, "signal_declaration"):
        known = copy.types.of(child_of(each, "subtype_indication"), copy.file)
        if known.kind == Kind.OTHER and "others" in (known.first_value or ""):
            memories.update(name.lower() for name in names_declared_by(each))
    for statement in nodes_in(copy.file.root, "process_statement", *CONCURRENT_ASSIGNMENTS):
        for arrow in nodes_in(statement, "signal_assignment") if is_clocked(statement) else []:
            if arrow.parent and first_name_in(target_of(arrow.parent)) not in memories:
                for element in nodes_in(arrow.parent, "waveform_element"):
                    if len(parts_of(element)) == 1:  # it has no delay of its own
                        copy.append(element, " after 1 ps")


def let_lines_go(copy: Copy) -> None:
    ports = (port for entity in copy.file.entities.values() for port in entity.ports)
    for subtype in {port.subtype for port in ports if port.is_line and not port.default}:
        known = copy.types.of(subtype, copy.file)
        if subtype and known.first_value and known.has_size:
            copy.append(subtype, " := " + known.first_value.replace("'0'", "'Z'"))


def complete_sensitivity_lists(copy: Copy, entities: dict[str, Entity]) -> None:
    for architecture in nodes_in(copy.file.root, "architecture_definition"):
        entity = entities.get(first_name_in(child_of(architecture, "name")))
        ports = {port.name.lower() for port in entity.ports} if entity else set()
        for process in nodes_in(architecture, "process_statement"):
            listed = child_of(process, "sensitivity_specification", "sensitivity_list")
            if not listed or word_of(listed) == "all":
                continue
            signals = (ports | signals_around(process)) - names_inside(process)
            awaited = {first_name_in(each) for each in parts_of(listed)}
            if lacking := sorted(signals_read_by(process) & signals - awaited):
                copy.append(listed, "".join(f", {name}" for name in lacking))
                copy.warn(
                    process,
                    f"the sensitivity list lacks {', '.join(lacking)}; a board does not mind, "
                    "but a simulator does",
                )


def names_inside(process: Node) -> set[str]:
    """Those that it declares itself, which hide any signal's."""
    declarations = nodes_in(process, "variable_declaration", "constant_declaration")
    names = {name.lower() for each in declarations for name in names_declared_by(each)}
    loops = nodes_in(process, "parameter_specification")
    return names | {word_of(each.children[0]) for each in loops}


def signals_read_by(process: Node) -> set[str]:
    """Or what may be signals. A clocked process waits only for its clock and its resets."""
    body = child_of(process, "sequential_block")
    if body is None:
        return set()
    if is_clocked(body):
        branches = children_of(child_of(body, "if_statement_block"), "if_statement")
        conditions = [parts_of(each)[0] for each in branches if not is_clocked(each)]
        return {first_name_in(name) for each in conditions for name in nodes_in(each, "name")}

    def is_read(name: Node) -> bool:
        following = name.next_named_sibling
        is_target = following is not None and following.type == "signal_assignment"
        is_formal = name.next_sibling is not None and name.next_sibling.type == "=>"
        return not (is_target or is_formal or child_of(name, "attribute"))

    return {first_name_in(name) for name in nodes_in(body, "name") if is_read(name)}
