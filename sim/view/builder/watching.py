"""Notices when a project has changed."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

from builder.project import SOURCES, has_suffix

# A file's time of change, or the names of what may matter in a folder.
Stamp = int | frozenset[str]


def stamp_of(path: Path) -> Stamp:
    """A folder's own time would also change with each screenshot and editor's backup."""
    if not path.is_dir():
        return path.stat().st_mtime_ns
    with os.scandir(path) as entries:
        return frozenset(
            entry.name
            for entry in entries
            if not entry.name.startswith(".")
            and (entry.is_dir() or has_suffix(Path(entry.name), SOURCES))
        )


def stamps_of(paths: Iterable[Path]) -> dict[Path, Stamp]:
    stamps = {}
    for path in paths:
        with contextlib.suppress(OSError):  # an editor may be replacing it
            stamps[path] = stamp_of(path)
    return stamps
