"""Finds the files that a design loads into its memories, and sees that the memories fit."""

import os
from collections.abc import Iterator
from pathlib import Path

from builder import DesignError
from builder.elaboration import Elaboration
from builder.project import Project, namesake_of
from builder.scratch import Scratch
from builder.syntax import Node


def copies_kept_by_vivado(name: str, project: Project) -> Iterator[Path]:
    """It has these of a project's memory files even if they came from outside the project."""
    folders = (each for folder in project.folders for each in folder.glob("*.ip_user_files"))
    return filter(os.path.isfile, (each / "mem_init_files" / name for each in folders))


def find_file(name: str, reader: Path, project: Project, watched: set[Path]) -> Path | None:
    """The name may be from the owner's own computer, such as C:\\game\\font.mem."""
    base = Path(name.replace("\\", "/")).name
    tries = [Path(name), *(folder / name for folder in (reader.parent, *project.folders))]
    path = next(filter(os.path.isfile, tries), None)
    path = path or namesake_of(base, project.files_around, reader)
    path = path or next(copies_kept_by_vivado(base, project), None)
    watched.update([path] if path else tries)
    return path


def find_memory_files(
    design: Elaboration, project: Project, scratch: Scratch, watched: set[Path]
) -> tuple[dict[str, Path], list[str]]:
    """Returns those that are found, and a warning for each of the others."""
    found, lost = {}, []
    for name, place in design.memory_files().items():
        if name in scratch.tables:
            continue
        if path := find_file(name, place.path, project, watched):
            found[name] = path.resolve()
        else:
            lost.append(f"{place}: warning: the memory file {name} is not found; try -I FOLDER")
    return found, lost


def refuse_huge_memories(design: Elaboration) -> None:
    """A design may have half the memory, as a check of its VHDL runs a second copy."""

    def bytes_in(array: Node) -> int:
        kind = array.type.canonicalType
        words = 1
        while kind.isUnpackedArray and kind.hasFixedRange:
            words *= kind.fixedRange.width
            kind = kind.arrayElementType.canonicalType
        return int(words * -(-kind.bitWidth // 8))

    arrays = design.arrays()
    places = [*design.huge_arrays]
    if sum(map(bytes_in, arrays)) > os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2:
        places.append(design.place_of(max(arrays, key=bytes_in).location))
    if places:
        raise DesignError(
            f"{places[0]}: the design is too large for this computer's memory, as its arrays need "
            "gigabytes; make this one smaller"
        )
