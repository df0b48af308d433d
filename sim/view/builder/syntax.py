"""Small helpers for slang's syntax trees. pyslang has no usable types, hence Any."""

import os
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pyslang import Bag, BumpAllocator, Diagnostics, SourceManager
from pyslang.parsing import Lexer, ParserOptions, TokenKind
from pyslang.syntax import ModuleDeclarationSyntax, SyntaxKind, SyntaxTree

from builder import DesignError

Node = Any
NUMBER = re.compile(r"\s*(?:(\d*)\s*'(s?)([bodh])\s*)?([\da-f_]+)\s*", re.IGNORECASE)
DEEPEST = 1400  # Verilator's own parser takes no more
BLOCKS = (
    SyntaxKind.AlwaysBlock,
    SyntaxKind.AlwaysFFBlock,
    SyntaxKind.AlwaysCombBlock,
    SyntaxKind.AlwaysLatchBlock,
)
NAMES = (SyntaxKind.IdentifierName, SyntaxKind.IdentifierSelectName)
ASSIGNMENTS = tuple(kind for kind in SyntaxKind if kind.name.endswith("AssignmentExpression"))
BASES = {"b": 2, "o": 8, "d": 10, "h": 16}


def parse(text: str, sources: SourceManager, name: object, *options: object) -> Node:
    """`name` is for a message."""
    limits = ParserOptions()
    limits.maxRecursionDepth = DEEPEST
    try:
        return SyntaxTree.fromText(text, sources, options=Bag([limits, *options]))
    except RuntimeError:
        raise DesignError(
            f"{name} has statements that are nested more than {DEEPEST} deep, as a long chain of "
            "`else if` is; write that as a `case`, or load a table with $readmemh"
        ) from None


def nodes_in(root: Node, *kinds: SyntaxKind) -> list[Node]:
    found: list[Node] = []
    root.visit(lookup_table=dict.fromkeys(kinds, found.append))
    return found


def names_in(root: Node) -> set[str]:
    return {each.identifier.valueText for each in nodes_in(root, *NAMES)}


def assigned_in(root: Node, kinds: tuple[SyntaxKind, ...] = ASSIGNMENTS) -> set[str]:
    """The names that those kinds of assignment give a value, in some or all of their bits."""
    names = set()
    waiting = [each.left for each in nodes_in(root, *kinds)]
    while waiting:
        target = waiting.pop()
        if target.kind == SyntaxKind.ConcatenationExpression:
            waiting += (each for each in target.expressions if isinstance(each.kind, SyntaxKind))
        else:
            names.add(target.getFirstToken().valueText)
    return names


def declarations_in(tree: Node) -> list[Node]:
    """Its modules, packages and interfaces."""
    members = tree.root.members if tree.root.kind == SyntaxKind.CompilationUnit else [tree.root]
    return [each for each in members if isinstance(each, ModuleDeclarationSyntax)]


def name_of(declaration: Node) -> str:
    return str(declaration.header.name.valueText)


def names_used_in(root: Node) -> set[str]:
    """Every name that is, or may be, that of a module, a package or an interface."""
    names = [each.type for each in nodes_in(root, SyntaxKind.HierarchyInstantiation)]
    names += [each.package for each in nodes_in(root, SyntaxKind.PackageImportItem)]
    names += [each.nameOrKeyword for each in nodes_in(root, SyntaxKind.InterfacePortHeader)]
    names += [each.getFirstToken() for each in nodes_in(root, SyntaxKind.NamedType)]
    for scoped in nodes_in(root, SyntaxKind.ScopedName):
        if scoped.separator.kind == TokenKind.DoubleColon:
            names.append(scoped.getFirstToken())
    return {name.valueText for name in names}


def tokens_in(text: str) -> Iterator[Node]:
    """With no comments, and every branch of each `ifdef. Each is valid only until the last."""
    sources, memory, faults = SourceManager(), BumpAllocator(), Diagnostics()
    lexer = Lexer(sources.assignText(text), memory, faults, sources)
    while (token := lexer.lex()).kind != TokenKind.EndOfFile:
        yield token


def words_in(text: str) -> Iterator[tuple[TokenKind, str, int]]:
    """Its tokens and their offsets in bytes."""
    return ((token.kind, token.rawText, token.location.offset) for token in tokens_in(text))


def string_literals_in(text: str) -> Iterator[tuple[str, str]]:
    """Each one's value, and how it is written."""
    for token in tokens_in(text):
        if token.kind == TokenKind.StringLiteral:
            escapes_undone = token.rawText[1:-1].encode().decode("unicode_escape")
            yield os.fsdecode(escapes_undone.encode("latin-1")), token.rawText


class Number(NamedTuple):
    value: int  # as it is written, which may be more than fits
    width: int
    has_sign: bool

    @property
    def bits(self) -> int:
        return self.value & (1 << self.width) - 1

    @property
    def is_negative(self) -> bool:
        return self.has_sign and self.bits >> self.width - 1 == 1


def number_in(text: str) -> Number | None:
    """Of a literal such as 12 or 8'hFF. None for anything else, and for one with an x or a z."""
    match = NUMBER.fullmatch(text)
    if not match:
        return None
    size, sign, base, digits = match.groups()
    try:
        value = int(digits.replace("_", ""), BASES[(base or "d").lower()])
    except ValueError:
        return None
    return Number(value, int(size or max(32, value.bit_length())) or 1, bool(sign) or not base)
