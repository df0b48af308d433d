"""Lists every one-line fault that can be switched on at run time, and samples them."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import slang_driver
from flow.boards import RTL, core_sources, hdmi_builds, one_for_each_top

SWAPPED_OPERATORS = {
    "&&": "||", "||": "&&", "&": "|", "|": "&", "^": "|", "+": "-", "-": "+", "*": "+",
    "==": "!=", "!=": "==", "<": "<=", "<=": "<", ">": ">=", ">=": ">", "<<": ">>", ">>": "<<",
}  # fmt: skip

# Syntax whose contents must be known at compile time, or are no logic.
FIXED_SYNTAX = {
    "AscendingRangeSelect", "DescendingRangeSelect", "SimpleRangeSelect", "VariableDimension",
    "ParameterDeclaration", "ParameterValueAssignment", "AttributeInstance", "ElabSystemTask",
    "SignalEventExpression", "ForVariableDeclaration",
}  # fmt: skip
# Likewise, but for one member, which is free.
FREE_MEMBER = {
    "ForLoopStatement": "statement",
    "StandardCaseItem": "clause",
    "IfGenerate": "block",
    "LoopGenerate": "block",
    "MultipleConcatenationExpression": "concatenation",
    "CastExpression": "right",
    "InsideExpression": "expr",
    "AssignmentPatternItem": "expr",
}


@dataclass(frozen=True)
class Fault:
    name: str  # a hash of what it changes, so it outlives edits to other lines
    file: Path
    line: int
    start: int  # in bytes
    end: int
    old: str
    new: str  # empty for a dropped assignment

    def __str__(self) -> str:
        return f"{self.name} {self.file}:{self.line}: {self.old}  ->  {self.new or '(dropped)'}"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def only_checks(syntax: Any) -> bool:
    """Whether it is an assertion, or an `if` or block that holds nothing else."""
    match syntax.kind.name:
        case "ConditionalStatement":
            return syntax.elseClause is None and only_checks(syntax.statement)
        case "SequentialBlockStatement":
            return all(map(only_checks, syntax.items))
        case kind:
            return bool(kind == "ImmediateAssertStatement")


def is_fixed(syntax: Any) -> bool:
    while (parent := syntax.parent) is not None:
        kind = parent.kind.name
        if kind in FIXED_SYNTAX or only_checks(parent):
            return True
        if kind in FREE_MEMBER and getattr(parent, FREE_MEMBER[kind]) is not syntax:
            return True
        syntax = parent
    return False


def text_of(syntax: Any) -> str:
    return str(syntax).strip()


def other_constant(node: Any) -> str | None:
    """The neighbour of a number, a named constant or an enum's value."""
    if node.kind.name == "UnbasedUnsizedIntegerLiteral":
        return "'1" if text_of(node.syntax).endswith("0") else "'0"
    if node.kind.name == "IntegerLiteral":
        value = node.value
    elif node.symbol.kind.name == "EnumValue":
        names = [member.name for member in node.symbol.type.canonicalType]
        return str(names[(names.index(node.symbol.name) + 1) % len(names)])
    elif node.symbol.kind.name == "Parameter" and node.type.isSimpleBitVector:
        if node.symbol.syntax is None or node.symbol.syntax.kind.name != "Declarator":
            return None  # a genvar
        value = node.symbol.value.value
    else:
        return None
    if value.hasUnknown or node.type.isEnum or value.bitWidth > 64:  # a wider one is a table
        return None
    return f"{value.bitWidth}'{'s' if value.isSigned else ''}d{int(value) ^ 1}"


def changes(node: Any) -> Iterator[tuple[Any, str]]:
    """Pairs of a piece of syntax and what a slip could have made of it."""
    kind, syntax = node.kind.name, getattr(node, "syntax", None)
    while syntax is not None and syntax.kind.name == "ParenthesizedExpression":
        syntax = syntax.expression
    if syntax is None:
        return
    is_name = kind == "NamedValue" and syntax.kind.name == "IdentifierName"
    if kind == "BinaryOp" and hasattr(syntax, "operatorToken"):
        if operator := SWAPPED_OPERATORS.get(syntax.operatorToken.rawText):
            yield syntax, f"({text_of(syntax.left)}) {operator} ({text_of(syntax.right)})"
    elif kind == "UnaryOp" and syntax.kind.name.endswith("NotExpression"):
        yield syntax, text_of(syntax.operand)
    elif kind in ("Conditional", "ConditionalOp") and hasattr(syntax, "predicate"):
        yield syntax.predicate, "1'b0"
        yield syntax.predicate, "1'b1"
    elif kind == "ExpressionStatement" and node.expr.kind.name == "Assignment":
        yield syntax, ""
    elif (is_name or kind.endswith("IntegerLiteral")) and (constant := other_constant(node)):
        yield syntax, constant


def sites_in(top: str, files: list[Path], options: str = "") -> set[tuple[Path, int, int, str]]:
    driver = slang_driver.parse(f"--top {top} {options} {' '.join(map(str, files))}")
    if driver is None:
        raise SystemExit(f"slang cannot read {top}; see ./run lint")

    def place(syntax: Any) -> tuple[Path, int, int]:
        span = syntax.sourceRange
        file = Path(driver.sourceManager.getFileName(span.start))
        return file, span.start.offset, span.end.offset

    sites: set[tuple[Path, int, int, str]] = set()
    compile_time_functions = set()

    def note_function(node: Any) -> None:
        if node.kind.name == "Call" and not node.isSystemCall:
            function = place(node.subroutine.syntax)
            if function not in compile_time_functions:
                compile_time_functions.add(function)
                node.subroutine.visit(note_function)

    def visit(node: Any) -> None:
        if node.kind.name == "Parameter" and node.initializer is not None:
            node.initializer.visit(note_function)
        sites.update((*place(syntax), new) for syntax, new in changes(node) if not is_fixed(syntax))

    compilation = driver.createCompilation()
    compilation.getRoot().visit(visit)
    return {
        (file, start, end, new)
        for file, start, end, new in sites
        if file.is_relative_to(RTL)  # and not a parameter on the command line
        and "primitives" not in file.parts
        and not any(file == its and a <= start < b for its, a, b in compile_time_functions)
    }


def all_faults() -> list[Fault]:
    sites = sites_in("mazerunner", core_sources())
    for board in one_for_each_top() + hdmi_builds(one_for_each_top()):
        primitives = RTL / f"boards/primitives/{board.family.name}.sv"
        sites |= sites_in(board.top, [primitives, *board.sources()], "-GHdmi=1" * board.hdmi)

    faults = []
    seen: Counter[str] = Counter()
    for file, start, end, new in sorted(sites):
        source = file.read_bytes()
        old = source[start:end].decode()
        if "\n" in old or "//" in new:
            continue
        line = source.count(b"\n", 0, start)
        change = digest(file.name, source.splitlines()[line].split(b"//")[0].split(), old, new)
        seen[change] += 1
        faults.append(Fault(digest(change, seen[change])[:6], file, line + 1, start, end, old, new))
    return faults


def sample(faults: list[Fault], seed: int, count: int) -> list[Fault]:
    """At most one a line. Ranking by hash keeps most of a sample when the RTL changes."""
    chosen: dict[tuple[Path, int], Fault] = {}
    for fault in sorted(faults, key=lambda fault: digest(seed, fault.name)):
        if len(chosen) < count:
            chosen.setdefault((fault.file, fault.line), fault)
    return [chosen[place] for place in sorted(chosen)]
