"""Mends, with a warning, what Verilator refuses and Vivado or Quartus lets through."""

import re

from pyslang.ast import SymbolKind
from pyslang.syntax import SyntaxKind

from builder.edits import Edits
from builder.syntax import Node, name_of, names_in, nodes_in, number_in

DECLARATIONS = (SyntaxKind.DataDeclaration, SyntaxKind.NetDeclaration, SyntaxKind.PortDeclaration)
CONNECTIONS = (
    SyntaxKind.NamedPortConnection,
    SyntaxKind.OrderedPortConnection,
    SyntaxKind.EmptyPortConnection,
)
DIRECTION = re.compile(r"\b(input|output|inout)\b")
NUMBER = re.compile(r"\s*(\d+|\d*\s*'\w+)\s*")


def mend_dialect(module: Node, edits: Edits, driven_inputs: set[int]) -> None:
    mend_ports(module, edits, driven_inputs)
    mend_numbers(module, edits)
    mend_parameters_of_other_modules(module, edits)
    remove_defaults_of_inputs(module, edits)
    remove_last_commas(module, edits)
    mend_defaults_of_parameters(module, edits)
    mend_numbers_on_ports(module, edits)
    for block in nodes_in(module, SyntaxKind.AlwaysBlock):
        if not re.search(r"[@#]|\bwait\b", edits.text_of(block)):
            edits.replace_token(block.keyword, "always @*")
            edits.warn(block, "`always` waits for nothing, so it is taken for `always @*`")


def remove_last_commas(module: Node, edits: Edits) -> None:
    """But after a module's ports that go by position, a comma leaves the last one open."""
    lists = nodes_in(module, SyntaxKind.ParameterValueAssignment, SyntaxKind.ParameterPortList)
    lists += [
        each
        for each in nodes_in(module, SyntaxKind.HierarchicalInstance)
        if each.parent.kind == SyntaxKind.PrimitiveInstantiation
        or nodes_in(each, SyntaxKind.NamedPortConnection)
    ]
    for each in lists:
        if at := edits.comma_before(each.closeParen):
            edits.replace_between(at, at + 1, "")
            edits.warn(each, "the list ends with a comma")


def mend_defaults_of_parameters(module: Node, edits: Edits) -> None:
    """One may name its namesake outside the module. One that is never needed may name anything."""
    for declaration in nodes_in(module, SyntaxKind.ParameterDeclaration):
        for each in nodes_in(declaration, SyntaxKind.Declarator):
            if each.initializer is None:
                continue
            name, default = each.name.valueText, each.initializer.expr
            unknown = names_in(default) - edits.design.declared_names
            if edits.text_of(default).strip() == name:
                edits.replace(default, f"$unit::{name}")
            elif unknown and edits.design.is_always_given(name_of(module), each):
                edits.replace(default, "0")
                edits.warn(each, f"{min(unknown)} is not declared, but no instance needs it")


def mend_numbers_on_ports(module: Node, edits: Edits) -> None:
    """Verilator takes none on an output. On a tri0 or tri1, which Quartus's wizards declare, it
    takes only one of the port's width.
    """
    for instance in nodes_in(module, SyntaxKind.HierarchicalInstance):
        if instance.parent.kind != SyntaxKind.HierarchyInstantiation:
            continue
        ports = edits.design.ports_of(instance.parent.type.valueText)
        for place, each in enumerate(nodes_in(instance, *CONNECTIONS)):
            number = edits.text_of(each.expr) if getattr(each, "expr", None) is not None else ""
            if not NUMBER.fullmatch(number):
                continue
            meant = ports[place : place + 1]
            if each.kind == SyntaxKind.NamedPortConnection:
                meant = [port for port in ports if port.name == each.name.valueText]
            for port in (port for port in meant if port.kind == SymbolKind.Port):
                net = getattr(port.internalSymbol, "netType", None)
                if port.direction.name == "Out":
                    edits.replace(each.expr, "")
                    edits.warn(each, f"{port.name} is an output, so its number is left out")
                elif net is not None and net.name in ("tri0", "tri1"):
                    edits.replace(each.expr, f"{port.type.bitWidth}'({number})")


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
