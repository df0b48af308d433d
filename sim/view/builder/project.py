"""The files of a project as it lies on its owner's disk, and where to look for more."""

import codecs
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from builder.copies import originals_among
from builder.project_file import SUFFIXES as PROJECT_FILES
from builder.project_file import ProjectFile

VERILOG = (".v", ".sv")
HEADERS = (".vh", ".svh")
VHDL = (".vhd", ".vhdl")
SOURCES = VERILOG + HEADERS + VHDL
# What tools make: folders of results, and an IP core's empty shells and netlist.
MADE_FOLDERS = (
    "build",
    "db",
    "example_design",
    "node_modules",
    "obj_dir",
    "runs",
    "sim_build",
    "venv",
)
MADE_FOLDER_SUFFIXES = (".runs", ".cache", ".gen", ".sim", ".ip_user_files")
MADE_STEM_ENDINGS = ("_stub", "_bb", "_sim_netlist")
REPOSITORY_MARKS = (".git", ".gitignore", "LICENSE")


def has_suffix(path: Path, suffixes: tuple[str, ...]) -> bool:
    return path.suffix.lower() in suffixes


def is_own(path: Path) -> bool:
    """Whether it is a file that the user wrote, and no tool."""
    is_made = path.name.startswith(".") or path.stem.endswith(MADE_STEM_ENDINGS)
    return path.is_file() and not is_made


def files_under(top: Path, walked: set[Path] | None = None) -> Iterator[Path]:
    """Adds to `walked` each folder that it looks into."""
    for folder, subfolders, names in os.walk(top):
        if walked is not None:
            walked.add(Path(folder))
        if f"{Path(folder).name}.xci" in names:  # the rest was generated from that
            subfolders.clear()
            names[:] = [name for name in names if not has_suffix(Path(name), SOURCES + (".xdc",))]
        subfolders[:] = sorted(
            name
            for name in subfolders
            if name not in MADE_FOLDERS
            and not name.startswith(".")
            and not name.endswith(MADE_FOLDER_SUFFIXES)
            and not (folder.endswith(".srcs") and name.startswith("sim_"))  # Vivado's testbenches
        )
        yield from filter(is_own, (Path(folder, name) for name in sorted(names)))


def folders_around(path: Path) -> Iterator[Path]:
    """It and those above it that are near. A home folder is too large to search."""
    place = path.resolve()
    return takewhile(lambda each: each != Path.home(), (place, *place.parents[:4]))


def repository_of(folder: Path) -> Path | None:
    """The checkout, or the project of Vivado's or Quartus's, that holds `folder`."""
    marked = (f for f in folders_around(folder) if any((f / m).exists() for m in REPOSITORY_MARKS))
    return next(marked, None) or project_of_tool_around(folder)


def project_of_tool_around(folder: Path) -> Path | None:
    marked = (
        f for f in folders_around(folder) if any(any(f.glob(f"*{end}")) for end in PROJECT_FILES)
    )
    return next(marked, None)


def unreadable(path: Path) -> str:
    """Empty if it is text that the tools can read, which has no byte of 0."""
    with path.open("rb") as file:
        beginning = file.read(256)
    if beginning.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return f"{path} is saved as UTF-16, which Notepad calls Unicode; save it as UTF-8"
    return f"{path} is not plain text; save it as UTF-8" if b"\0" in beginning else ""


def nearest(paths: Iterable[Path], to: Path) -> Path | None:
    """The one with most folders of the same names: lib/ice40/pll.sv for pong/ice40/top.sv."""
    folders = set(to.resolve().parent.parts)
    return max(paths, key=lambda path: len(folders & {*path.resolve().parent.parts}), default=None)


def namesake_of(name: str, paths: Iterable[Path], near: Path) -> Path | None:
    """Windows does not mind the case, so a project from there may spell a name in two ways."""
    alike = [path for path in paths if path.name.lower() == name.lower()]
    return nearest([path for path in alike if path.name == name] or alike, near)


@dataclass
class Project:
    named: list[Path] = field(default_factory=list)  # by the user, or by info.yaml
    found: list[Path] = field(default_factory=list)  # in the user's folders
    folders: list[Path] = field(default_factory=list)  # where includes and other modules may be
    top: str | None = None
    defines: dict[str, str] = field(default_factory=dict)
    file: ProjectFile | None = None  # Vivado's or Quartus's, if `found` is what that lists
    other_projects: list[Path] = field(default_factory=list)  # of which none has been chosen
    listed_constraints: list[Path] = field(default_factory=list)  # that hold together
    unlisted_constraints: list[Path] = field(default_factory=list)  # for when those have no pins
    constraint_files: list[Path] = field(default_factory=list)  # of which one may be the top's
    pinout: dict[str, str] = field(default_factory=dict)  # Tiny Tapeout's labels, by pin
    copies: dict[Path, Path] = field(default_factory=dict)  # that are left out, and their originals
    unreadable: dict[Path, str] = field(default_factory=dict)  # left out too, and why
    _other_folders: set[Path] = field(default_factory=set)  # in which files_named() has found one

    @property
    def files(self) -> list[Path]:
        return list({path.resolve(): path for path in (*self.named, *self.found)}.values())

    @cached_property
    def files_beside(self) -> list[Path]:
        paths = [path for each in self.folders for path in sorted(each.iterdir()) if path.is_file()]
        self.unreadable |= {
            p: why for p in paths if has_suffix(p, SOURCES) and (why := unreadable(p))
        }
        paths = [path for path in paths if path not in self.unreadable]
        copies = originals_among(paths)
        return sorted(paths, key=lambda path: path in copies)

    @cached_property
    def files_around(self) -> list[Path]:
        """All in the project's folders and in the checkout that holds them."""
        roots = dict.fromkeys(repository_of(folder) for folder in self.folders)
        further = [path for root in roots if root for path in files_under(root)]
        return [*self.files_beside, *self.found, *further]

    def files_named(self, stem: str, suffixes: tuple[str, ...]) -> list[Path]:
        """Those beside the project's files, or else those further away."""

        def among(paths: list[Path]) -> list[Path]:
            return [p for p in paths if p.stem.lower() == stem.lower() and has_suffix(p, suffixes)]

        paths = among(self.files_beside) or among(self.files_around)
        self._other_folders |= {path.parent for path in paths} - {*self.folders}
        return paths

    def files_beside_those_named(self, suffixes: tuple[str, ...]) -> list[Path]:
        """A folder of shared files is found by one's name. The others may have any name."""
        paths = self.files_around if self._other_folders else []
        return [p for p in paths if p.parent in self._other_folders and has_suffix(p, suffixes)]
