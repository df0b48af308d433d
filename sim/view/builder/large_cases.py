"""Turns a large `case` whose labels are numbers, as a script writes for a picture, into a table.

Verilator makes a chain of `if`s of it, which takes the C++ compiler minutes or hours. If the items
only give numbers to the same signals, the table holds those. Otherwise it tells which of the
different statements to run.
"""

import re
from dataclasses import dataclass

from pyslang.syntax import SyntaxKind

from builder.edits import Edits
from builder.scratch import Scratch
from builder.syntax import Node, Number, nodes_in, number_in

FEWEST_ITEMS = 200
MOST_WORDS = 1 << 22
# Its target is no `if` and no delay.
ASSIGNMENT = re.compile(r"\s*([^=(#@]*?)\s*(<?=)\s*([^=]+?)\s*")
BLOCK = re.compile(r"\s*begin\b(.*)\bend\s*")


@dataclass(frozen=True)
class Plan:
    words: list[int]  # one for each item
    width: int
    statement: str  # what to do with the word, which is in view_word


def labels_in(text: str) -> list[Number] | None:
    numbers = [number_in(each) for each in text.split(",")]
    labels = [each for each in numbers if each and not each.is_negative]
    return labels if len(labels) == len(numbers) else None


def numbers_given_by(body: str) -> dict[str, Number] | None:
    """By the target with its operator. None if it does anything else."""
    *statements, rest = (block[1] if (block := BLOCK.fullmatch(body)) else body).split(";")
    given = {}
    for statement in statements:
        assignment = ASSIGNMENT.fullmatch(statement)
        number = number_in(assignment[3]) if assignment else None
        if not assignment or not number or number.is_negative:
            return None
        given[f"{assignment[1]} {assignment[2]}"] = number
    return None if rest.strip() else given


def plan_for_numbers(bodies: list[str]) -> Plan | None:
    """A word has each target's value, side by side."""
    items = [given for body in bodies if (given := numbers_given_by(body))]
    if len(items) < len(bodies) or any([*item] != [*items[0]] for item in items):
        return None
    words = [0] * len(items)
    statement = ""
    lowest = 0
    for target in items[0]:
        words = [
            word | item[target].bits << lowest for word, item in zip(words, items, strict=True)
        ]
        width = max(item[target].width for item in items)
        statement += f"{target} view_word[{lowest} +: {width}]; "
        lowest += width
    return Plan(words, lowest, statement)


def plan_for_statements(bodies: list[str]) -> Plan | None:
    """A word is the number of a statement, which a few `if`s find by halving."""
    different = list(dict.fromkeys(bodies))
    if any(re.search(r"\b(case[xz]?|begin\s*:)", body) for body in different):
        return None  # they may need edits of their own, or be named

    def choice(first: int, end: int) -> str:
        if end - first == 1:
            return f"begin {different[first]} end\n"
        middle = (first + end) // 2
        return f"if (view_word[31:0] < {middle}) {choice(first, middle)} else {choice(middle, end)}"

    numbers = {body: number for number, body in enumerate(different)}
    return Plan([numbers[body] for body in bodies], 32, choice(0, len(different)))


def tables_for_large_cases(module: Node, edits: Edits, scratch: Scratch) -> None:
    for case in nodes_in(module, SyntaxKind.CaseStatement):
        if len(case.items) >= FEWEST_ITEMS:
            make_table(case, module, edits, scratch)


def make_table(case: Node, module: Node, edits: Edits, scratch: Scratch) -> None:
    defaults = [each for each in case.items if each.kind == SyntaxKind.DefaultCaseItem]
    others = (each for each in case.items if each.kind != SyntaxKind.DefaultCaseItem)
    items = [edits.text_of(each).partition(":") for each in others]
    labels = [each for head, _, _ in items if (each := labels_in(head))]
    if len(labels) < len(items):
        return
    every = [label for each in labels for label in each]
    highest = max(label.bits for label in every)
    bodies = [body.strip() + " " for _, _, body in items]
    plan = plan_for_numbers(bodies) or plan_for_statements(bodies)
    if not plan or highest >= MOST_WORDS:
        return

    words = [0] * (highest + 1)
    for each, word in reversed(list(zip(labels, plan.words, strict=True))):  # the first one wins
        for label in each:
            words[label.bits] = word | 1 << plan.width  # that bit says that there is an item
    start, end = case.sourceRange.start.offset, case.sourceRange.end.offset
    table = f"view_table_{start}"
    edits.insert(
        module.header.sourceRange.end,
        f" reg [{plan.width}:0] {table} [0:{highest}]; "
        f'initial $readmemh("{scratch.write_table(words)}", {table}); ',
    )

    # The subject gets the width and the sign that it would get beside the labels.
    sign = "s" * all(label.has_sign for label in every)
    zero = f"{max(label.width for label in every)}'{sign}d0"
    statement = plan.statement.replace("\n", edits.same_line_again(case))
    found = (
        f"begin reg [63:0] view_address; reg [{plan.width}:0] view_word; "
        f"view_address = $unsigned(({edits.text_of(case.expr)}) | {zero}); "
        f"view_word = view_address <= {highest} ? {table}[view_address] : 0; "
        f"if (view_word[{plan.width}]) begin {statement} end "
    )
    if defaults:  # it stays where it is, with any edits of its own
        kept = defaults[0].clause.sourceRange
        edits.replace_between(start, kept.start.offset, found + "else ")
        edits.replace_between(kept.end.offset, end, " end")
    else:
        edits.replace_between(start, end, found + "end")
