"""Turns a large `case` of constants, as a script writes for a picture, into tables.

Verilator makes a chain of `if`s of it, which takes the C++ compiler minutes or hours.
"""

import re

from pyslang.syntax import SyntaxKind

from builder.edits import Edits
from builder.scratch import Scratch
from builder.syntax import Node, Number, nodes_in, number_in

FEWEST_ITEMS = 200
MOST_WORDS = 1 << 22
ASSIGNMENT = re.compile(r"\s*([^=]*?)\s*(<?=)\s*([^=]+?)\s*")
BLOCK = re.compile(r"\s*begin\b(.*)\bend\s*")

# Its labels; each target with its operator; and each target's value.
Item = tuple[list[Number], list[str], list[Number]]


def item_in(text: str) -> Item | None:
    """None unless it only gives numbers to signals, and its labels are numbers too."""
    head, _, body = text.partition(":")
    body = block[1] if (block := BLOCK.fullmatch(body)) else body
    *statements, rest = body.split(";")
    assignments = [match for each in statements if (match := ASSIGNMENT.fullmatch(each))]
    labels = [number for each in head.split(",") if (number := number_in(each))]
    values = [number for each in assignments if (number := number_in(each[3]))]
    if rest.strip() or len(values) != len(statements) or len(labels) != head.count(",") + 1:
        return None
    if any(each.is_negative for each in (*labels, *values)):
        return None
    if any(re.search(r"[(#@]", each[1]) for each in assignments):
        return None  # it is no plain target, but an `if` or a delay
    return labels, [f"{each[1]} {each[2]}" for each in assignments], values


def tables_for_large_cases(module: Node, edits: Edits, scratch: Scratch) -> None:
    for case in nodes_in(module, SyntaxKind.CaseStatement):
        if len(case.items) < FEWEST_ITEMS:
            continue
        defaults = [each for each in case.items if each.kind == SyntaxKind.DefaultCaseItem]
        others = (each for each in case.items if each.kind != SyntaxKind.DefaultCaseItem)
        items = [item for each in others if (item := item_in(edits.text_of(each)))]
        if len(items) + len(defaults) < len(case.items):
            continue
        labels = [label for each, _, _ in items for label in each]
        highest = max(label.bits for label in labels)
        targets = items[0][1]
        if highest >= MOST_WORDS or any(each != targets for _, each, _ in items):
            continue

        # A word has each target's value, and above them a bit that says that there is an item.
        widths = [max(values[i].width for _, _, values in items) for i in range(len(targets))]
        lowest = [sum(widths[:i]) for i in range(len(widths) + 1)]
        words = [0] * (highest + 1)
        for each, _, values in reversed(items):  # the first of two with one label wins
            word = sum(value.bits << low for value, low in zip(values, lowest, strict=False))
            for label in each:
                words[label.bits] = word | 1 << lowest[-1]
        table = f"view_table_{case.sourceRange.start.offset}"
        edits.insert(
            module.header.sourceRange.end,
            f" reg [{lowest[-1]}:0] {table} [0:{highest}]; "
            f'initial $readmemh("{scratch.write_table(words)}", {table}); ',
        )

        # The subject gets the width and the sign that it would get beside the labels.
        sign = "s" * all(label.has_sign for label in labels)
        zero = f"{max(label.width for label in labels)}'{sign}d0"
        subject = f"$unsigned(({edits.text_of(case.expr)}) | {zero})"
        assignments = "".join(
            f"{target} {table}[view_address][{low} +: {width}]; "
            for target, low, width in zip(targets, lowest, widths, strict=False)
        )
        start, end = case.sourceRange.start.offset, case.sourceRange.end.offset
        found = (
            f"begin reg [63:0] view_address; view_address = {subject}; "
            f"if (view_address <= {highest} && {table}[view_address][{lowest[-1]}]) "
            f"begin {assignments}end "
        )
        if defaults:  # it stays where it is, with any edits of its own
            kept = defaults[0].clause.sourceRange
            edits.replace_between(start, kept.start.offset, found + "else ")
            edits.replace_between(kept.end.offset, end, " end")
        else:
            edits.replace_between(start, end, found + "end")
