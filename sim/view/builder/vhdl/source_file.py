"""What one VHDL file declares and what it needs."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tree_sitter import Node

from builder.vhdl.syntax import (
    child_of,
    children_of,
    last_name_in,
    name_declared_by,
    names_declared_by,
    nodes_in,
    parse,
    parts_of,
    text_of,
    word_of,
)

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
STANDARD_LIBRARIES = {"ieee", "std"}


@dataclass(frozen=True)
class Interface:
    """A port or a generic."""

    name: str
    mode: str
    subtype: Node | None
    default: Node | None
    declaration: Node

    @property
    def is_line(self) -> bool:
        """Whether both the design and what is outside it can drive this port."""
        is_resolved = re.match(r"std_logic(_vector)?\b", word_of(self.subtype))
        return self.mode == "inout" and bool(is_resolved)


@dataclass(frozen=True)
class Entity:
    """Or a component, which has the same parts."""

    name: str
    generics: list[Interface]
    ports: list[Interface]
    node: Node


def interfaces_in(clause: Node | None) -> list[Interface]:
    interfaces = []
    for declaration in parts_of(child_of(clause, "interface_list")):
        rest = child_of(declaration, "simple_mode_indication") or declaration
        mode = word_of(child_of(rest, "mode")) or "in"
        subtype = child_of(rest, "subtype_indication")
        default = child_of(rest, "initialiser", "conditional_expression")
        names = names_declared_by(declaration)
        interfaces += [Interface(name, mode, subtype, default, declaration) for name in names]
    return interfaces


def entity_of(node: Node) -> Entity:
    head = child_of(node, "entity_head") or child_of(node, "component_body")
    generics, ports = (child_of(head, f"{kind}_clause") for kind in ("generic", "port"))
    return Entity(name_declared_by(node), interfaces_in(generics), interfaces_in(ports), node)


def instances_in(root: Node) -> list[Node]:
    return nodes_in(root, "component_instantiation_statement")


def unit_of(instance: Node) -> str:
    return last_name_in(child_of(child_of(instance, "instantiated_unit") or instance, "name"))


def unit_named_in(instance: Node) -> Node | None:
    """`entity work.a`, `component a` or `a`."""
    return child_of(instance, "instantiated_unit") or child_of(instance, "name")


def is_direct(instance: Node) -> bool:
    """Whether it names an entity, and no component."""
    return word_of(child_of(instance, "instantiated_unit")).startswith("entity")


def associations_in(statement: Node, aspect: str) -> list[tuple[str, str]]:
    """Each formal and its actual. One that goes by position has no formal."""
    pairs = []
    for element in parts_of(child_of(statement, aspect, "association_list")):
        text = re.sub(r'("[^"\n]*")|--.*', lambda match: match[1] or "", text_of(element))
        formal, _, actual = text.partition("=>") if children_of(element, "=>") else ("", "", text)
        pairs.append((formal.strip(), actual.strip()))
    return pairs


def ports_connected_by(instance: Node, order: list[str]) -> list[tuple[str, str]]:
    """Each formal and its actual. One that goes by position has its name from `order`, if any."""
    pairs = enumerate(associations_in(instance, "port_map_aspect"))
    return [(formal or "".join(order[n : n + 1]), actual) for n, (formal, actual) in pairs]


def units_instantiated_in(root: Node) -> set[str]:
    return set(map(unit_of, instances_in(root)))


class VhdlFile:
    """The keys and the sets hold names in lower case."""

    def __init__(self, path: Path, text: bytes | None = None) -> None:
        self.path = path
        self.text = (path.read_bytes() if text is None else text).removeprefix(BYTE_ORDER_MARK)
        self.root = parse(self.text)
        self.entities = self._by_name("entity_declaration")
        self.components = self._by_name("component_declaration")
        others = nodes_in(self.root, "package_declaration", "context_declaration")
        self.declares = {*self.entities, *(name_declared_by(each).lower() for each in others)}
        self._architectures = [
            (last_name_in(child_of(each, "name")), each)
            for each in nodes_in(self.root, "architecture_definition")
        ]
        bodies = nodes_in(self.root, "package_definition")
        # The units that have their architecture or their body here.
        self.completes = {name for name, _ in self._architectures}
        self.completes |= {name_declared_by(each).lower() for each in bodies}
        if self.root.has_error:  # so that GHDL gets to say what the error is
            self.declares |= set(re.findall(r"\b(?:entity|package)\s+(\w+)\s+is\b", self._code))

    def _by_name(self, kind: str) -> dict[str, Entity]:
        return {each.name.lower(): each for each in map(entity_of, nodes_in(self.root, kind))}

    @cached_property
    def _code(self) -> str:
        return re.sub(r"--.*", "", word_of(self.root))

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"[a-z]\w*", self._code))

    @cached_property
    def own_libraries(self) -> set[str]:
        """Those that it names for the project's units, such as Vivado's xil_defaultlib."""
        lists = nodes_in(self.root, "logical_name_list")
        return {word_of(name) for each in lists for name in parts_of(each)} - STANDARD_LIBRARIES

    @cached_property
    def uses(self) -> set[str]:
        libraries = "|".join(map(re.escape, {"work", *self.own_libraries}))
        named = re.findall(rf"\b(?:{libraries})\s*\.\s*(\w+)", self._code)
        return {*named, *units_instantiated_in(self.root), *self.completes} - {"all"}

    def instances_in(self, entity: str) -> set[str]:
        """Where the file does not parse, any of its words may be one."""
        if self.root.has_error and (entity in self.completes or entity in self.declares):
            return self.words - self.declares
        own = [node for name, node in self._architectures if name == entity]
        return {name for node in own for name in units_instantiated_in(node)}

    def place_of(self, node: Node) -> str:
        return f"{self.path}:{node.start_point.row + 1}"


def context_of(entity: Entity) -> str:
    """The clauses before it."""
    clauses = children_of(entity.node.parent, "library_clause", "use_clause", "context_reference")
    return "\n".join(map(text_of, clauses))
