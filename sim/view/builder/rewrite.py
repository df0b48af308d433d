"""Edits a design's preprocessed text, so that Verilator takes it as a maker's tool would.

Unused modules go, unnamed instances get names, and the makers' parts get models. Any other missing
module gets an empty one. Calls that would run code on this computer go. Each other kind of edit has
a file of its own.
"""

from pyslang.syntax import SyntaxKind

from builder.dialect import mend_dialect
from builder.edits import Edits
from builder.elaboration import Elaboration, Place
from builder.foreign_code import NOT_RUN
from builder.large_cases import tables_for_large_cases
from builder.like_a_board import (
    complete_sensitivity_lists,
    delay_blocking_assignments,
    report_cases_with_no_match,
    reset_at_power_up,
)
from builder.parts.catalogue import Catalogue
from builder.parts.instances import PartInstances
from builder.scratch import Scratch
from builder.source_file import is_empty
from builder.syntax import Node, declarations_in, name_of, names_used_in, nodes_in

MODELS = "models-of-parts"  # as the name of their file, in Verilator's messages


class Rewrite:
    def __init__(
        self,
        design: Elaboration,
        top: str,
        catalogue: Catalogue,
        scratch: Scratch,
        for_synthesis: bool = False,
    ) -> None:
        self._design = design
        self._edits = Edits(design)
        self._catalogue = catalogue
        self._parts = PartInstances(design, self._edits, catalogue)
        self.left_out: list[tuple[Node, Node]] = []  # missing modules' instances, and their modules
        self.warnings = self._edits.warnings
        self.late_warnings: list[str] = []  # that the design gives while it runs
        # Of each module or package in use. The first is the one that stays.
        self.definitions: dict[str, list[Place]] = {}

        declarations = declarations_in(design.tree)
        # A part's empty shell would do nothing, so it makes way for a model.
        self._declared = {
            name_of(each): each
            for each in reversed(declarations)
            if not (is_empty(each) and name_of(each) != top and catalogue.knows(name_of(each)))
        }
        self._shells = set(map(name_of, declarations)) - self._declared.keys()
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
                complete_sensitivity_lists(declaration, self._edits)
                if not for_synthesis:
                    reset_at_power_up(declaration, self._edits)
                    delay_blocking_assignments(declaration, self._edits)
                    report_cases_with_no_match(declaration, self._edits, self.late_warnings)
                if declaration.kind == SyntaxKind.ModuleDeclaration:
                    tables_for_large_cases(declaration, self._edits, scratch)
            else:
                self._edits.replace(declaration, "")
        self.models = self._parts.modules()
        self.left_out += self._parts.not_understood
        for statement, module in self.left_out:
            self.models += self._parts.empty_module_for(statement, module)

    def text(self) -> str:
        return f'{self._edits.new_text()}\n`line 1 "{MODELS}" 0\n{self.models}'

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
            if kind in self._design.missing or kind in self._shells:
                if self._catalogue.knows(kind):
                    self._parts.add(statement, module)
                else:
                    self.left_out.append((statement, module))
            for instance in nodes_in(statement, SyntaxKind.HierarchicalInstance):
                if instance.decl is None and not instance.openParen.isMissing:
                    at = instance.openParen.location
                    self._edits.insert(at, f" unnamed_{at.offset} ")
