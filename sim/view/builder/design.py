"""Reads a project: all of a build that comes before the choice of ports and the compiler."""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from builder import DesignError
from builder.bits import Port
from builder.boards import Pinned, find_board
from builder.constraints import pin_choices
from builder.dependencies import Dependencies
from builder.elaboration import Elaboration, Place
from builder.finding import find_project
from builder.foreign_code import refuse_foreign_code
from builder.hierarchy import Hierarchy
from builder.lint import lint
from builder.memory_files import find_file, find_memory_files, refuse_huge_memories
from builder.parts.catalogue import Catalogue
from builder.parts.clocks import Clocks
from builder.preprocess import preprocess
from builder.project import unreadable
from builder.request import Request
from builder.rewrite import Rewrite
from builder.scratch import Scratch
from builder.source_file import SourceFile, count_errors
from builder.tools import ROOT
from builder.vhdl.translation import Translation

MOST_WARNINGS = 10  # of each kind
# By this, edits and models reach the wrapper's inputs. The design is linted without the wrapper.
VIEW_MACRO = """`ifdef VIEW_LINT
`define VIEW(name) 1'b0
`else
`define VIEW(name) view_top.name
`endif
"""


@dataclass(frozen=True)
class MissingCell:
    name: str
    place: Place
    reaches: set[str]  # the top's signals that may depend on it
    refusal: Callable[[], str]  # with advice, which takes time to find


@dataclass(frozen=True)
class Design:
    top: str
    parameters: dict[str, str]
    verilator_arguments: list[str]  # with the file that holds all its Verilog
    signals: list[Port]
    pinout: dict[str, str]
    has_gamepad: bool
    memory_files: dict[str, Path]  # by the name that the design has for each
    notes: list[str]
    text: str = ""  # all its Verilog
    places: dict[str, Place] = field(default_factory=dict)  # of its signals, if it is for synthesis
    late_warnings: list[str] = field(default_factory=list)  # that the design gives by their numbers
    pinned: Pinned | None = None
    simulations: list[Path] = field(default_factory=list)  # if GHDL's simulator runs its VHDL
    missing_cells: list[MissingCell] = field(default_factory=list)
    clocks: Clocks = field(default_factory=Clocks)
    has_pll: bool = False  # which locks only after a while
    makes_its_clock: bool = False  # so that it needs no port for one
    dependencies: Callable[[], Dependencies] | None = None  # worked out only when they are needed


class Reader:
    """Adds to `watched` each file whose change should start a new build, even if this one fails."""

    def __init__(self, request: Request, scratch: Scratch, watched: set[Path]) -> None:
        self._board = request.board
        self._for_synthesis = request.for_synthesis
        self._scratch = scratch
        self._watched = watched
        self._project = find_project(request, watched)
        self._defines = self._project.defines
        project = self._project
        self._pins = pin_choices(
            project.listed_constraints, project.constraint_files, project.unlisted_constraints
        )
        self._hierarchy = Hierarchy(self._project, self._defines, scratch)
        find = partial(find_file, project=self._project, watched=watched)
        self._catalogue = Catalogue(self._project, scratch, watched)
        self.vhdl = Translation(
            self._project,
            self._hierarchy,
            scratch,
            watched,
            find,
            self._catalogue,
            request.for_synthesis,
        )
        try:
            self._top = self._hierarchy.top(self.vhdl.builds, self._pins)
        except DesignError as error:
            raise DesignError(self._with_unreadable_files(str(error))) from None
        try:
            self.top_is_vhdl = self.vhdl.translate_top(self._top, request.parameters)
        except DesignError as error:
            raise DesignError(self._with_other_projects(str(error))) from None
        self._parameters = {} if self.top_is_vhdl else request.parameters
        self._wanted: set[str] = set()

    def read(self) -> Design:
        try:
            return self._read()
        except DesignError as error:
            if not self.vhdl.give_up_after(error):
                raise DesignError(self._with_other_projects(str(error))) from None
        return self._read()

    def _read(self) -> Design:
        files, design, redefined = self._elaborate()
        refuse_huge_memories(design)
        rewrite = Rewrite(
            design, self._top.name, self._catalogue, self._scratch, self._for_synthesis
        )
        dependencies = cache(partial(Dependencies, design, self._top.name))
        missing_cells = self._missing_cells(design, rewrite, dependencies, files)
        path = self._scratch.folder / "design.sv"
        text = rewrite.text()
        refuse_foreign_code(text)
        path.write_text(VIEW_MACRO + text)
        host_calls = self._scratch.plain(ROOT / "sim/view/host_calls.svh")
        paths = [host_calls, path] if rewrite.late_warnings or self.vhdl.simulations else [path]
        arguments, warnings = lint(paths, self._top.name, self._parameters)
        memory_files, lost = find_memory_files(design, self._project, self._scratch, self._watched)

        notes = [*self._origins(files), *lost]
        for kind in (warnings, rewrite.warnings, redefined, self.vhdl.notes):
            notes += list(dict.fromkeys(kind))[:MOST_WARNINGS]
        notes += self._passed_over(rewrite, files)
        notes += dict.fromkeys(self._catalogue.notes)
        part = self._project.file.part if self._project.file else ""
        return Design(
            self._top.name,
            self._parameters,
            arguments,
            design.signals(),
            self._project.pinout,
            has_gamepad=any("gamepad" in name.lower() for name in design.names()),
            memory_files=memory_files | self._scratch.tables_in(text),
            notes=[self._scratch.with_real_names(note) for note in notes],
            text=VIEW_MACRO + text,
            places=design.places_of_signals() if self._for_synthesis else {},
            late_warnings=rewrite.late_warnings,
            pinned=find_board(self._board, part, self._pins, design.signals()),
            simulations=[*self.vhdl.simulations],
            missing_cells=missing_cells,
            clocks=self._catalogue.clocks,
            has_pll="view_locked" in rewrite.models,
            makes_its_clock="view_clk" in rewrite.models,
            dependencies=dependencies,
        )

    def _missing_cells(
        self,
        design: Elaboration,
        rewrite: Rewrite,
        dependencies: Callable[[], Dependencies],
        files: list[SourceFile],
    ) -> list[MissingCell]:
        """Only the wiring shows whether the design can do without them."""

        def refusal(name: str, place: Place) -> str:
            advice = self._advice_for_missing_module(name, files)
            return self._with_unreadable_files(f"{place}: there is no module {name}; {advice}")

        cells: dict[str, MissingCell] = {}
        for statement, module in rewrite.left_out:
            name, place = statement.type.valueText, design.place_of(statement.sourceRange.start)
            cell = MissingCell(name, place, set(), partial(refusal, name, place))
            reaches = dependencies().reached_by(statement, module)
            cells.setdefault(name, cell).reaches.update(reaches)
        for name, place in design.missing.items():  # a package is always needed
            is_module = name in cells or self._catalogue.knows(name)
            if not is_module and not count_errors(design.tree):  # or Verilator should speak first
                raise DesignError(refusal(name, place))
        return list(cells.values())

    def _elaborate(self) -> tuple[list[SourceFile], Elaboration, list[str]]:
        """It can take several rounds: a macro may bring in a module, and that module an entity."""
        while True:
            files = self._hierarchy.files_for(self._top, sorted(self._wanted))
            read = [path for file in files for path in (file.path, *file.includes)]
            self._watched.update(path for path in read if not self._scratch.holds(path))
            if cause := next(filter(None, map(unreadable, read)), ""):
                raise DesignError(cause)
            text, redefined = preprocess(files, self._project, self._defines, self._scratch)
            design = Elaboration(text, self._top.name, self._parameters, self._scratch)
            if not self.vhdl.translate_instances(design) and self._wanted >= design.missing.keys():
                return files, design, redefined
            for name in design.missing.keys() - self._wanted:
                self._wanted.add(name)
                if not self._hierarchy.module_named(name):
                    self.vhdl.add_shell(name)

    def _with_other_projects(self, message: str) -> str:
        """Their files have been read as one project, which may be why that does not build."""
        others = ", ".join(map(str, self._project.other_projects))
        if len(self._project.other_projects) < 2:
            return message
        return f"{message}\nthis folder has several projects; name one of them: {others}"

    def _with_unreadable_files(self, message: str) -> str:
        """One of them may be why a module seems absent."""
        causes = list(self._project.unreadable.values())[:MOST_WARNINGS]
        return "\n".join([message, *causes])

    def _advice_for_missing_module(self, name: str, files: list[SourceFile]) -> str:
        """A maker's cell often has a plain version under some `ifdef. This looks for its macro."""
        includes = sorted({path for file in files for path in file.includes})
        with_includes = [*files, *map(self._hierarchy.source, includes)]
        tested = {macro for file in with_includes for macro in file.tested_macros}
        tested -= {macro for file in with_includes for macro in file.defined_macros}
        for macro in sorted(tested, key=lambda each: ("SIM" not in each, "FPGA" not in each, each)):
            with contextlib.suppress(DesignError):
                defines = self._defines | {macro: "1"}
                text, _ = preprocess(files, self._project, defines, self._scratch)
                design = Elaboration(text, self._top.name, self._parameters, self._scratch)
                if name not in design.missing:
                    return f"an `ifdef leaves it out: try -D {macro}"
        return "add its file, or its folder with -I FOLDER, or choose a module below it with --top"

    def _passed_over(self, rewrite: Rewrite, files: list[SourceFile]) -> list[str]:
        """Names the files and the second definitions, as the user may be editing one of them."""
        read = {path.resolve() for file in files for path in (file.path, *file.includes)}
        notes = [
            f"{copy} is left out, as it looks like a copy of {original}"
            for copy, original in self._project.copies.items()
            if copy.resolve() not in read
        ][:MOST_WARNINGS]
        causes = list(self._project.unreadable.values())[:MOST_WARNINGS]
        notes += [f"warning: {cause}" for cause in causes]
        for name, (used, *in_text) in rewrite.definitions.items():
            others = [str(place) for place in in_text if place != used]
            elsewhere = (
                p for p in self._hierarchy.files_declaring(name) if p.resolve() not in read
            )
            others += [str(self.vhdl.source_of(path, name)) for path in elsewhere]
            source = self.vhdl.source_of(used.path, name)
            place = used if source == used.path else source
            if others:
                notes.append(
                    f"{place}: warning: this {name} is used, and not that in {', '.join(others)}"
                )
        errors = self._hierarchy.syntax_errors(files)
        return notes + [f"{error}; that file is left out" for error in errors]

    def _origins(self, files: list[SourceFile]) -> list[str]:
        """Names the files that the user may not expect."""
        folders = {folder.resolve() for folder in self._project.folders}
        notes = [
            f"it also needs {os.path.relpath(file.path)}"
            for file in files
            if file.path.resolve().parent not in folders and not self._scratch.holds(file.path)
        ]
        top = self.vhdl.source_of(self._top.file.path, self._top.name)
        if top in self._project.found:
            notes.insert(0, f"the top is in {top}")
        return (
            [f"the project is {self._project.file.path}", *notes] if self._project.file else notes
        )
