"""Finds the VHDL files that an entity needs. All of them go into one library, `work`."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from builder.ports import is_testbench_name
from builder.project import VHDL, Project, has_suffix, is_own, nearest
from builder.stand_ins import NOTE
from builder.vhdl.source_file import VhdlFile
from builder.vhdl.stand_ins import UNISIM, stand_in


@dataclass
class Needs:
    files: list[VhdlFile]  # the entity's own comes first
    notes: list[str] = field(default_factory=list)


class Library:
    def __init__(self, project: Project, is_clock_maker: Callable[[str], bool]) -> None:
        self._project = project
        self._is_clock_maker = is_clock_maker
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
        return needs

    def _files_for(self, name: str, needs: Needs) -> list[VhdlFile]:
        found = self.files_declaring(name, needs.files[0].path if needs.files else None)
        if not found:
            return self._stand_ins_for(name, needs)
        used = next((file for file in needs.files if name in file.declares), found[0])
        if others := ", ".join(str(file.path) for file in found if file is not used):
            needs.notes.append(
                f"{used.path}: warning: this {name} is used, and not that in {others}"
            )
        if name in used.completes:
            return [used]
        rest = (file for files in self._places_to_look(name) for file in files)
        return [used, *(each for each in rest if name in each.completes - each.declares)]

    def _stand_ins_for(self, name: str, needs: Needs) -> list[VhdlFile]:
        if name == "vcomponents":
            return [VhdlFile(Path("unisim"), UNISIM.encode())]
        if not self._is_clock_maker(name):
            return []
        declared = (file.components[name] for file in needs.files if name in file.components)
        text = stand_in(name, next(declared, None))
        if text is None:
            return []
        needs.notes.append(NOTE.format(name=name))
        return [VhdlFile(Path(f"the stand-in for {name}"), text.encode())]
