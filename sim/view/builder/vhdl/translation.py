"""Gives each of a project's entities a file of Verilog.

That file is an empty shell at first. Once the top is chosen, and it is known which entities it uses
and with which generics, those alone are translated, and their files are written again.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from builder import DesignError
from builder.elaboration import Elaboration
from builder.hierarchy import Hierarchy, Top
from builder.parts.catalogue import Catalogue
from builder.project import Project
from builder.scratch import Scratch
from builder.syntax import Node
from builder.vhdl.entity_build import EntityBuild, Generic
from builder.vhdl.generics import Bits
from builder.vhdl.library import Library
from builder.vhdl.modules import CLOCK_LINES, Head, Variant, chooser, shell
from builder.vhdl.netlist import Module
from builder.vhdl.simulation import CannotSimulate, DoesNotCompile
from builder.vhdl.source_file import VhdlFile
from builder.vhdl.verilog import OWN_NAME, Instance, with_users_lines
from builder.vhdl.wires import escaped


@dataclass
class Shell:
    head: Head
    path: Path
    source: Path
    variants: list[tuple[dict[str, Generic], Variant]] = field(default_factory=list)
    is_top: bool = False


def generics_of(instance: Node) -> dict[str, Generic]:
    """Those that an instance in Verilog sets."""

    def value_of(parameter: Node) -> Generic:
        value = parameter.value.convertToInt() if parameter.type.isString else parameter.value
        if isinstance(value.value, float):
            return value.value
        return Bits(int(value.value), value.value.bitWidth)

    return {each.name: value_of(each) for each in instance.body.parameters if each.isOverridden}


class Translation:
    def __init__(
        self,
        project: Project,
        hierarchy: Hierarchy,
        scratch: Scratch,
        watched: set[Path],
        find_file: Callable[[str, Path], Path | None],
        catalogue: Catalogue,
        for_synthesis: bool = False,
    ) -> None:
        self._for_synthesis = for_synthesis
        self._catalogue = catalogue
        self._hierarchy = hierarchy
        self._scratch = scratch
        self._watched = watched
        self._find_file = find_file
        self._verilog = hierarchy.units()
        self._library = Library(project, catalogue, hierarchy.module_named)
        self._shells: dict[str, Shell] = {}  # by the entity's name, in lower case
        self._left_out: list[str] = []
        self.simulations: list[Path] = []
        for file in self._library.given:
            for name in sorted(file.declares):
                if name in file.entities or file.root.has_error:
                    self.add_shell(name)

    # --- Shells

    def _spelled(self, name: str) -> str:
        """VHDL does not mind the case, so Verilog decides."""
        known = (each for unit in self._verilog for each in (unit.name, *sorted(unit.uses)))
        return next((each for each in known if each.lower() == name.lower()), name)

    def _head_of(self, name: str, file: VhdlFile) -> Head:
        entity = file.entities.get(name)
        if entity is None:  # it does not parse, and its words may show that it is the top
            return Head(self._spelled(name), [], dict.fromkeys(sorted(file.words), "in"))
        own = self._spelled(entity.name)
        spellings = {
            word.lower(): word
            for unit in self._verilog
            for word in (*unit.pins.get(own, ()), *unit.parameters.get(own, ()))
        }
        return Head(
            own,
            [spellings.get(each.name.lower(), each.name) for each in entity.generics],
            {spellings.get(each.name.lower(), each.name): each.mode for each in entity.ports},
        )

    def add_shell(self, name: str) -> None:
        """Does nothing if there is no such entity."""
        name = name.lower()
        if name in self._shells or not (files := self._library.files_declaring(name)):
            return
        head = self._head_of(name, files[0])
        everywhere = [files[0], *self._library.given]
        uses = {each for file in everywhere for each in file.instances_in(name)}
        declared = {key: e.name for file in everywhere for key, e in file.entities.items()}
        path = self._scratch.folder / f"entity-{len(self._shells)}.v"
        path.write_text(shell(head, {self._spelled(declared.get(each, each)) for each in uses}))
        self._shells[name] = Shell(head, path, files[0].path)
        self._hierarchy.add(path)

    def _shell_of(self, top: Top) -> Shell | None:
        return next((each for each in self._shells.values() if each.path == top.file.path), None)

    def source_of(self, path: Path, name: str) -> Path:
        """The user's file for a module of that name, if `path` is a shell's."""
        is_own = path.name == OWN_NAME or self._scratch.holds(path)
        return (
            self._shells[name.lower()].source if is_own and name.lower() in self._shells else path
        )

    # --- Translations

    def _component(self, module: Module) -> Instance:
        unit = self._hierarchy.module_named(module.name)
        ports = {port.lower(): port for port in unit.ports} if unit else {}
        return Instance(
            escaped(unit.name if unit else module.name),
            [ports.get(port.lower(), port) for port in module.inputs],
            [ports.get(port.lower(), port) for port in module.outputs],
        )

    def _variant(self, own: Shell, generics: dict[str, Generic], module: str) -> Variant:
        name = own.head.name.lower()
        needs = self._library.needs_of(name)
        self._watched.update(file.path for file in needs.files)
        build = EntityBuild(name, generics, needs, self._scratch, self._find_file)
        return Variant(module, own.head, build, self._scratch, self._component)

    def builds(self, top: Top) -> bool:
        """For the choice between tops. One that is not in VHDL is taken to build."""
        try:
            if own := self._shell_of(top):
                self._variant(own, {}, top.name)
        except DesignError:
            self._left_out.append(f"warning: {top.name} does not build; --top {top.name} says why")
            return False
        return True

    def translate_top(self, top: Top, generics: dict[str, str]) -> bool:
        """False if it is not in VHDL."""
        if own := self._shell_of(top):
            own.is_top = True
            own.variants = [({}, self._variant(own, {**generics}, top.name))]
            self._write(own)
        return own is not None

    def translate_instances(self, design: Elaboration) -> bool:
        """Those in Verilog. False if there was none to do."""
        changed = False
        for instance in design.instances():
            own = self._shells.get(instance.definition.name.lower())
            if not own or own.is_top or not design.is_from(instance.definition, own.path):
                continue
            generics = generics_of(instance)
            if all(generics != known for known, _ in own.variants):
                module = f"{own.head.name}__{len(own.variants)}"
                own.variants.append((generics, self._variant(own, generics, module)))
                self._write(own)
                changed = True
        return changed

    def _write(self, own: Shell, numbers: dict[Variant, int] | None = None) -> None:
        text = "".join(each.text((numbers or {}).get(each)) for _, each in own.variants)
        if not own.is_top:
            choices = [(escaped(v.name), generics, v.build.widths) for generics, v in own.variants]
            text = chooser(own.head, choices) + text
        own.path.write_text(with_users_lines(text) if self._for_synthesis else text)

    # --- The simulator

    def _variants(self) -> list[Variant]:
        return [variant for own in self._shells.values() for _, variant in own.variants]

    @property
    def is_used(self) -> bool:
        return bool(self._variants())

    @property
    def refusal(self) -> str:
        """Why some entity has no translation. Empty if all have one."""
        return next(filter(None, (each.build.refusal for each in self._variants())), "")

    @property
    def notes(self) -> list[str]:
        return [*self._left_out, *(note for each in self._variants() for note in each.build.notes)]

    def give_up_after(self, error: DesignError) -> bool:
        """If Verilator has refused a translation, the simulator may still take the design."""
        mistake = re.search(rf"%Error\S*: {OWN_NAME}:[\d:]* (.*)", str(error))
        if not mistake or self.refusal:
            return False
        for own in self._shells.values():
            for _, variant in own.variants:
                variant.give_up(f"what Verilator cannot take ({mistake[1]})")
                self._write(own)
        return True

    def use_simulator(self) -> None:
        """Writes the files again, so that the outputs come from GHDL's simulator."""
        numbers = {}
        for variant in self._variants():
            if variant.components:
                raise CannotSimulate(
                    f"{variant.name} uses {variant.components[0]}, which is not VHDL"
                )
            if variant.build.parts:
                self._catalogue.ready[CLOCK_LINES] = self._catalogue.clocks.as_lines()
            numbers[variant] = len(self.simulations)
            try:
                self.simulations.append(variant.build.compile_simulation())
            except DoesNotCompile as error:
                raise CannotSimulate(f"GHDL says: {str(error).strip().splitlines()[0]}") from None
        for own in self._shells.values():
            if own.variants:
                self._write(own, numbers)
