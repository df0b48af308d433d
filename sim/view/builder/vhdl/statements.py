"""What the edits need to know of a VHDL statement."""

import re

from tree_sitter import Node

from builder.vhdl.syntax import (
    child_of,
    children_of,
    names_declared_by,
    word_of,
)

EDGE = re.compile(r"\b(rising|falling)_edge\b|'\s*(event|stable)\b|\bwait\s+until\b")
CONCURRENT_ASSIGNMENTS = tuple(
    f"concurrent_{kind}_signal_assignment" for kind in ("simple", "conditional", "selected")
)


def is_clocked(statement: Node) -> bool:
    return bool(EDGE.search(re.sub(r"--.*", "", word_of(statement))))


def target_of(assignment: Node) -> Node | None:
    return child_of(child_of(assignment, "select_target") or assignment, "name")


def signals_around(node: Node) -> set[str]:
    names: set[str] = set()
    while node.parent:
        node = node.parent
        for head in (each for each in node.children if each.type.endswith("_head")):
            for declaration in children_of(head, "signal_declaration"):
                names.update(name.lower() for name in names_declared_by(declaration))
    return names
