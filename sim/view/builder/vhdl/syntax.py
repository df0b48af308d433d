"""Small helpers for tree-sitter's syntax trees. It goes on after an error: GHDL is the judge."""

import functools
import re

import tree_sitter_vhdl
from tree_sitter import Language, Node, Parser, Query, QueryCursor

VHDL = Language(tree_sitter_vhdl.language())
# A byte for a byte, so that offsets hold in the file itself, whatever its encoding.
TO_ASCII = bytes(range(128)) + b"?" * 128


def parse(text: bytes) -> Node:
    return Parser(VHDL).parse(text.translate(TO_ASCII)).root_node


def edited(old: bytes, edits: list[tuple[int, int, str]]) -> bytes:
    """Each edit is a start, an end and the text for between them. No line moves."""
    parts = []
    done = 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        if start >= done:  # or it is inside something that has gone
            on_one_line = re.sub(r'("[^"\n]*")|--.*|\s+', lambda match: match[1] or " ", new)
            parts += [old[done:start], on_one_line.encode(), b"\n" * old.count(b"\n", start, end)]
            done = end
    return b"".join([*parts, old[done:]])


@functools.cache
def query_for(kinds: tuple[str, ...]) -> Query:
    return Query(VHDL, "[" + " ".join(f"({kind})" for kind in kinds) + "] @found")


def nodes_in(root: Node, *kinds: str) -> list[Node]:
    """At any depth, in the order of the text."""
    found = QueryCursor(query_for(kinds)).captures(root).get("found", [])
    return sorted(found, key=lambda node: node.start_byte)


def children_of(node: Node | None, *kinds: str) -> list[Node]:
    return [each for each in node.children if each.type in kinds] if node else []


def child_of(node: Node | None, *path: str) -> Node | None:
    """The first child of each kind in turn."""
    for kind in path:
        node = next(iter(children_of(node, kind)), None)
    return node


def parts_of(node: Node | None) -> list[Node]:
    """Its children, without keywords, punctuation and comments."""
    return [each for each in node.named_children if not each.is_extra] if node else []


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def word_of(node: Node | None) -> str:
    """VHDL does not mind the case."""
    return text_of(node).lower()


def first_name_in(name: Node | None) -> str:
    """`a` in `a(1).b`."""
    return word_of(name.children[0]) if name and name.children else ""


def last_name_in(name: Node | None) -> str:
    """`c` in `a.b.c(1)`."""
    selections = children_of(name, "selection")
    return word_of(selections[-1].children[-1]) if selections else first_name_in(name)


def name_declared_by(declaration: Node) -> str:
    """It follows the keywords. A name that a standard library also has is of another kind."""
    words = (text_of(each) for each in declaration.children if not each.is_extra)
    keywords = ("entity", "component", "package", "body", "type", "subtype", "context")
    return next((word for word in words if word.lower() not in keywords), "")


def names_declared_by(declaration: Node) -> list[str]:
    """Of a signal, a port and the like."""
    return [text_of(each) for each in parts_of(child_of(declaration, "identifier_list"))]
