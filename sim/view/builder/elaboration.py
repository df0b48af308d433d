"""What slang finds when it elaborates a design's preprocessed text."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pyslang import Bag, Diags, SourceManager
from pyslang.ast import (
    Compilation,
    CompilationFlags,
    CompilationOptions,
    EvalContext,
    ExpressionKind,
    SymbolKind,
    VisitAction,
)
from pyslang.syntax import SyntaxKind

from builder.bits import Port
from builder.scratch import Scratch
from builder.syntax import Node, declarations_in, name_of, nodes_in, parse

VALUES = (SymbolKind.Net, SymbolKind.Variable)


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


def port_of(symbol: Node, direction: str) -> Port:
    bits = symbol.type.canonicalType.getBitVectorRange()
    return Port(symbol.name, direction, bits.left, bits.right)


class Elaboration:
    """slang is stricter than Verilator, so its errors are not reported: Verilator is the judge."""

    def __init__(self, text: str, top: str, parameters: dict[str, str], scratch: Scratch) -> None:
        self._scratch = scratch
        self._top = top
        self._parameters = parameters
        self._sources = SourceManager()
        self.text = text
        self.tree = parse(text, self._sources, top)
        self._options = CompilationOptions()
        self._options.topModules = {top}
        self._options.paramOverrides = [f"{name}={value}" for name, value in parameters.items()]
        self._options.errorLimit = 0
        self._options.flags = CompilationFlags.AllowUseBeforeDeclare
        self._compilation = Compilation(Bag([self._options]))
        self._compilation.addSyntaxTree(self.tree)
        # Each module that is in use and is declared nowhere, and one place where it is used.
        self.missing: dict[str, Place] = {
            each.args[0]: self.place_of(each.location)
            for each in self._compilation.getAllDiagnostics()
            if each.code in (Diags.UnknownModule, Diags.UnknownPackage)
        }
        # Where an array is declared that is too large for slang to describe: one of 2 GB.
        self.huge_arrays = [
            self.place_of(each.location)
            for each in self._compilation.getAllDiagnostics()
            if each.code in (Diags.ObjectTooLarge, Diags.ArrayDimTooLarge)
        ]
        self._tops = list(self._compilation.getRoot().topInstances)

    def with_more(self, text: str) -> "Elaboration":
        """Of the same design with more modules after it, so that each place keeps its offset."""
        return Elaboration(f"{self.text}\n{text}", self._top, self._parameters, self._scratch)

    def place_of(self, location: Node) -> Place:
        path = Path(self._scratch.with_real_names(self._sources.getFileName(location)))
        return Place(path, self._sources.getLineNumber(location))

    def signals(self) -> list[Port]:
        """The top's ports, and then the signals inside it."""
        members = [member for top in self._tops for member in top.body]
        ports = {
            each.name: port_of(each, each.direction.name.upper())
            for each in members
            if each.kind == SymbolKind.Port and each.type.isIntegral
        }
        inside = [each for each in members if each.kind in VALUES and each.type.isIntegral]
        return [*ports.values(), *(port_of(e, "INSIDE") for e in inside if e.name not in ports)]

    def places_of_signals(self) -> dict[str, Place]:
        members = (member for top in self._tops for member in top.body)
        return {e.name: self.place_of(e.location) for e in members if e.kind in VALUES}

    def names(self) -> list[str]:
        """Of all the signals and modules in use."""
        return [symbol.name for symbol in self._in_use(*VALUES, SymbolKind.InstanceBody)]

    def instances(self) -> list[Node]:
        return self._in_use(SymbolKind.Instance)

    def only_value_of(self, module: str, parameter: str) -> str:
        """As a literal. Empty unless it is the same in all the module's instances."""
        values = {
            str(each.value)
            for instance in self._instances_by_module.get(module, [])
            for each in instance.body.parameters
            if each.name == parameter and each.kind == SymbolKind.Parameter
        }
        return values.pop() if len(values) == 1 and "<unset>" not in values else ""

    def is_always_given(self, module: str, declarator: Node) -> bool:
        """Whether it declares a parameter of the module's to which every instance gives a value."""
        given = [
            each.isOverridden
            for instance in self._instances_by_module.get(module, [])
            for each in instance.body.parameters
            if each.location.offset == declarator.name.location.offset
        ]
        return bool(given) and all(given)

    def ports_of(self, module: str) -> list[Node]:
        """As its first instance has them."""
        instances = self._instances_by_module.get(module)
        return list(instances[0].body.portList) if instances else []

    @cached_property
    def declared_names(self) -> set[str]:
        """Of the values, types and routines in any scope."""
        kinds = (SyntaxKind.Declarator, SyntaxKind.TypedefDeclaration, SyntaxKind.TypeAssignment)
        names = {each.name.valueText for each in nodes_in(self.tree.root, *kinds)}
        routines = nodes_in(self.tree.root, SyntaxKind.FunctionPrototype)
        names |= {each.name.getLastToken().valueText for each in routines}
        return names | set(map(name_of, declarations_in(self.tree)))

    @cached_property
    def _instances_by_module(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for instance in self.instances():
            found.setdefault(instance.definition.name, []).append(instance)
        return found

    def is_from(self, symbol: Node, path: Path) -> bool:
        return self.place_of(symbol.location).path.resolve() == path.resolve()

    def driven_inputs(self) -> set[int]:
        """Where in the text each input is declared that its own module drives."""
        assignments = self._in_use(ExpressionKind.Assignment)
        targets = (each.left.getSymbolReference() for each in assignments)
        inputs = {
            port.internalSymbol.location.offset
            for instance in self.instances()
            for port in instance.body.portList
            if port.kind == SymbolKind.Port and port.direction.name == "In" and port.internalSymbol
        }
        driven = {each.location.offset for each in targets if each} & inputs
        while True:  # so is one that is connected to such an input
            further = (
                {
                    signal.location.offset
                    for instance in self.instances()
                    for each in instance.portConnections
                    if each.port.kind == SymbolKind.Port
                    and each.port.internalSymbol
                    and each.expression
                    if each.port.internalSymbol.location.offset in driven
                    and (signal := each.expression.getSymbolReference())
                }
                & inputs
                if driven
                else set()
            )
            if further <= driven:
                return driven
            driven |= further

    def arrays(self) -> list[Node]:
        return [symbol for symbol in self._in_use(*VALUES) if symbol.type.isUnpackedArray]

    def memory_files(self) -> dict[str, Place]:
        """The names that are given to $readmemh and $readmemb."""
        files = {}
        for call in self._in_use(ExpressionKind.Call):
            if call.subroutineName in ("$readmemh", "$readmemb") and call.arguments:
                value = call.arguments[0].eval(EvalContext(self._tops[0].body))
                if name := value.convertToStr().value:
                    files[name] = self.place_of(call.sourceRange.start)
        return files

    def _in_use(self, *kinds: object) -> list[Node]:
        def enter(block: Node) -> VisitAction:
            return VisitAction.Skip if block.isUninstantiated else VisitAction.Advance

        found: list[Node] = []
        handlers = {SymbolKind.GenerateBlock: enter, **dict.fromkeys(kinds, found.append)}
        for top in self._tops:
            top.visit(lookup_table=handlers)
        return found
