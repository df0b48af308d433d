"""Which of a design's signals depend on which, as far as its text shows.

It errs on the safe side: all that a block assigns depends on all that it mentions, and the
instances of a module are not told apart.
"""

from collections import defaultdict
from collections.abc import Iterable

from pyslang.ast import ExpressionKind, SymbolKind
from pyslang.syntax import SyntaxKind

from builder.elaboration import Elaboration
from builder.source_file import is_empty
from builder.syntax import BLOCKS, Node, assigned_in, name_of, names_in, nodes_in

# A module's name and a signal's.
Signal = tuple[str, str]
Graph = dict[Signal, set[Signal]]
SUBROUTINES = (SyntaxKind.FunctionDeclaration, SyntaxKind.TaskDeclaration)


def reached_from(starts: Iterable[Signal], graph: Graph) -> set[Signal]:
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        further = graph.get(waiting.pop(), set()) - reached
        reached |= further
        waiting += further
    return reached


def connected_in(statement: Node) -> set[str]:
    """`.clk` alone stands for `.clk(clk)`."""
    named = nodes_in(statement, SyntaxKind.NamedPortConnection)
    return names_in(statement) | {e.name.valueText for e in named if not e.openParen.valueText}


class Dependencies:
    def __init__(self, design: Elaboration, top: str) -> None:
        self._top = top
        self._readers: Graph = defaultdict(set)
        self._originals: Graph = defaultdict(set)  # of each signal that is a plain copy
        self._driven: set[Signal] = set()  # in all their bits
        self._clocks: set[Signal] = set()
        self._parts: list[set[Signal]] = []
        instances = design.instances()
        shells = (e.definition.name for e in instances if is_empty(e.definition.syntax))
        self._bodiless = {*design.missing, *shells}
        for module in {each.definition.name: each.definition.syntax for each in instances}.values():
            self._add_module(module)
        for instance in instances:
            self._add_connections(instance)
        for signals in self._parts:
            self._link(signals, signals - self._driven, is_copy=False)

    def clocks(self) -> set[str]:
        """The top's signals that some block waits for, and never reads."""
        return self._in_top(reached_from(self._clocks, self._originals))

    def never_changes(self, name: str) -> bool:
        """Whether that signal of the top's is left undriven, or is tied to a number."""
        return not any((self._top, name) in readers for readers in self._readers.values())

    def is_never_read(self, name: str) -> bool:
        return not self._readers.get((self._top, name))

    def reached_by(self, statement: Node, module: Node) -> set[str]:
        """The top's signals that an unknown module's instance may drive, however indirectly."""
        connected = {(name_of(module), name) for name in connected_in(statement)}
        if nodes_in(statement, SyntaxKind.WildcardPortConnection):
            connected |= {(name_of(module), name) for name in declared_in(module)}
        return self._in_top(reached_from(connected - self._driven, self._readers))

    def _in_top(self, signals: set[Signal]) -> set[str]:
        return {name for module, name in signals if module == self._top}

    def _link(self, sources: set[Signal], targets: set[Signal], is_copy: bool) -> None:
        for source in sources:
            self._readers[source] |= targets
        if is_copy and len(sources) == 1:
            for target in targets:
                self._originals[target] |= sources

    def _add_module(self, module: Node) -> None:
        def own(names: Iterable[str]) -> set[Signal]:
            return {(name_of(module), name) for name in names}

        for block in nodes_in(module, *BLOCKS, SyntaxKind.InitialBlock):
            targets = own(assigned_in(block))
            self._link(own(names_in(block)), targets, is_copy=False)
            self._driven |= targets
            events = nodes_in(block, SyntaxKind.SignalEventExpression)
            if edges := [each for each in events if each.edge.valueText]:
                read = names_in(getattr(block.statement, "statement", block))
                self._clocks |= own(set().union(*map(names_in, edges)) - read)
        for routine in nodes_in(module, *SUBROUTINES):
            name = routine.prototype.name.getLastToken().valueText
            self._link(own({name, *names_in(routine)}), own({name, *assigned_in(routine)}), False)
        for statement in nodes_in(module, SyntaxKind.ContinuousAssign):
            for each in nodes_in(statement, SyntaxKind.AssignmentExpression):
                self._link(own(names_in(each.right)), own(assigned_in(each)), is_copy=True)
                if not nodes_in(each.left, SyntaxKind.ElementSelect):
                    self._driven |= own(assigned_in(each))
        # Of a gate or a maker's part, any port may be an output.
        statements = nodes_in(module, SyntaxKind.HierarchyInstantiation)
        parts = (each for each in statements if each.type.valueText in self._bodiless)
        for each in (*parts, *nodes_in(module, SyntaxKind.PrimitiveInstantiation)):
            self._parts.append(own(connected_in(each)))
        for each in nodes_in(module, SyntaxKind.Declarator):
            if each.initializer is not None:
                self._link(own(names_in(each.initializer)), own([each.name.valueText]), True)
                self._driven |= own([each.name.valueText])

    def _add_connections(self, instance: Node) -> None:
        inner = instance.definition.name
        ports = (each for each in instance.body.portList if each.kind == SymbolKind.Port)
        self._driven |= {(inner, port.name) for port in ports if port.direction.name == "In"}
        for each in instance.portConnections if instance.syntax is not None else ():
            if each.port.kind != SymbolKind.Port or each.expression is None:
                continue
            values: list[Node] = []
            each.expression.visit(lookup_table={ExpressionKind.NamedValue: values.append})
            outer = instance.declaringDefinition.name
            inside, outside = {(inner, each.port.name)}, {(outer, v.symbol.name) for v in values}
            if each.port.direction.name != "Out":
                self._link(outside, inside, is_copy=True)
            if each.port.direction.name != "In":
                self._link(inside, outside, is_copy=True)
                is_whole = each.expression.type.bitWidth >= sum(v.type.bitWidth for v in values)
                self._driven |= outside if is_whole and each.port.direction.name == "Out" else set()


def declared_in(module: Node) -> set[str]:
    return {each.name.valueText for each in nodes_in(module, SyntaxKind.Declarator)}
