"""What one Verilog file declares and what it needs, as slang reads it on its own."""

import os
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from pyslang import DiagnosticEngine, Diags, SourceManager
from pyslang.parsing import PreprocessorOptions
from pyslang.syntax import SyntaxKind

from builder.scratch import Scratch
from builder.syntax import Node, declarations_in, name_of, names_used_in, nodes_in, parse, words_in

# Between these, words such as `bit` and `final` are free for names, as they are in Verilog.
BEGIN_VERILOG = '`begin_keywords "1364-2005"\n'
END_VERILOG = "`end_keywords\n"
PREDEFINED = {"VERILATOR": "1", "verilator": "1", "SYSTEMVERILOG": "1"}  # as Verilator has them
HEADER_MEMBERS = (SyntaxKind.PortDeclaration, SyntaxKind.ParameterDeclarationStatement)


@dataclass(frozen=True)
class Unit:
    """A module, a package or an interface."""

    name: str
    is_module: bool
    is_included: bool  # it is in a file that this one includes
    is_empty: bool  # it has ports and parameters at most, like the shells that linters get
    ports: tuple[str, ...]
    outputs: frozenset[str]
    uses: frozenset[str]
    pins: dict[str, set[str]]  # for each module that it uses, the ports that it connects by name
    parameters: dict[str, set[str]]  # and likewise the parameters that it sets


@dataclass(frozen=True, eq=False)
class SourceFile:
    path: Path
    units: dict[str, Unit]
    uses_outside_units: set[str]
    includes: set[Path]
    missing_macros: set[str]
    syntax_error: str  # the first, with its place; empty if there is none
    is_plain_verilog: bool  # it parses only without SystemVerilog's keywords

    @cached_property
    def defined_macros(self) -> list[str]:
        return self._names_after("`define")

    @cached_property
    def tested_macros(self) -> list[str]:
        return self._names_after("`ifdef", "`ifndef", "`elsif")

    def _names_after(self, *directives: str) -> list[str]:
        text = self.path.read_text(errors="replace")
        if not any(directive in text for directive in directives):
            return []  # which saves reading a large table word by word
        words = (word for _, word, _ in words_in(text))
        return list(dict.fromkeys(name for word, name in pairwise(words) if word in directives))


def ports_of(declaration: Node) -> tuple[str, ...]:
    if declaration.header.ports is None:
        return ()
    ports = nodes_in(declaration.header.ports, SyntaxKind.Declarator, SyntaxKind.PortReference)
    return tuple(port.name.valueText for port in ports)


def outputs_of(declaration: Node) -> frozenset[str]:
    """In a header, a port with no direction has that of the one before."""
    names: set[str] = set()
    direction = ""
    for each in nodes_in(declaration, SyntaxKind.ImplicitAnsiPort, SyntaxKind.PortDeclaration):
        if hasattr(each.header, "direction"):  # an interface has none
            direction = each.header.direction.valueText or direction
        if direction == "output":
            names.update(port.name.valueText for port in nodes_in(each, SyntaxKind.Declarator))
    return frozenset(names)


def is_empty(declaration: Node) -> bool:
    return all(member.kind in HEADER_MEMBERS for member in declaration.members)


def named_by_instances(declaration: Node, kind: SyntaxKind) -> dict[str, set[str]]:
    names: dict[str, set[str]] = {}
    for statement in nodes_in(declaration, SyntaxKind.HierarchyInstantiation):
        named = (each.name.valueText for each in nodes_in(statement, kind))
        names.setdefault(statement.type.valueText, set()).update(named)
    return names


def count_errors(tree: Node) -> int:
    return sum(each.isError() for each in tree.diagnostics)


def file_of(buffer: Node, sources: SourceManager) -> Path:
    return Path(sources.getFullPath(buffer)).resolve()


def first_error(tree: Node, sources: SourceManager) -> str:
    for error in tree.diagnostics:
        if error.isError():
            place = sources.getFullyExpandedLoc(error.location)
            words = DiagnosticEngine(sources).formatMessage(error)
            path = os.path.relpath(file_of(place.buffer, sources))
            return f"{path}:{sources.getLineNumber(place)}: {words}"
    return ""


def read_source(
    path: Path, folders: list[Path], defines: dict[str, str], scratch: Scratch
) -> SourceFile:
    options = PreprocessorOptions()
    options.additionalIncludePaths = [scratch.plain(each.resolve()) for each in (*folders, Path())]
    options.predefines = [f"{name}={value}" for name, value in (PREDEFINED | defines).items()]
    sources = SourceManager()

    def parse_between(before: str, after: str) -> Node:
        text = f'{before}`include "{scratch.plain(path.resolve())}"\n{after}'
        return parse(text, sources, path, options)

    # Many .v files hold SystemVerilog, so that is tried first.
    tree = parse_between("", "")
    is_plain_verilog = False
    if count_errors(tree) and path.suffix != ".sv":
        as_verilog = parse_between(BEGIN_VERILOG, END_VERILOG)
        if count_errors(as_verilog) < count_errors(tree):
            tree, is_plain_verilog = as_verilog, True

    def unit(node: Node) -> Unit:
        place = sources.getFullyExpandedLoc(node.header.name.location)
        return Unit(
            name_of(node),
            is_module=node.kind == SyntaxKind.ModuleDeclaration,
            is_included=file_of(place.buffer, sources) != path.resolve(),
            is_empty=is_empty(node),
            ports=ports_of(node),
            outputs=outputs_of(node),
            uses=frozenset(names_used_in(node)),
            pins=named_by_instances(node, SyntaxKind.NamedPortConnection),
            parameters=named_by_instances(node, SyntaxKind.NamedParamAssignment),
        )

    unknown = [each.args[0] for each in tree.diagnostics if each.code == Diags.UnknownDirective]
    units = {name_of(node): unit(node) for node in declarations_in(tree)}
    read = {file_of(buffer, sources) for buffer in sources.getAllBuffers()}
    return SourceFile(
        path,
        units,
        uses_outside_units=names_used_in(tree.root).difference(*(u.uses for u in units.values())),
        includes={each for each in read if each.is_file()} - {path.resolve()},
        missing_macros={name.lstrip("`") for name in unknown},
        syntax_error=first_error(tree, sources),
        is_plain_verilog=is_plain_verilog,
    )
