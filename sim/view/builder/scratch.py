"""The temporary folder of a run, and the plain names that it lends to the user's files.

Verilator, slang and GHDL each trip on some characters in a path: a space, a quote, a `$`. So they
get a link or a copy with a plain name, and the real name is put back in whatever they say.
"""

import contextlib
import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from builder import DesignError

PLAIN = re.compile(r"[\w./][\w./-]*", re.ASCII)


class Scratch:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.real_names: dict[str, str] = {}  # by the name that is lent
        self.tables: set[str] = set()
        self._numbers: dict[Path, int] = {}

    def name_for(self, path: Path, suffix: str = "") -> str:
        """One that stays the same for the whole run."""
        name = f"view-name-{self._numbers.setdefault(path, len(self._numbers))}-"
        self.real_names[name + suffix] = str(path)
        return name + suffix

    def plain(self, path: Path) -> Path:
        """The path itself if it is plain, and otherwise a link to its file or folder."""
        if PLAIN.fullmatch(str(path)):
            return path
        suffix = path.suffix if PLAIN.fullmatch(path.suffix) else ""
        link = self.folder / self.name_for(path, suffix)
        if not link.is_symlink():
            link.symlink_to(path.absolute())
        return link

    def with_real_names(self, text: str) -> str:
        lent = rf"(?:{re.escape(str(self.folder))}/(?:\w+/)?)?(view-name-\d+-(?:\.\w+)?)"
        return re.sub(lent, lambda name: self.real_names.get(name[1], name[0]), text)

    @contextlib.contextmanager
    def real_names_in_errors(self) -> Iterator[None]:
        try:
            yield
        except DesignError as error:
            raise type(error)(self.with_real_names(str(error))) from None

    def holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.folder.resolve())

    def write_table(self, words: Iterable[int]) -> str:
        """Returns a name for $readmemh. A design that is still running keeps its own table."""
        text = "".join(f"{word:x}\n" for word in words).encode()
        name = f"table-{hashlib.sha256(text).hexdigest()[:16]}.hex"
        if name not in self.tables:
            (self.folder / name).write_bytes(text)
            self.tables.add(name)
        return name

    def tables_in(self, text: str) -> dict[str, Path]:
        return {name: self.folder / name for name in sorted(self.tables) if name in text}
