"""Edits for both synthesis and simulator. GHDL keeps to the language; the makers' tools do not."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from tree_sitter import Node

from builder import DesignError
from builder.vhdl.copy import NO_CODE, Copy
from builder.vhdl.generics import string_of
from builder.vhdl.source_file import Entity
from builder.vhdl.statements import CONCURRENT_ASSIGNMENTS, is_clocked, target_of
from builder.vhdl.syntax import (
    child_of,
    children_of,
    first_name_in,
    names_declared_by,
    nodes_in,
    parts_of,
    text_of,
    word_of,
)
from builder.vhdl.types import Kind

FOREIGN = re.compile(NO_CODE + rb"\b(foreign|file_open_kind)\b", re.IGNORECASE)
FILE_NAME = re.compile(rb'"([^"]+\.[A-Za-z]\w{0,3})"')


def refuse_foreign_code(copy: Copy) -> None:
    for match in FOREIGN.finditer(copy.file.text):
        if match[1]:
            line = copy.file.text.count(b"\n", 0, match.start()) + 1
            raise DesignError(
                f"{copy.file.path}:{line}: {match[1].decode()} could run code or change files "
                "on this computer, and a board has no such thing; take it out"
            )


def use_one_library(copy: Copy) -> None:
    names = "|".join(map(re.escape, copy.file.own_libraries - {"work"})).encode()
    if not names:
        return
    for each in nodes_in(copy.file.root, "logical_name_list"):
        for name in parts_of(each):
            if word_of(name) in copy.file.own_libraries:
                copy.replace(name, "work")
    prefix = re.compile(NO_CODE + rb"(?<![\w.])(%s)(?=\s*\.)" % names, re.IGNORECASE)
    copy.edits += [(*m.span(1), "work") for m in prefix.finditer(copy.file.text) if m[1]]


def mend_strings(copy: Copy, find_file: Callable[[str, Path], Path | None] | None) -> None:
    """The name of a file becomes its path. Any byte may be in a string, as UTF-8 needs."""
    for node in nodes_in(copy.file.root, "string_literal"):
        text = copy.file.text[node.start_byte : node.end_byte]
        name = FILE_NAME.fullmatch(text)
        if name and find_file and (path := find_file(os.fsdecode(name[1]), copy.file.path)):
            copy.replace(node, f"({string_of(bytes(path.absolute()))})")
        elif not text.isascii():
            inside = text[1:-1].replace(b'""', b'"')
            copy.replace(node, f"({string_of(inside)})")


def set_generics(copy: Copy, entity: Entity, values: dict[str, str]) -> None:
    """The values become the defaults."""
    for declaration in dict.fromkeys(each.declaration for each in entity.generics):
        together = [each for each in entity.generics if each.declaration == declaration]
        if any(each.name.lower() in values for each in together):
            apart = [
                f"{each.name} : {text_of(each.subtype)} := "
                + values.get(each.name.lower(), text_of(each.default))
                for each in together
            ]
            copy.replace(declaration, "; ".join(apart))


def bits_in(choice: str) -> str | None:
    """Of a literal such as '1', "01" or x"F"."""
    if match := re.fullmatch(r"""b?"([01_]+)"|'([01])'""", choice):
        return (match[1] or match[2]).replace("_", "")
    if match := re.fullmatch(r'x"([0-9a-f]+)"', choice):
        return f"{int(match[1], 16):0{4 * len(match[1])}b}"
    return None


def add_when_others(copy: Copy) -> None:
    """Where all values of 0s and 1s have a choice, the last can take the rest too."""
    for node in nodes_in(copy.file.root, "case_body", "selected_waveforms"):
        alternatives = children_of(node, "case_statement_alternative") or [node]
        whens = [when for each in alternatives for when in children_of(each, "when_element")]
        values = {
            bits_in(word_of(choice))
            for when in whens
            for choice in parts_of(child_of(when, "choices") or when)
        }
        if whens and None not in values and len(values) == 2 ** len(next(iter(values)) or ""):
            copy.replace(whens[-1], "when others")
            copy.warn(node, "the choices lack `when others`, so the last one serves for that")


def give_first_values(copy: Copy, to_all: bool) -> None:
    """Synthesis needs only those that are not all 0s."""
    # Such a bit may be a clock or a reset, and must not start with an edge or a pulse.
    follows_at_once = {
        first_name_in(target_of(each))
        for each in nodes_in(copy.file.root, *CONCURRENT_ASSIGNMENTS)
        if not is_clocked(each) and ("conditional" not in each.type or "else" in word_of(each))
    }
    objects = [
        (names_declared_by(each), child_of(each, "subtype_indication"))
        for each in nodes_in(copy.file.root, "signal_declaration", "variable_declaration")
        if not child_of(each, "initialiser")
    ]
    outputs: dict[Node | None, list[str]] = {}
    for entity in copy.file.entities.values():
        for port in entity.ports:
            if port.mode in ("out", "buffer") and not port.default:
                outputs.setdefault(port.subtype, []).append(port.name)
    for names, subtype in (*objects, *((names, each) for each, names in outputs.items())):
        known = copy.types.of(subtype, copy.file)
        if not (subtype and known.first_value and known.has_size):
            continue
        if known.kind == Kind.LOGIC and follows_at_once >= {name.lower() for name in names}:
            continue
        if to_all or known.starts_above_0:
            copy.append(subtype, f" := {known.first_value}")
