"""Finds the VHDL files that an entity needs. All of them go into one library, `work`."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from builder.parts.catalogue import Catalogue
from builder.ports import is_testbench_name
from builder.project import VHDL, Project, has_suffix, is_own, nearest
from builder.source_file import Unit
from builder.vhdl.parts import PACKAGES, PartEntity, package_named, with_models
from builder.vhdl.source_file import VhdlFile, instances_in, is_direct, unit_of
from builder.vhdl.verilog_instances import with_components


@dataclass
class Needs:
    files: list[VhdlFile]  # the entity's own comes first
    notes: list[str] = field(default_factory=list)
    components: list[str] = field(default_factory=list)  # that have no entity and no model
    parts: list[PartEntity] = field(default_factory=list)  # whose files for synthesis are above


class Library:
    def __init__(
        self, project: Project, catalogue: Catalogue, verilog_module: Callable[[str], Unit | None]
    ) -> None:
        self._project = project
        self._catalogue = catalogue
        self._verilog = verilog_module
        self._read: dict[Path, VhdlFile] = {}
        paths = [path for path in project.files if has_suffix(path, VHDL)]
        paths = [path for path in paths if not is_testbench_name(path.stem)] or paths
        self.given = [self._file(path) for path in paths]

    def _file(self, path: Path) -> VhdlFile:
        if path.resolve() not in self._read:
            self._read[path.resolve()] = VhdlFile(path)
        return self._read[path.resolve()]

    def _places_to_look(self, name: str) -> Iterator[list[VhdlFile]]:
        yield self.given
        yield [self._file(path) for path in self._project.files_named(name, VHDL)]
        beside = self._project.files_beside
        yield [self._file(path) for path in beside if has_suffix(path, VHDL) and is_own(path)]
        yield [self._file(path) for path in self._project.files_beside_those_named(VHDL)]

    def files_declaring(self, name: str, near: Path | None = None) -> list[VhdlFile]:
        """The one to use comes first: the nearest, and of those the one with the unit's name."""
        for files in self._places_to_look(name):
            having = [file for file in files if name in file.declares]
            having.sort(key=lambda file: file.path.stem.lower() != name)
            if having:
                best = nearest([file.path for file in having], near or having[0].path)
                return sorted(having, key=lambda file: file.path != best)
        return []

    def needs_of(self, entity: str) -> Needs:
        needs = Needs([])
        waiting = [entity]
        seen = set()
        while waiting:
            if (name := waiting.pop()) in seen:
                continue
            seen.add(name)
            for file in self._files_for(name, needs):
                if file not in needs.files:
                    needs.files.append(file)
                    waiting += sorted(file.uses)
        folders = {folder.resolve() for folder in self._project.folders}
        for file in needs.files:
            if file in self._read.values() and file.path.resolve().parent not in folders:
                needs.notes.append(f"it also needs {os.path.relpath(file.path)}")
        self._add_models(needs)
        return needs

    def _add_models(self, needs: Needs) -> None:
        declared = {name for file in needs.files for name in file.declares}
        components = {name: each for file in needs.files for name, each in file.components.items()}

        def is_part(name: str) -> bool:
            return name not in declared and self._catalogue.knows(name) and not self._verilog(name)

        for place, file in enumerate(needs.files):
            direct = (e for e in instances_in(file.root) if is_direct(e))
            modules = [(e, self._verilog(unit_of(e))) for e in direct if unit_of(e) not in declared]
            if found := [(instance, unit) for instance, unit in modules if unit]:
                needs.files[place] = file = with_components(file, found)
            if statements := [each for each in instances_in(file.root) if is_part(unit_of(each))]:
                known = components | file.components
                needs.files[place], parts = with_models(file, statements, known, self._catalogue)
                needs.parts += parts
        instances = (each for file in needs.files for each in instances_in(file.root))
        needs.components = sorted(
            {*map(unit_of, instances)} - declared - {e.name for e in needs.parts}
        )
        if needs.parts:
            needs.files += [package_named("view_clocks"), *(e.for_synthesis for e in needs.parts)]

    def _files_for(self, name: str, needs: Needs) -> list[VhdlFile]:
        found = self.files_declaring(name, needs.files[0].path if needs.files else None)
        if not found:
            return [package_named(name)] if name in PACKAGES else []
        used = next((file for file in needs.files if name in file.declares), found[0])
        if others := ", ".join(str(file.path) for file in found if file is not used):
            needs.notes.append(
                f"{used.path}: warning: this {name} is used, and not that in {others}"
            )
        if name in used.completes:
            return [used]
        rest = (file for files in self._places_to_look(name) for file in files)
        return [used, *(each for each in rest if name in each.completes - each.declares)]
