"""Mends, with a warning, what Verilator refuses and Vivado or Quartus lets through."""

import re

from pyslang.syntax import SyntaxKind

from builder.edits import Edits
from builder.syntax import Node, nodes_in, number_in

DECLARATIONS = (SyntaxKind.DataDeclaration, SyntaxKind.NetDeclaration, SyntaxKind.PortDeclaration)
DIRECTION = re.compile(r"\b(input|output|inout)\b")


def mend_dialect(module: Node, edits: Edits, driven_inputs: set[int]) -> None:
    mend_ports(module, edits, driven_inputs)
    mend_numbers(module, edits)
    mend_parameters_of_other_modules(module, edits)
    remove_defaults_of_inputs(module, edits)
    for instance in nodes_in(module, SyntaxKind.HierarchicalInstance):
        is_gate = instance.parent.kind == SyntaxKind.PrimitiveInstantiation
        if is_gate or nodes_in(instance, SyntaxKind.NamedPortConnection):
            parts = list(instance.connections)
            if len(parts) > 2 and parts[-1].kind == SyntaxKind.EmptyPortConnection:
                edits.replace_token(parts[-2], "")
                edits.warn(instance, "the list of connections ends with a comma")
    for block in nodes_in(module, SyntaxKind.AlwaysBlock):
        if not re.search(r"[@#]|\bwait\b", edits.text_of(block)):
            edits.replace_token(block.keyword, "always @*")
            edits.warn(block, "`always` waits for nothing, so it is taken for `always @*`")


def remove_defaults_of_inputs(module: Node, edits: Edits) -> None:
    """Older Verilators refuse them. An input that is left open is 0 in any case."""
    direction = ""
    for port in nodes_in(module.header, SyntaxKind.ImplicitAnsiPort):
        direction = "".join(DIRECTION.findall(head_of(port, edits))) or direction
        default = port.declarator.initializer
        if direction != "input" or default is None:
            continue
        if re.fullmatch(r"\s*(\d*'[bdh]?)?0+\s*", edits.text_of(default.expr)):
            edits.replace(default, "")


def mend_parameters_of_other_modules(module: Node, edits: Edits) -> None:
    """Quartus takes `Vga.width` for a parameter of the module Vga, wherever that is used."""
    names = nodes_in(module, SyntaxKind.ScopedName)
    own = nodes_in(module, SyntaxKind.Declarator, SyntaxKind.InstanceName) if names else []
    own_names = {each.name.valueText for each in own}
    for name in names:
        owner, parameter = name.getFirstToken().valueText, name.getLastToken().valueText
        if name.separator.valueText != "." or owner in own_names:
            continue
        is_plain = name.left.kind == SyntaxKind.IdentifierName
        if is_plain and (value := edits.design.only_value_of(owner, parameter)):
            edits.replace(name, f"({value})")


def mend_numbers(module: Node, edits: Edits) -> None:
    for literal in nodes_in(module, SyntaxKind.IntegerVectorExpression):
        number = number_in(edits.text_of(literal))
        if number and number.value >> number.width:
            cut = number.value & (1 << number.width) - 1
            edits.replace(literal, f"{number.width}'{'s' * number.has_sign}h{cut:x}")
            edits.warn(literal, f"{edits.text_of(literal)} has too many bits, so it is {cut}")
    # A register cannot hold Z. Its pin is let go, which a monitor shows as black.
    for assignment in nodes_in(module, SyntaxKind.NonblockingAssignmentExpression):
        if assignment.right.kind == SyntaxKind.IntegerVectorExpression:
            size, quote, digits = edits.text_of(assignment.right).lower().partition("'")
            if "z" in digits:
                edits.replace(assignment.right, size + quote + digits.replace("z", "0"))
                edits.warn(assignment, "a register is given Z, which is taken for 0")


def head_of(declaration: Node, edits: Edits) -> str:
    """`reg [3:0]` in `reg [3:0] a, b;`."""
    first = nodes_in(declaration, SyntaxKind.Declarator)[0]
    return edits.between(declaration.sourceRange.start.offset, first.sourceRange.start.offset)


def mend_ports(module: Node, edits: Edits, driven_inputs: set[int]) -> None:
    def checked_head(declarator: Node, head: str) -> str:
        if declarator.name.location.offset not in driven_inputs:
            return head
        edits.warn(declarator, f"{declarator.name.valueText} is an input that its own module "
                   "drives, so it is taken for an output")  # fmt: skip
        return DIRECTION.sub("output", head)

    ports = nodes_in(module.header, SyntaxKind.ImplicitAnsiPort)
    heads = {}  # of each port in the header. One with no words of its own has the last one's.
    head = ""
    for port in ports:
        own = head_of(port, edits).strip()
        if own and not DIRECTION.search(own) and (last := DIRECTION.search(head)):
            own = f"{last[0]} {own}"
        head = own or head
        heads[port.declarator.name.valueText] = head
    as_written = dict(heads)

    for member in (each for each in module.members if each.kind in DECLARATIONS):
        head = head_of(member, edits)
        declarators = [each for each in member.declarators if each.kind == SyntaxKind.Declarator]
        old = [f"{head} {edits.text_of(each)};" for each in declarators]
        new = []
        for each in declarators:
            name = each.name.valueText
            if name not in heads:
                new.append(f"{checked_head(each, head)} {edits.text_of(each)};")
                continue
            edits.warn(each, f"{name} is declared as a port and then again")
            heads[name] = merged(heads[name], head)
            if each.initializer is not None:
                keyword = "assign" if member.kind == SyntaxKind.NetDeclaration else "initial"
                new.append(f"{keyword} {edits.text_of(each)};")
        if new != old:
            edits.replace(member, " ".join(new))

    for port in ports:
        name = port.declarator.name.valueText
        heads[name] = checked_head(port.declarator, heads[name])
    if heads != as_written:
        for port in ports:
            start, end = port.sourceRange.start.offset, port.declarator.sourceRange.start.offset
            edits.replace_between(start, end, heads[port.declarator.name.valueText] + " ")


def merged(in_header: str, in_body: str) -> str:
    """The direction of the first, and the kind and the range of whichever has one."""

    def found(pattern: str, *texts: str) -> str:
        return next((match[0] for text in texts if (match := re.search(pattern, text))), "")

    direction = found(DIRECTION.pattern, in_header)
    kind = found(r"\b(reg|logic|wire|integer)\b", in_body, in_header) * (direction == "output")
    sign = found(r"\bsigned\b", in_body, in_header)
    bits = found(r"\[.*\]", in_body, in_header) * (kind != "integer")
    return f"{direction} {kind} {sign} {bits}"
