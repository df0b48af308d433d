"""Gives each of a Verilog design's instances of a maker's part a module of its own."""

import os
import re
from dataclasses import replace
from functools import cached_property

from pyslang.syntax import SyntaxKind

from builder.edits import Edits
from builder.elaboration import Elaboration
from builder.parts.catalogue import Catalogue
from builder.parts.model import Cell, Model, Pin
from builder.parts.wizards import names_for
from builder.source_file import ports_of
from builder.syntax import Node, nodes_in

BY_POSITION = (SyntaxKind.OrderedPortConnection, SyntaxKind.EmptyPortConnection)
# AMD's clock wizard can gate each clock with this, until just after the PLL has locked. A wizard
# that is known by its .xci has no such gate here either, and a gate would need the plain engine.
SAFE_START_UP = re.compile(r"\.CE\s*\(seq_reg\d\[7\]\)")
# A parameter's value, as a cell's setting and in Verilog.
Value = tuple[str, str]


def value_of(parameter: Node) -> Value:
    """A string is only bits in Verilog, so it is told from a number by its letters."""
    value = parameter.value.value
    if isinstance(value, float):
        return repr(value), repr(value)
    bits = parameter.value.convertToInt().value
    number, width = int(bits), bits.bitWidth
    data = (number & (1 << width) - 1).to_bytes(-(-width // 8)).lstrip(b"\0")
    has_letters = width % 8 == 0 and data and min(data) >= ord(" ")
    # A plain number has 32 bits, and a small one may look like a letter or two.
    is_text = has_letters and (data.isdigit() if width == 8 else width != 32 or len(data) == 4)
    literal = f"{width}'{'s' * bits.isSigned}h{data.hex() or 0}"
    return os.fsdecode(data) if is_text else str(number), literal


def settings_named_by(statement: Node, module: Node) -> list[str]:
    names = [each.name.valueText for each in nodes_in(statement, SyntaxKind.NamedParamAssignment)]
    instances = nodes_in(statement, SyntaxKind.HierarchicalInstance)
    own = {each.decl.name.valueText for each in instances if each.decl is not None}
    for each in nodes_in(module, SyntaxKind.DefParamAssignment):
        if each.getFirstToken().valueText in own:
            names.append(each.name.getLastToken().valueText)
    return list(dict.fromkeys(names))


def module_text(
    name: str, ports: dict[str, str], parameters: list[str], variants: list[tuple[str, Model]]
) -> str:
    """`ports` has each as it is spelled, and its name in the models if it is connected.

    A variant is a condition on the parameters, and the model for when that holds.
    """
    pins: dict[str, list[Pin]] = {}
    for _, model in variants:
        for port, pin in (model.inputs | model.outputs).items():
            pins.setdefault(port, []).append(pin)
    lines = [f"parameter \\{each} = 0;" for each in parameters]
    for spelled, port in ports.items():
        bits = f"[{max(pin.width for pin in pins.get(port, [Pin()])) - 1}:0]"
        is_output = any(port in model.outputs for _, model in variants)
        lines.append(f"{'output' if is_output else 'input'} wire {bits} \\{spelled} ;")
        if port in pins:
            ends = (f"\\{spelled} ", f"pin_{port}")[:: 1 if is_output else -1]
            lines.append(f"wire {bits} pin_{port}; assign {ends[0]} = {ends[1]};")
    for number, (condition, model) in enumerate(variants):
        lines.append(f"if ({condition}) begin : variant{number}")
        for port, pin in (model.inputs | model.outputs).items():
            lines.append(f"  wire [{pin.width - 1}:0] {port};")
            is_connected = port in ports.values()
            if port in model.inputs:
                level = f"pin_{port}" if is_connected else f"'{pin.rest}"
                lines.append(f"  assign {port} = {level};")
            elif is_connected:
                lines.append(f"  assign pin_{port} = {port};")
        lines += [*(f"  {each}" for each in model.verilog), "end"]
    header = ", ".join(f"\\{spelled} " for spelled in ports)
    return f"module {name}({header});\n" + "".join(f"  {line}\n" for line in lines) + "endmodule\n"


class PartInstances:
    def __init__(self, design: Elaboration, edits: Edits, catalogue: Catalogue) -> None:
        self._design = design
        self._edits = edits
        self._catalogue = catalogue
        self._waiting: list[tuple[Node, Node, list[str]]] = []
        self.not_understood: list[tuple[Node, Node]] = []  # statements, each with its module

    def add(self, statement: Node, module: Node) -> None:
        self._waiting.append((statement, module, settings_named_by(statement, module)))

    def modules(self) -> str:
        """Call it once, after the last add()."""
        texts = (self._module_for(f"view_model_{n}", *each) for n, each in enumerate(self._waiting))
        return "".join(texts)

    def empty_module_for(self, statement: Node, module: Node) -> str:
        """Every port is an input, so what the instance should drive stays at 0."""
        name = f"view_missing_{statement.sourceRange.start.offset}"
        self._edits.replace_token(statement.type, name)
        first = nodes_in(statement, SyntaxKind.HierarchicalInstance)[0]
        ports = [e.name.valueText for e in nodes_in(statement, SyntaxKind.NamedPortConnection)]
        ports = ports or [f"port_{n}" for n, _ in enumerate(nodes_in(first, *BY_POSITION))]
        by_position = enumerate(nodes_in(statement, SyntaxKind.OrderedParamAssignment))
        settings = [f"setting_{n}" for n, _ in by_position] + settings_named_by(statement, module)
        return module_text(name, dict.fromkeys(ports, ""), settings, [])

    @cached_property
    def _elaborated(self) -> Elaboration:
        """With an empty module for each missing part, slang works out its settings' values."""
        names: dict[str, set[str]] = {}
        for statement, _, settings in self._waiting:
            if statement.type.valueText in self._design.missing:
                names.setdefault(statement.type.valueText, set()).update(settings)
        shells = (
            f"module \\{kind} ;" + "".join(f" parameter \\{e} = 0;" for e in own) + " endmodule\n"
            for kind, own in names.items()
        )
        return self._design.with_more("".join(shells))

    @cached_property
    def _instances(self) -> list[tuple[int, Node]]:
        """Each with its place in the text."""
        written = (each for each in self._elaborated.instances() if each.syntax is not None)
        return [(each.syntax.sourceRange.start.offset, each) for each in written]

    def _values_in(self, statement: Node, settings: list[str]) -> list[dict[str, Value]]:
        """Those of each of its instances in the hierarchy, without repeats."""
        if not settings:
            return [{}]
        start, end = statement.sourceRange.start.offset, statement.sourceRange.end.offset
        found: list[dict[str, Value]] = []
        for offset, instance in self._instances:
            if start <= offset < end:
                given = (each for each in instance.body.parameters if each.name in settings)
                values = {
                    each.name: value_of(each) for each in given if each.value.value is not None
                }
                found += [values] * (values not in found)
        return found

    def _ports_of(self, statement: Node, module: Node, cell: Cell) -> dict[str, str]:
        """As module_text() takes them."""
        named = nodes_in(statement, SyntaxKind.NamedPortConnection)
        ports = {each.name.valueText: "" for each in named}
        for each in named:
            if each.expr is not None or not each.openParen.valueText:
                ports[each.name.valueText] = each.name.valueText.lower()
        if named:
            return ports
        first = nodes_in(statement, SyntaxKind.HierarchicalInstance)[0]
        signals = [str(each).strip() for each in nodes_in(first, *BY_POSITION)]
        order = self._catalogue.order_of_ports(cell) or names_for(signals, ports_of(module))
        if len(signals) > len(order):
            raise cell.refusal(f"it has only these ports: {', '.join(order)}")
        pairs = enumerate(zip(order, signals, strict=False))
        return {f"port_{place}": port if signal else "" for place, (port, signal) in pairs}

    def _module_for(self, name: str, statement: Node, module: Node, settings: list[str]) -> str:
        place = self._design.place_of(statement.sourceRange.start)
        cell = Cell(statement.type.valueText, place.path, place.line, ())
        if nodes_in(statement, SyntaxKind.OrderedParamAssignment):
            raise cell.refusal("the viewer needs its parameters by their names")
        ports = self._ports_of(statement, module, cell)
        cell = replace(cell, ports=tuple(filter(None, ports.values())))
        if cell.kind == "BUFGCE" and SAFE_START_UP.search(str(statement)):
            cell = replace(cell, kind="BUFG")
        every = self._values_in(statement, settings)
        varying = [each for each in settings if len({values.get(each) for values in every}) > 1]
        variants = []
        for values in every:
            given = {setting.lower(): text for setting, (text, _) in values.items()}
            model = self._catalogue.model_of(replace(cell, settings=given))
            if model is None:
                self.not_understood.append((statement, module))
                return ""
            tests = (f"\\{each} == {values[each][1]}" for each in varying if each in values)
            variants.append((" && ".join(tests) or "1", model))
        self._edits.replace_token(statement.type, name)
        return module_text(name, ports, settings, variants)
