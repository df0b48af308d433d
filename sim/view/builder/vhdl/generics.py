"""Writes the value of a generic in VHDL, from the command line's text or from Verilog's bits."""

import re
from dataclasses import dataclass

from builder import DesignError
from builder.vhdl.source_file import Interface
from builder.vhdl.syntax import child_of, first_name_in, nodes_in, parts_of, text_of
from builder.vhdl.types import Kind

VECTORS = (Kind.LOGIC_VECTOR, Kind.BIT_VECTOR)


@dataclass(frozen=True)
class Bits:
    """A value in Verilog."""

    value: int  # below 0 if it has a sign
    width: int


def string_of(text: bytes) -> str:
    """VHDL has no escapes, and a string may not hold every byte."""
    parts = re.findall(rb"[ -~]+|[^ -~]", text)
    return " & ".join(
        ['""']
        + [
            '"' + part.decode().replace('"', '""') + '"'
            if b" " <= part[:1] <= b"~"
            else f"character'val({part[0]})"
            for part in parts
        ]
    )


def from_text(generic: Interface, kind: Kind, text: str) -> str:
    bare = text.strip("\"'")
    if kind == Kind.STRING:
        return string_of(bare.encode(errors="surrogateescape"))
    if kind in VECTORS and re.fullmatch(r"[01]+", bare):
        return f'"{bare}"'
    if kind in (Kind.LOGIC, Kind.BIT) and bare in ("0", "1"):
        return f"'{bare}'"
    if kind == Kind.BOOLEAN and bare in ("0", "1"):
        return str(bare == "1")
    if re.fullmatch(r"""-?[\w.#]+( \w+)?|'[ -~]'|[xXoObB]"\w+\"""", text, re.ASCII):
        return text
    raise DesignError(
        f"{text} is no value for the generic {generic.name}, a {text_of(generic.subtype)}"
    )


def from_verilog(generic: Interface, kind: Kind, value: Bits | float) -> str:
    if isinstance(value, float):
        return str(round(value)) if kind == Kind.INTEGER else f"{value:.17e}"
    if kind == Kind.STRING:
        return string_of(value.value.to_bytes((value.width + 7) // 8, "big").lstrip(b"\0"))
    if kind in VECTORS and generic.subtype:
        return vector_of(generic, kind, value)
    mark = first_name_in(child_of(generic.subtype, "name"))
    if kind in (Kind.LOGIC, Kind.BIT):
        return f"'{value.value & 1}'"
    if kind == Kind.BOOLEAN:
        return str(value.value != 0 and value.value != int.from_bytes(b"FALSE", "big"))
    if kind == Kind.ENUMERATION:
        return f"{mark}'val({value.value})"
    return f"{value.value}.0" if mark == "real" else str(value.value)


def vector_of(generic: Interface, kind: Kind, value: Bits) -> str:
    """A plain number has 32 bits in Verilog, so it is cut to any range that the generic has."""
    assert generic.subtype
    bits = f"{value.value & (1 << value.width) - 1:0{value.width}b}"
    ranges = nodes_in(generic.subtype, "simple_range")
    if not ranges or kind != Kind.LOGIC_VECTOR:
        return f'"{bits}"'
    left, right = (text_of(each) for each in parts_of(ranges[0]))
    package = "ieee.numeric_std"
    number = f"""{package}.{"signed" if value.value < 0 else "unsigned"}'("{bits}")"""
    mark = first_name_in(child_of(generic.subtype, "name"))
    return f"{mark}({package}.resize({number}, abs (({left}) - ({right})) + 1))"
