"""Edits for what a simulator does otherwise than a board."""

import re
from collections.abc import Iterator
from itertools import islice

from pyslang.syntax import SyntaxKind

from builder.dialect import DECLARATIONS, DIRECTION, head_of
from builder.edits import Edits
from builder.source_file import ports_of
from builder.syntax import ASSIGNMENTS, BLOCKS, NAMES, Node, assigned_in, names_in, nodes_in

POWER_UP = "`VIEW(view_power_up)"
BLOCKING = (SyntaxKind.AssignmentExpression,)
NONBLOCKING = (SyntaxKind.NonblockingAssignmentExpression,)


def conditions_in(statement: Node | None) -> Iterator[Node]:
    """Those of the `if` and each `else if` that a block begins with."""
    while statement is not None:
        if statement.kind == SyntaxKind.SequentialBlockStatement:
            statement = next((e for e in statement.items if "Statement" in e.kind.name), None)
        elif statement.kind == SyntaxKind.ConditionalStatement:
            yield statement.predicate
            statement = statement.elseClause.clause if statement.elseClause is not None else None
        else:
            return


def reset_at_power_up(module: Node, edits: Edits) -> None:
    """An asynchronous reset acts by its level, but Verilog describes it by its edge.

    One that is active from the start has no edge. So each such block also waits for a pulse that
    the viewer gives at power-up, and takes notice of it only if a reset is active.
    """
    for block in nodes_in(module, SyntaxKind.AlwaysBlock, SyntaxKind.AlwaysFFBlock):
        if block.statement.kind != SyntaxKind.TimingControlStatement:
            continue
        events = nodes_in(block.statement.timingControl, SyntaxKind.SignalEventExpression)
        body = block.statement.statement
        tests = " ".join(map(edits.text_of, islice(conditions_in(body), max(len(events) - 1, 0))))
        levels = [
            f"{'!' * (event.edge.valueText == 'negedge')}({signal})"
            for event in events
            if event.edge.valueText in ("posedge", "negedge")
            and (signal := edits.text_of(event.expr))
            and re.search(rf"(?<!\w){re.escape(signal.strip())}(?!\w)", tests)
        ]
        if 0 < len(levels) < len(events):
            edits.insert(events[-1].sourceRange.end, f" or posedge {POWER_UP}")
            edits.insert(body.sourceRange.start, f" if (!{POWER_UP} || {' || '.join(levels)}) ")


def types_of_registers(module: Node, edits: Edits) -> dict[str, str]:
    """Such as `reg [3:0]`, for each of its own variables that is no array."""
    heads = {}
    head = ""
    for port in nodes_in(module.header, SyntaxKind.ImplicitAnsiPort):
        head = head_of(port, edits).strip() or head
        heads[port.declarator.name.valueText] = (head, port.declarator)
    for member in module.members:
        if member.kind in (SyntaxKind.DataDeclaration, SyntaxKind.PortDeclaration):
            for each in nodes_in(member, SyntaxKind.Declarator):
                heads[each.name.valueText] = (head_of(member, edits), each)
    plain = r"\s*(reg|logic|integer)\b[^;]*"
    return {
        name: kind
        for name, (head, declarator) in heads.items()
        if re.fullmatch(plain, kind := DIRECTION.sub("", head)) and not len(declarator.dimensions)
    }


def delay_blocking_assignments(module: Node, edits: Edits) -> None:
    """A register that a clocked block assigns with `=` changes, for all others, after the edge.

    In a simulator they may see it at once, by the chance of their order. So the block gets a
    variable of its own under the register's name, and its value goes to the register with `<=`.
    """
    blocks = [each for each in module.members if each.kind in BLOCKS]
    assigned = [assigned_in(each, BLOCKING) for each in blocks]
    routines = nodes_in(module, SyntaxKind.FunctionDeclaration, SyntaxKind.TaskDeclaration)
    for block, blocking in zip(blocks, assigned, strict=True):
        if not blocking or block.statement.kind != SyntaxKind.TimingControlStatement:
            continue
        events = nodes_in(block.statement.timingControl, SyntaxKind.SignalEventExpression)
        if not any(each.edge.valueText for each in events):
            continue
        others = [each for each in module.members if each is not block]
        shared = blocking & set(ports_of(module)).union(*map(names_in, others))
        # These edits cannot serve one that is assigned elsewhere too, or that a task can reach.
        shared -= assigned_in(block, NONBLOCKING).union(
            *(assigned_in(each) for each in others if each.kind != SyntaxKind.InitialBlock),
            *map(names_in, routines),
        )
        types = types_of_registers(module, edits) if shared else {}
        if not (names := sorted(shared & types.keys())):
            continue

        def for_each(
            statement: str, names: list[str] = names, types: dict[str, str] = types
        ) -> str:
            pairs = ((f"\\{name} ", f"\\view_next_{name} ", types[name]) for name in names)
            return " ".join(statement.format(own=a, next=b, kind=kind) for a, b, kind in pairs)

        body = block.statement.statement.sourceRange
        label = f"view_block_{body.start.offset}"
        outer = f"begin : {label} {for_each('{kind} {next};')} {for_each('{next} = {own};')}"
        inner = f"begin : {label}_own {for_each('{kind} {own};')} {for_each('{own} = {next};')}"
        edits.insert(body.start, f" {outer} {inner} ")
        edits.insert(
            body.end, f" {for_each('{next} = {own};')} end {for_each('{own} <= {next};')} end "
        )


def is_combinational(body: Node) -> bool:
    """False if it reads a signal before it assigns it, as a counter does."""
    assigned_at: dict[str, int] = {}
    targets = set()
    for each in nodes_in(body, *ASSIGNMENTS):
        for name in assigned_in(each):
            assigned_at.setdefault(name, each.sourceRange.end.offset)
        names = nodes_in(each.left, *NAMES)
        targets |= {name.sourceRange.start.offset for name in names}
    return not any(
        (at := name.sourceRange.start.offset) < assigned_at.get(name.identifier.valueText, 0)
        and at not in targets
        for name in nodes_in(body, *NAMES)
    )


def complete_sensitivity_lists(module: Node, edits: Edits) -> None:
    """Synthesis takes no notice of a list with no edge: the block follows all that it reads."""
    signals = {
        each.name.valueText
        for kind in nodes_in(module, *DECLARATIONS, SyntaxKind.ImplicitAnsiPort)
        for each in nodes_in(kind, SyntaxKind.Declarator)
    }
    for block in nodes_in(module, SyntaxKind.AlwaysBlock):
        if block.statement.kind != SyntaxKind.TimingControlStatement:
            continue
        control, body = block.statement.timingControl, block.statement.statement
        events = nodes_in(control, SyntaxKind.SignalEventExpression)
        if not events or any(each.edge.valueText for each in events):
            continue
        if not is_combinational(body):
            edits.warn(block, "this block has no clock edge, and yet needs its own last values; "
                       "a board will not do what is shown")  # fmt: skip
            continue
        edits.replace(control, "@*")
        if lacking := sorted(names_in(body) & signals - names_in(control) - assigned_in(body)):
            edits.warn(block, f"the sensitivity list lacks {', '.join(lacking)}; a board takes no "
                       "notice of the list, and nor does the viewer")  # fmt: skip


def report_cases_with_no_match(module: Node, edits: Edits, warnings: list[str]) -> None:
    """`unique` and `priority` promise a match, and let synthesis do anything if there is none."""
    for case in nodes_in(module, SyntaxKind.CaseStatement):
        promise = case.uniqueOrPriority.valueText
        if promise not in ("unique", "priority"):
            continue
        if any(item.kind == SyntaxKind.DefaultCaseItem for item in case.items):
            continue
        edits.insert(case.endcase.location, f" default: view_warn({len(warnings)}); ")
        warnings.append(
            f"{edits.design.place_of(case.sourceRange.start)}: warning: no item of this "
            f"`{promise} case` matches, and a board may then do anything; give it a default"
        )
