"""Edits a design's preprocessed text, so that Verilator takes it as a maker's tool would.

Unused modules go, unnamed instances get names, and missing PLLs get stand-ins. Calls that would
run code on this computer go too. Each other kind of edit has a file of its own.
"""

from pyslang.syntax import SyntaxKind

from builder.dialect import mend_dialect
from builder.edits import Edits
from builder.elaboration import Elaboration, Place
from builder.foreign_code import NOT_RUN
from builder.large_cases import tables_for_large_cases
from builder.like_a_board import report_cases_with_no_match, reset_at_power_up
from builder.scratch import Scratch
from builder.source_file import is_empty, ports_of
from builder.stand_ins import CLOCK_MAKER, stand_in
from builder.syntax import Node, declarations_in, name_of, names_used_in, nodes_in


class Rewrite:
    def __init__(self, design: Elaboration, top: str, scratch: Scratch) -> None:
        self._design = design
        self._edits = Edits(design)
        self._stand_ins: list[str] = []
        self.wires: set[str] = set()  # the modules that have a stand-in
        self.warnings = self._edits.warnings
        self.late_warnings: list[str] = []  # that the design gives while it runs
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
        driven_inputs = design.driven_inputs()
        for declaration in declarations:
            name = name_of(declaration)
            if name in used and name in self._declared:
                self.definitions.setdefault(name, []).append(
                    design.place_of(declaration.header.name.location)
                )
            if name in used and name in self._declared and declaration is self._declared[name]:
                self._mend_instances(declaration)
                self._remove_foreign_calls(declaration)
                mend_dialect(declaration, self._edits, driven_inputs)
                reset_at_power_up(declaration, self._edits)
                report_cases_with_no_match(declaration, self._edits, self.late_warnings)
                if declaration.kind == SyntaxKind.ModuleDeclaration:
                    tables_for_large_cases(declaration, self._edits, scratch)
            else:
                self._edits.replace(declaration, "")

    def text(self) -> str:
        return "".join([self._edits.new_text(), '\n`line 1 "stand-ins" 0\n', *self._stand_ins])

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

    def _remove_foreign_calls(self, module: Node) -> None:
        for name in nodes_in(module, SyntaxKind.SystemName):
            word = name.systemIdentifier.valueText
            if not NOT_RUN.fullmatch(word):
                continue
            call = name.parent if name.parent.kind == SyntaxKind.InvocationExpression else name
            self._edits.warn(call, f"{word} is not run, as a board could not run it")
            if call.parent.kind == SyntaxKind.ExpressionStatement:
                self._edits.replace(call, "")
            elif call.parent.kind == SyntaxKind.VoidCastedCallStatement:
                self._edits.replace(call.parent, ";")
            else:
                self._edits.replace(call, "0")

    def _mend_instances(self, module: Node) -> None:
        for statement in nodes_in(module, SyntaxKind.HierarchyInstantiation):
            kind = statement.type.valueText
            instances = nodes_in(statement, SyntaxKind.HierarchicalInstance)
            if kind not in self._declared and CLOCK_MAKER.fullmatch(kind):
                self._stand_in_for(statement, instances[0], module)
            for instance in instances:
                if instance.decl is None and not instance.openParen.isMissing:
                    at = instance.openParen.location
                    self._edits.insert(at, f" unnamed_{at.offset} ")

    def _stand_in_for(self, statement: Node, instance: Node, module: Node) -> None:
        name = f"view_stand_in_{len(self._stand_ins)}"
        text = stand_in(name, instance, ports_of(module))
        if text is None:
            return
        self._stand_ins.append(text)
        self.wires.add(statement.type.valueText)
        self._edits.replace_token(statement.type, name)
        # The stand-in has no parameters, so what sets them goes.
        if statement.parameters is not None:
            self._edits.replace(statement.parameters, "")
        for defparam in nodes_in(module, SyntaxKind.DefParam):
            target = nodes_in(defparam, SyntaxKind.DefParamAssignment)[0].getFirstToken()
            if instance.decl is not None and target.valueText == instance.decl.name.valueText:
                self._edits.replace(defparam, "")
