"""What is known of a subtype from the declarations in the files, without analysing them."""

from dataclasses import dataclass
from enum import Enum, auto

from tree_sitter import Node

from builder.vhdl.source_file import VhdlFile
from builder.vhdl.syntax import (
    child_of,
    children_of,
    last_name_in,
    name_declared_by,
    names_declared_by,
    nodes_in,
    parts_of,
    text_of,
)


class Kind(Enum):
    LOGIC = auto()
    LOGIC_VECTOR = auto()
    BIT = auto()
    BIT_VECTOR = auto()
    BOOLEAN = auto()
    INTEGER = auto()
    ENUMERATION = auto()
    STRING = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Type:
    kind: Kind
    # What a register of this type holds at power-up, or None if that is not known.
    first_value: str | None = None
    # Whether that value has a bit that is set. GHDL's synthesis would give it none.
    starts_above_0: bool = False
    has_size: bool = True


LOGIC_VECTORS = ("std_logic_vector", "std_ulogic_vector", "unsigned", "signed", "ufixed", "sfixed")
STANDARD = {
    **dict.fromkeys(("std_logic", "std_ulogic"), Type(Kind.LOGIC, "'0'")),
    **dict.fromkeys(LOGIC_VECTORS, Type(Kind.LOGIC_VECTOR, "(others => '0')", has_size=False)),
    "bit": Type(Kind.BIT, "'0'"),
    "bit_vector": Type(Kind.BIT_VECTOR, "(others => '0')", has_size=False),
    "boolean": Type(Kind.BOOLEAN, "false"),
    "character": Type(Kind.ENUMERATION, "character'left"),
    "string": Type(Kind.STRING, "(others => character'left)", has_size=False),
    # The language says -2147483648, from which no counter would get to its first line in time.
    "integer": Type(Kind.INTEGER, "0"),
    "natural": Type(Kind.INTEGER, "0"),
    "positive": Type(Kind.INTEGER, "1", starts_above_0=True),
}


def integer_in(constraint: Node) -> Type:
    bounds = parts_of(child_of(constraint, "simple_range"))
    if not bounds:
        return Type(Kind.INTEGER)
    return Type(Kind.INTEGER, text_of(bounds[0]), starts_above_0=text_of(bounds[0]) != "0")


class Types:
    def __init__(self, files: list[VhdlFile]) -> None:
        self._declarations: dict[str, list[tuple[VhdlFile, Node]]] = {}
        for file in files:
            for node in nodes_in(file.root, "type_declaration", "subtype_declaration"):
                name = name_declared_by(node).lower()
                self._declarations.setdefault(name, []).append((file, node))

    def of(self, subtype: Node | None, file: VhdlFile, depth: int = 0) -> Type:
        if subtype is None or depth > 20:  # a type may be wrongly declared by itself
            return Type(Kind.OTHER)
        name = child_of(subtype, "name")
        whole = self._named(last_name_in(name), file, subtype.start_byte, depth + 1)
        if constraint := child_of(subtype, "range_constraint"):
            ranged = integer_in(constraint)
            return Type(whole.kind, ranged.first_value, ranged.starts_above_0)
        if child_of(name, "parenthesis_group"):
            return Type(whole.kind, whole.first_value, whole.starts_above_0)
        return whole

    def _named(self, name: str, file: VhdlFile, offset: int, depth: int) -> Type:
        """The last declaration before that place, or else one in a package."""
        known = self._declarations.get(name, [])
        before = [each for each in known if each[0] is file and each[1].end_byte <= offset]
        shared = [
            (other, node)
            for other, node in known
            if node.parent and node.parent.type == "package_declaration_body"
        ]
        if not (found := before[-1:] or shared):
            return STANDARD.get(name, Type(Kind.OTHER))
        file, declaration = found[0]
        if subtype := child_of(declaration, "subtype_indication"):
            return self.of(subtype, file, depth)
        if constraint := child_of(declaration, "range_constraint"):
            return integer_in(constraint)
        if literals := parts_of(child_of(declaration, "enumeration_type_definition")):
            return Type(Kind.ENUMERATION, text_of(literals[0]))
        if array := child_of(declaration, "array_type_definition"):
            return self._array(array, file, depth)
        return self._record(child_of(declaration, "record_type_definition"), file, depth)

    def _array(self, array: Node, file: VhdlFile, depth: int) -> Type:
        element = self.of(child_of(array, "subtype_indication"), file, depth)
        dimensions = len(parts_of(child_of(array, "array_index_incomplete_type_list")))
        if element.first_value is None or not dimensions:
            return Type(Kind.OTHER)
        vectors = {Kind.LOGIC: Kind.LOGIC_VECTOR, Kind.BIT: Kind.BIT_VECTOR}
        return Type(
            vectors.get(element.kind, Kind.OTHER) if dimensions == 1 else Kind.OTHER,
            "(others => " * dimensions + element.first_value + ")" * dimensions,
            element.starts_above_0,
            has_size=element.has_size and "<>" not in text_of(array),
        )

    def _record(self, record: Node | None, file: VhdlFile, depth: int) -> Type:
        fields = {
            name: self.of(child_of(each, "subtype_indication"), file, depth)
            for each in children_of(record, "element_declaration")
            for name in names_declared_by(each)
        }
        if not fields or any(each.first_value is None for each in fields.values()):
            return Type(Kind.OTHER)
        values = ", ".join(f"{name} => {each.first_value}" for name, each in fields.items())
        return Type(
            Kind.OTHER,
            f"({values})",
            starts_above_0=any(each.starts_above_0 for each in fields.values()),
            has_size=all(each.has_size for each in fields.values()),
        )
