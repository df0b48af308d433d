"""Edits a design's preprocessed text where Verilator would refuse what a maker's tool takes.

Unused modules go, unnamed instances get names, and missing PLLs get stand-ins. Calls that would
run code on this computer go too. No line moves, so that Verilator's messages still name the user's
own files and lines.
"""

from pyslang.syntax import SyntaxKind

from builder.elaboration import Elaboration, Place
from builder.foreign_code import NOT_RUN
from builder.source_file import is_empty, ports_of
from builder.stand_ins import CLOCK_MAKER, stand_in
from builder.syntax import Node, declarations_in, name_of, names_used_in, nodes_in


def with_whole_file_name(line: str) -> str:
    """Verilator ends a `line directive's name at its first space, but not at a no-break one."""
    if not line.startswith("`line"):
        return line
    parts = line.split('"')
    parts[1:-1] = [part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts[1:-1]]
    return '"'.join(parts)


class Rewrite:
    def __init__(self, design: Elaboration, top: str) -> None:
        self._design = design
        self._text = design.text.encode()  # slang counts bytes
        self._edits: list[tuple[int, int, str]] = []
        self._stand_ins: list[str] = []
        self.wires: set[str] = set()  # the modules that have a stand-in
        self.warnings: list[str] = []
        # Of each module or package in use. The first is the one that stays.
        self.definitions: dict[str, list[Place]] = {}

        declarations = declarations_in(design.tree)
        # A PLL's empty shell would give no clock, so it makes way for a stand-in.
        self._declared = {
            name_of(each): each
            for each in reversed(declarations)
            if not (
                CLOCK_MAKER.fullmatch(name_of(each)) and is_empty(each) and name_of(each) != top
            )
        }
        used = self._used_by(top)
        for declaration in declarations:
            name = name_of(declaration)
            if name in used and name in self._declared:
                self.definitions.setdefault(name, []).append(
                    design.place_of(declaration.header.name.location)
                )
            if name in used and declaration is self._declared.get(name):
                self._mend_instances(declaration)
                self._remove_foreign_calls(declaration)
            else:
                self._replace(declaration, "")

    def text(self) -> str:
        parts = []
        done = 0
        for start, end, new in sorted(self._edits, key=lambda edit: (edit[0], -edit[1])):
            if start < done:
                continue  # it is inside something that has gone
            # Of the old text only the ends of the lines stay, and the `line directives.
            old_lines = self._text[start:end].decode().split("\n")
            kept = [line if line.startswith("`line") else "" for line in old_lines]
            parts += [self._text[done:start].decode(), new, "\n".join(kept)]
            done = end
        parts += [self._text[done:].decode(), '\n`line 1 "stand-ins" 0\n', *self._stand_ins]
        return "\n".join(map(with_whole_file_name, "".join(parts).split("\n")))

    def _used_by(self, top: str) -> set[str]:
        uses = {name: names_used_in(node) for name, node in self._declared.items()}
        waiting = {top} | names_used_in(self._design.tree.root).difference(*uses.values())
        waiting |= {
            name
            for name, node in self._declared.items()
            if node.kind != SyntaxKind.ModuleDeclaration
        }
        used = set()
        while waiting:
            used.add(name := waiting.pop())
            waiting |= uses.get(name, set()) - used
        return used

    def _replace(self, node: Node, new: str) -> None:
        self._edits.append((node.sourceRange.start.offset, node.sourceRange.end.offset, new))

    def _warn(self, node: Node, words: str) -> None:
        self.warnings.append(f"{self._design.place_of(node.sourceRange.start)}: warning: {words}")

    def _remove_foreign_calls(self, module: Node) -> None:
        for name in nodes_in(module, SyntaxKind.SystemName):
            word = name.systemIdentifier.valueText
            if not NOT_RUN.fullmatch(word):
                continue
            call = name.parent if name.parent.kind == SyntaxKind.InvocationExpression else name
            self._warn(call, f"{word} is not run, as a board could not run it")
            if call.parent.kind == SyntaxKind.ExpressionStatement:
                self._replace(call, "")
            elif call.parent.kind == SyntaxKind.VoidCastedCallStatement:
                self._replace(call.parent, ";")
            else:
                self._replace(call, "0")

    def _mend_instances(self, module: Node) -> None:
        for statement in nodes_in(module, SyntaxKind.HierarchyInstantiation):
            kind = statement.type.valueText
            instances = nodes_in(statement, SyntaxKind.HierarchicalInstance)
            if kind not in self._declared and CLOCK_MAKER.fullmatch(kind):
                self._stand_in_for(statement, instances[0], module)
            for instance in instances:
                if instance.decl is None and not instance.openParen.isMissing:
                    at = instance.openParen.location.offset
                    self._edits.append((at, at, f" unnamed_{at} "))

    def _stand_in_for(self, statement: Node, instance: Node, module: Node) -> None:
        name = f"view_stand_in_{len(self._stand_ins)}"
        text = stand_in(name, instance, ports_of(module))
        if text is None:
            return
        self._stand_ins.append(text)
        self.wires.add(statement.type.valueText)
        self._edits.append(
            (statement.type.range.start.offset, statement.type.range.end.offset, name)
        )
        # The stand-in has no parameters, so what sets them goes.
        if statement.parameters is not None:
            self._replace(statement.parameters, "")
        for defparam in nodes_in(module, SyntaxKind.DefParam):
            target = nodes_in(defparam, SyntaxKind.DefParamAssignment)[0].getFirstToken()
            if instance.decl is not None and target.valueText == instance.decl.name.valueText:
                self._replace(defparam, "")
