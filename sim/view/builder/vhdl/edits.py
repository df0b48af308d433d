"""Edits the copy of a file that GHDL gets. No line moves, so messages have the user's lines.

GHDL keeps to the language, where the makers' tools let more through. And its simulator differs
from a board in three ways, which the simulator's copy takes away:

- A register with no first value is U for ever, where a board has 0.
- A process sleeps through a change that its sensitivity list lacks.
- A copy of a clock comes a delta late, so data passes two registers at one edge.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path

from tree_sitter import Node

from builder import DesignError
from builder.vhdl.generics import string_of
from builder.vhdl.source_file import Entity, VhdlFile
from builder.vhdl.syntax import (
    child_of,
    children_of,
    edited,
    first_name_in,
    names_declared_by,
    nodes_in,
    parts_of,
    text_of,
    word_of,
)
from builder.vhdl.types import Kind, Types

# Comments and strings are matched first, so that they stay as they are.
NO_CODE = rb"""--.*|'.'|"[^"\n]*"|"""
# GHDL's synthesis cannot write to a file, but it empties one that a function opens for writing.
WRITING = re.compile(
    NO_CODE + rb"""(?<=[\s,>])((?:write|append)_mode)(?=\s+is\b|\s*\))|\bis\s+(out)(?=\s+["\w])""",
    re.IGNORECASE,
)
FOREIGN = re.compile(NO_CODE + rb"\b(foreign|file_open_kind)\b", re.IGNORECASE)
EDGE = re.compile(r"\b(rising|falling)_edge\b|'\s*(event|stable)\b|\bwait\s+until\b")
FILE_NAME = re.compile(rb'"([^"]+\.[A-Za-z]\w{0,3})"')
CONCURRENT_ASSIGNMENTS = tuple(
    f"concurrent_{kind}_signal_assignment" for kind in ("simple", "conditional", "selected")
)


def is_clocked(statement: Node) -> bool:
    return bool(EDGE.search(re.sub(r"--.*", "", word_of(statement))))


def target_of(assignment: Node) -> Node | None:
    return child_of(child_of(assignment, "select_target") or assignment, "name")


def bits_in(choice: str) -> str | None:
    """Of a literal such as '1', "01" or x"F"."""
    if match := re.fullmatch(r"""b?"([01_]+)"|'([01])'""", choice):
        return (match[1] or match[2]).replace("_", "")
    if match := re.fullmatch(r'x"([0-9a-f]+)"', choice):
        return f"{int(match[1], 16):0{4 * len(match[1])}b}"
    return None


class Copy:
    def __init__(self, file: VhdlFile, types: Types) -> None:
        self._file = file
        self._types = types
        self._edits: list[tuple[int, int, str]] = []
        self.warnings: list[str] = []

    def text(self) -> bytes:
        return edited(self._file.text, self._edits)

    def _replace(self, node: Node, new: str) -> None:
        self._edits.append((node.start_byte, node.end_byte, new))

    def _append(self, node: Node, new: str) -> None:
        self._edits.append((node.end_byte, node.end_byte, new))

    def _warn(self, node: Node, words: str) -> None:
        self.warnings.append(f"{self._file.place_of(node)}: warning: {words}")

    def refuse_foreign_code(self) -> None:
        for match in FOREIGN.finditer(self._file.text):
            if match[1]:
                line = self._file.text.count(b"\n", 0, match.start()) + 1
                raise DesignError(
                    f"{self._file.path}:{line}: {match[1].decode()} could run code or change files "
                    "on this computer, and a board has no such thing; take it out"
                )

    def open_files_for_reading(self) -> None:
        for match in WRITING.finditer(self._file.text):
            if group := match.lastindex:
                self._edits.append((*match.span(group), "read_mode" if group == 1 else "in"))

    def use_one_library(self) -> None:
        names = "|".join(map(re.escape, self._file.own_libraries - {"work"})).encode()
        if not names:
            return
        for each in nodes_in(self._file.root, "logical_name_list"):
            for name in parts_of(each):
                if word_of(name) in self._file.own_libraries:
                    self._replace(name, "work")
        prefix = re.compile(NO_CODE + rb"(?<![\w.])(%s)(?=\s*\.)" % names, re.IGNORECASE)
        self._edits += [(*m.span(1), "work") for m in prefix.finditer(self._file.text) if m[1]]

    def mend_strings(self, find_file: Callable[[str, Path], Path | None] | None) -> None:
        """The name of a file becomes its path. Any byte may be in a string, as UTF-8 needs."""
        for node in nodes_in(self._file.root, "string_literal"):
            text = self._file.text[node.start_byte : node.end_byte]
            name = FILE_NAME.fullmatch(text)
            if name and find_file and (path := find_file(os.fsdecode(name[1]), self._file.path)):
                self._replace(node, f"({string_of(bytes(path.absolute()))})")
            elif not text.isascii():
                inside = text[1:-1].replace(b'""', b'"')
                self._replace(node, f"({string_of(inside)})")

    def set_generics(self, entity: Entity, values: dict[str, str]) -> None:
        """The values become the defaults."""
        for declaration in dict.fromkeys(each.declaration for each in entity.generics):
            together = [each for each in entity.generics if each.declaration == declaration]
            if any(each.name.lower() in values for each in together):
                apart = [
                    f"{each.name} : {text_of(each.subtype)} := "
                    + values.get(each.name.lower(), text_of(each.default))
                    for each in together
                ]
                self._replace(declaration, "; ".join(apart))

    def add_when_others(self) -> None:
        """Where all values of 0s and 1s have a choice, the last can take the rest too."""
        for node in nodes_in(self._file.root, "case_body", "selected_waveforms"):
            alternatives = children_of(node, "case_statement_alternative") or [node]
            whens = [when for each in alternatives for when in children_of(each, "when_element")]
            values = {
                bits_in(word_of(choice))
                for when in whens
                for choice in parts_of(child_of(when, "choices") or when)
            }
            if whens and None not in values and len(values) == 2 ** len(next(iter(values)) or ""):
                self._replace(whens[-1], "when others")
                self._warn(node, "the choices lack `when others`, so the last one serves for that")

    def give_first_values(self, to_all: bool) -> None:
        """Synthesis needs only those that are not all 0s."""
        # Such a bit may be a clock or a reset, and must not start with an edge or a pulse.
        follows_at_once = {
            first_name_in(target_of(each))
            for each in nodes_in(self._file.root, *CONCURRENT_ASSIGNMENTS)
            if not is_clocked(each) and ("conditional" not in each.type or "else" in word_of(each))
        }
        objects = [
            (names_declared_by(each), child_of(each, "subtype_indication"))
            for each in nodes_in(self._file.root, "signal_declaration", "variable_declaration")
            if not child_of(each, "initialiser")
        ]
        outputs: dict[Node | None, list[str]] = {}
        for entity in self._file.entities.values():
            for port in entity.ports:
                if port.mode in ("out", "buffer") and not port.default:
                    outputs.setdefault(port.subtype, []).append(port.name)
        for names, subtype in (*objects, *((names, each) for each, names in outputs.items())):
            known = self._types.of(subtype, self._file)
            if not (subtype and known.first_value and known.has_size):
                continue
            if known.kind == Kind.LOGIC and follows_at_once >= {name.lower() for name in names}:
                continue
            if to_all or known.starts_above_0:
                self._append(subtype, f" := {known.first_value}")

    def keep_latches(self) -> None:
        """GHDL 2.0 drops the latch of a signal that nothing has read yet. So this reads it."""
        for statement in nodes_in(self._file.root, "process_statement", *CONCURRENT_ASSIGNMENTS[1:]):
            if is_clocked(statement):
                continue
            assignments = (each.parent for each in nodes_in(statement, "signal_assignment"))
            targets = {first_name_in(target_of(each)) for each in assignments if each}
            for name in sorted(targets & signals_around(statement)):
                reader = f"process ({name}) begin if {name} = {name} then null; end if; end process; "
                self._edits.append((statement.start_byte, statement.start_byte, reader))

    def drive_idle_outputs(self, entities: dict[str, Entity]) -> None:
        """An output that is never mentioned keeps its default, which GHDL's synthesis forgets."""
        for architecture in nodes_in(self._file.root, "architecture_definition"):
            entity = entities.get(first_name_in(child_of(architecture, "name")))
            body = child_of(architecture, "concurrent_block")
            ports = [p for p in entity.ports if p.mode != "in" and p.default] if entity else []
            if ports and body:
                mentioned = {first_name_in(name) for name in nodes_in(architecture, "name")}
                for port in (each for each in ports if each.name.lower() not in mentioned):
                    self._append(body.children[0], f" {port.name} <= {text_of(port.default)};")

    def delay_registers(self) -> None:
        """Not the memories: GHDL looks at each bit that has ever had a delay, at every step."""
        memories = set()
        for each in nodes_in(self._file.root, "signal_declaration"):
            known = self._types.of(child_of(each, "subtype_indication"), self._file)
            if known.kind == Kind.OTHER and "others" in (known.first_value or ""):
                memories.update(name.lower() for name in names_declared_by(each))
        for statement in nodes_in(self._file.root, "process_statement", *CONCURRENT_ASSIGNMENTS):
            for arrow in nodes_in(statement, "signal_assignment") if is_clocked(statement) else []:
                if arrow.parent and first_name_in(target_of(arrow.parent)) not in memories:
                    for element in nodes_in(arrow.parent, "waveform_element"):
                        if len(parts_of(element)) == 1:  # it has no delay of its own
                            self._append(element, " after 1 ps")

    def complete_sensitivity_lists(self, entities: dict[str, Entity]) -> None:
        for architecture in nodes_in(self._file.root, "architecture_definition"):
            entity = entities.get(first_name_in(child_of(architecture, "name")))
            ports = {port.name.lower() for port in entity.ports} if entity else set()
            for process in nodes_in(architecture, "process_statement"):
                listed = child_of(process, "sensitivity_specification", "sensitivity_list")
                if not listed or word_of(listed) == "all":
                    continue
                signals = (ports | signals_around(process)) - names_inside(process)
                awaited = {first_name_in(each) for each in parts_of(listed)}
                if lacking := sorted(signals_read_by(process) & signals - awaited):
                    self._append(listed, "".join(f", {name}" for name in lacking))
                    self._warn(
                        process,
                        f"the sensitivity list lacks {', '.join(lacking)}; a board does not mind, "
                        "but a simulator does",
                    )


def copies_a_clock(file: VhdlFile) -> bool:
    """Into a signal of its own. One that only goes out to a port does no harm."""
    for each in nodes_in(file.root, CONCURRENT_ASSIGNMENTS[0]):
        target, source = word_of(target_of(each)), word_of(child_of(each, "waveform"))
        if target in signals_around(each) and re.fullmatch(r"\w+|.*cl(oc)?k.*", source):
            edge = rf"_edge\s*\(\s*{target}\b|\b{target}\s*'\s*event"
            if re.search("cl(oc)?k", target) or re.search(edge, word_of(file.root)):
                return True
    return False


def signals_around(node: Node) -> set[str]:
    names: set[str] = set()
    while node.parent:
        node = node.parent
        for head in (each for each in node.children if each.type.endswith("_head")):
            for declaration in children_of(head, "signal_declaration"):
                names.update(name.lower() for name in names_declared_by(declaration))
    return names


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
