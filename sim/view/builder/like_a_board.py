"""Edits for two things that a simulator does otherwise than a board."""

import re
from collections.abc import Iterator
from itertools import islice

from pyslang.syntax import SyntaxKind

from builder.edits import Edits
from builder.syntax import Node, nodes_in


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
            edits.insert(events[-1].sourceRange.end, " or posedge `VIEW_POWER_UP")
            edits.insert(body.sourceRange.start, f" if (!`VIEW_POWER_UP || {' || '.join(levels)}) ")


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
