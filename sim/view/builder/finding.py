"""Finds the project that the user means, from the paths that they have named."""

import os
import re
from pathlib import Path

from builder import DesignError
from builder.constraints import SUFFIXES as CONSTRAINTS
from builder.copies import originals_among
from builder.ports import is_testbench_name
from builder.project import (
    SOURCES,
    VERILOG,
    VHDL,
    Project,
    files_under,
    folders_around,
    has_suffix,
    namesake_of,
    project_of_tool_around,
    unreadable,
)
from builder.project_file import SUFFIXES as PROJECT_FILES
from builder.project_file import ProjectFile, read_project_file
from builder.request import Request
from builder.tiny_tapeout import Info, read_info

LISTS_SOURCES = re.compile(rb"(?i)(VERILOG|VHDL)_FILE|<File Path=")
REVISION = re.compile(rb'PROJECT_REVISION\s*=\s*"(.*)"')


def sources_in(path: Path) -> list[Path]:
    paths = files_under(path) if path.is_dir() else [path]
    return [each for each in paths if has_suffix(each, SOURCES)]


def info_around(path: Path, watched: set[Path]) -> Info | None:
    """That of the Tiny Tapeout project which `path` is a part of. A draft beside it is no part."""
    folder = path if path.is_dir() else path.parent
    own = folder / "info.yaml"
    if path in (folder, own) and own.is_file():
        watched.add(own)
        return read_info(own)
    above = (Path(os.path.relpath(each / "info.yaml")) for each in folders_around(folder))
    if not (found := next(filter(Path.is_file, above), None)):
        return None
    try:
        info = read_info(found)
    except DesignError:
        return None  # the user has named the sources instead, as its message advises
    sources = {each.resolve() for each in sources_in(path) if not is_testbench_name(each.stem)}
    if not info or (sources and sources.isdisjoint(each.resolve() for each in info.files)):
        return None
    watched.add(found)
    return info


def is_other_revision(path: Path) -> bool:
    """Whether Quartus would open another .qsf of that folder: the first that its .qpf names."""
    revisions = (REVISION.search(each.read_bytes()) for each in path.parent.glob("*.qpf"))
    opened = [path.parent / f"{os.fsdecode(match[1])}.qsf" for match in revisions if match]
    return has_suffix(path, (".qsf",)) and path not in opened and any(map(Path.is_file, opened))


def one_project_file_among(paths: list[Path]) -> ProjectFile | None:
    """Copies do not count, and nor does a .qsf of pins alone beside one that lists sources."""
    paths = [path for path in paths if has_suffix(path, PROJECT_FILES)]
    copies = originals_among(paths)
    paths = [path for path in paths if path not in copies]
    if len(paths) > 1:
        paths = [path for path in paths if not is_other_revision(path)]
    if len(paths) > 1:
        paths = [path for path in paths if LISTS_SOURCES.search(path.read_bytes())]
    return read_project_file(paths[0]) if len(paths) == 1 else None


def project_file_around(folder: Path) -> ProjectFile | None:
    around = project_of_tool_around(folder)
    return (
        one_project_file_among(sorted(Path(os.path.relpath(around)).iterdir())) if around else None
    )


def files_listed_by(own: ProjectFile, near: list[Path]) -> list[Path]:
    """A project that has been moved may still name its files' old places."""
    found = (each if each.is_file() else namesake_of(each.name, near, each) for each in own.files)
    return list(dict.fromkeys(filter(None, found)))


def add_folder_or_project(project: Project, path: Path, watched: set[Path], is_alone: bool) -> None:
    """A folder stands for the project that it holds or is part of, if there is just one."""
    folder = path if path.is_dir() else path.parent
    inside = list(files_under(folder, watched))
    project_files = [each for each in inside if has_suffix(each, PROJECT_FILES)]
    own = one_project_file_among([path] if has_suffix(path, PROJECT_FILES) else project_files)
    if is_alone and not project_files:
        own = project_file_around(folder)
    near = [*files_under(own.path.parent, watched), *inside] if own else []
    listed = files_listed_by(own, near) if own else []
    sources = [each for each in listed if has_suffix(each, SOURCES)]
    here = {each.resolve() for each in inside if has_suffix(each, SOURCES)}
    is_drafts = path == folder and here and here.isdisjoint(map(Path.resolve, sources))
    if own and not sources and not here:  # it lists nothing that is there, so all must serve
        folder, inside = own.path.parent, near
    if not own or not sources or is_drafts:
        project.found += inside
        project.folders.append(folder)
        project.constraint_files += [each for each in inside if has_suffix(each, CONSTRAINTS)]
        project.other_projects += project_files
        return
    watched.add(own.path)
    project.file = own
    others = (each for each in near if not has_suffix(each, VERILOG + VHDL))
    project.found += dict.fromkeys([*sources, *others])
    project.folders += [own.path.parent, *filter(Path.is_dir, own.includes)]
    project.defines = own.defines | project.defines
    project.listed_constraints += [each for each in listed if has_suffix(each, CONSTRAINTS)]
    project.unlisted_constraints += [each for each in near if has_suffix(each, CONSTRAINTS)]


def find_project(request: Request, watched: set[Path]) -> Project:
    project = Project(top=request.top, defines=request.defines)
    for path in request.paths:
        if has_suffix(path, CONSTRAINTS) and len(request.paths) > 1:
            project.constraint_files.append(path)
        elif info := info_around(path, watched):
            project.named += info.files
            project.top = project.top or info.top
            project.pinout = info.pinout
            project.folders += [info.folder, *info.includes]
            project.defines = info.defines | project.defines
        elif path.is_dir() or has_suffix(path, (*PROJECT_FILES, *CONSTRAINTS, ".qpf")):
            add_folder_or_project(project, path, watched, is_alone=len(request.paths) == 1)
        else:
            project.named.append(path)
    # Files that are named decide the top, but the project around them still knows the pins.
    is_bare = project.named and not (project.constraint_files or project.found or project.pinout)
    if is_bare and (own := project_file_around(project.named[0].parent)):
        listed = files_listed_by(own, [])
        project.listed_constraints = [each for each in listed if has_suffix(each, CONSTRAINTS)]
    watched.update((*project.constraint_files, *project.listed_constraints))

    project.named = list(dict.fromkeys(project.named))
    sources = [each for each in project.found if has_suffix(each, SOURCES)]
    sources = [*project.named, *sources]
    if not sources:
        raise DesignError(
            f"there is no Verilog or VHDL in {request.paths[0]}; name the folder that has the .v, "
            ".sv or .vhd files"
        )
    watched.update(sources)
    project.copies = originals_among(sources)
    project.unreadable = {path: why for path in sources if (why := unreadable(path))}
    for path in project.named if len(sources) > len(project.unreadable) else sources:
        if path in project.unreadable and path not in project.copies:
            raise DesignError(project.unreadable[path])
    left_out = project.copies | project.unreadable
    for paths in (sources, project.named, project.found):
        paths[:] = [path for path in paths if path not in left_out]
    parents = [path.parent for path in sources]
    project.folders = list(dict.fromkeys([*request.include_folders, *parents, *project.folders]))
    watched.update(project.folders)
    return project
