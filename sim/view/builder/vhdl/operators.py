"""Supplies the operators that GHDL's synthesis says it lacks.

Version 2.0 has no `abs` for integers, and for constants only some of the arithmetic on vectors. It
names what it lacks, as in IIR_PREDEFINED_IEEE_NUMERIC_STD_DIV_UNS_NAT. Each such operator is
written here with those that it has, and is called at the place that the message gives.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from builder.vhdl.syntax import child_of, edited, parse

LACKING = re.compile(r"(?m)^(.*):(\d+):(\d+):.*unhandled.* IIR_PREDEFINED_(\w+)")
NAME = re.compile(
    r"IEEE_(NUMERIC_STD|STD_LOGIC_(?:UNSIGNED|SIGNED|ARITH))_([A-Z]+|ROT_LEFT|ROT_RIGHT)"
    r"((?:_(?:UNS|SGN|SLV|NAT|INT))+)"
)
ARITHMETIC = {
    "ADD": "a + b",
    "SUB": "a - b",
    "MUL": "a * b",
    "DIV": "a / b",
    "REM": "remainder(a, b)",
    "MOD": "modulo(a, b)",
}
ON_ONE = {"ABS": "magnitude(a)", "NEG": "-a"}
RELATIONS = {"EQ": "=", "NE": "/=", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}
ARRAY_RELATIONS = {
    "ARRAY_LESS": "<",
    "ARRAY_LESS_EQUAL": "<=",
    "ARRAY_GREATER": ">",
    "ARRAY_GREATER_EQUAL": ">=",
}
# Plain vectors are in the order of a dictionary: by their first bits, and then by their lengths.
COMPARISON = """constant both : natural := l'length + r'length - larger(l'length, r'length);
    constant a : unsigned(1 to l'length) := unsigned(l);
    constant b : unsigned(1 to r'length) := unsigned(r);
  begin
    if a(1 to both) = b(1 to both) then return l'length {relation} r'length; end if;
    return a(1 to both) {relation} b(1 to both);"""
PACKAGE = """library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
package view_operators is
{declarations}
end;
package body view_operators is
  function larger (a, b : natural) return natural is
  begin if a > b then return a; end if; return b; end;
  function lowest (a : signed; width : natural) return std_logic_vector is
    constant bits : signed(a'length - 1 downto 0) := a;
  begin return std_logic_vector(bits(width - 1 downto 0)); end;
  function magnitude (a : signed) return signed is
  begin if a(a'left) = '1' then return -a; end if; return a; end;
  function remainder (a, b : signed) return signed is
  begin return a - signed(lowest(a / b * b, a'length)); end;
  function modulo (a, b : signed) return signed is
    constant rest : signed(a'range) := remainder(a, b);
  begin if rest = 0 or a(a'left) = b(b'left) then return rest; end if; return rest + b; end;
{bodies}
end;
"""


@dataclass(frozen=True)
class Operator:
    operands: list[str]  # their types. They are called l and r.
    result: str
    body: str  # from after `is` to before `end`


def type_of(family: str, short: str) -> str:
    package = "ieee.std_logic_arith" if family.endswith("ARITH") else "ieee.numeric_std"
    others = {"SLV": "std_logic_vector", "NAT": "natural", "INT": "integer"}
    return others.get(short) or f"{package}.{'unsigned' if short == 'UNS' else 'signed'}"


def widened(family: str, short: str, name: str) -> str:
    if short in ("NAT", "INT"):
        return f"to_signed({name}, wide)"
    if short == "SGN" or family == "STD_LOGIC_SIGNED":
        return f"resize(signed({name}), wide)"
    return f"signed(resize(unsigned({name}), wide))"


def on_vectors(family: str, operation: str, shorts: list[str]) -> Operator | None:
    """The operands become signed numbers that are wide enough, and the result is cut to size."""
    count = 1 if operation in ON_ONE else 2
    operands = dict(zip("lr", shorts[:count], strict=False))
    vectors = [name for name, short in operands.items() if short not in ("NAT", "INT")]
    if len(operands) < count or len({operands[name] for name in vectors}) != 1:
        return None
    types = [type_of(family, short) for short in operands.values()]
    result = type_of(family, shorts[count] if len(shorts) > count else operands[vectors[0]])
    if operation.startswith("ROT"):
        shift = "r mod l'length" if operation == "ROT_LEFT" else "(-r) mod l'length"
        value = f"shift_left(unsigned(l), {shift}) or shift_right(unsigned(l), l'length - {shift})"
        return Operator(types, result, f"begin return {result}({value});")

    first, last = f"{vectors[0]}'length", f"{vectors[-1]}'length"
    widest = f"larger({first}, {last})"
    body = f"constant wide : natural := larger({widest} + 1, {32 * (len(vectors) < count)});"
    for own, (name, short) in zip("ab", operands.items(), strict=False):
        body += f" constant {own} : signed(wide - 1 downto 0) := {widened(family, short, name)};"
    if operation in RELATIONS:
        test = "not (a = b)" if operation == "NE" else f"a {RELATIONS[operation]} b"
        return Operator(types, "boolean", f"{body} begin return {test};")
    if operation not in ARITHMETIC | ON_ONE:
        return None
    value = (ARITHMETIC | ON_ONE)[operation]
    width = {"MUL": f"{first} + {last}", "DIV": first, "REM": last, "MOD": last}.get(
        operation, widest
    )
    return Operator(types, result, f"{body} begin return {result}(lowest({value}, {width}));")


def operator_named(name: str) -> Operator | None:
    if name == "INTEGER_ABSOLUTE":
        return Operator(["integer"], "integer", "begin if l < 0 then return -l; end if; return l;")
    if relation := ARRAY_RELATIONS.get(name):
        return Operator(["std_logic_vector"] * 2, "boolean", COMPARISON.format(relation=relation))
    match = NAME.fullmatch(name)
    return on_vectors(match[1], match[2], match[3].split("_")[1:]) if match else None


def offset_of(text: bytes, line: int, column: int) -> int:
    """GHDL counts a tab up to the next multiple of 8."""
    lines = text.split(b"\n")
    own = lines[line - 1]
    inside = next((i for i in range(len(own)) if len(own[:i].expandtabs(8)) >= column - 1), 0)
    return sum(len(each) + 1 for each in lines[: line - 1]) + inside


def as_call(root: Node, offset: int, function: str) -> list[tuple[int, int, str]]:
    """The edits that make a call of the operation there. Those of two operations can nest."""
    node = root.descendant_for_byte_range(offset, offset + 1)
    while node and not node.type.endswith(("_operator", "sign")) and node.type != "name":
        node = node.parent
    if node is None or node.parent is None:
        return []
    if node.type == "name":  # a function's
        arguments = child_of(node, "parenthesis_group")
        return [(node.start_byte, arguments.start_byte, function)] if arguments else []
    whole = node.parent
    end = (whole.end_byte, whole.end_byte, ")")
    if node.start_byte == whole.start_byte:
        return [(node.start_byte, node.end_byte, f" {function}("), end]
    # A sign belongs to the whole product.
    sign = child_of(whole.children[0], "sign") if node.type == "multiplying_operator" else None
    start = sign.end_byte if sign else whole.start_byte
    return [(start, start, f" {function}("), (node.start_byte, node.end_byte, ","), end]


class Operators:
    def __init__(self) -> None:
        self._operators: dict[str, Operator] = {}

    def supply(self, messages: str, copies: list[Path]) -> bool:
        """Edits the copies. False if the messages name no operation that can be supplied."""
        has_edited = False
        for path in copies:
            text = path.read_bytes()
            edits = []
            # From the right, so that of two calls that begin at one place the outer comes first.
            found = {
                (int(line), int(column), name)
                for file, line, column, name in LACKING.findall(messages)
                if file == str(path)
            }
            root = parse(text) if found else None
            for line, column, name in sorted(found, reverse=True):
                if root and (operator := operator_named(name)):
                    self._operators[name] = operator
                    offset = offset_of(text, line, column)
                    edits += as_call(root, offset, f"work.view_operators.{name}")
            if edits:
                path.write_bytes(edited(text, edits))
                has_edited = True
        return has_edited

    def package(self) -> str:
        heads = {}
        for name, each in self._operators.items():
            operands = "; ".join(f"{a} : {b}" for a, b in zip("lr", each.operands, strict=False))
            heads[f"  function {name} ({operands}) return {each.result}"] = each.body
        return PACKAGE.format(
            declarations="\n".join(f"{head};" for head in heads),
            bodies="\n".join(f"{head} is {body} end;" for head, body in heads.items()),
        )
