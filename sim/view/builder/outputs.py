"""Keeps the screenshot, sound, state log and trace from replacing the user's other files."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from builder import DesignError

# For each option: its file's usual suffix, and how that file begins.
FORMATS = {
    "screenshot": (".png", b"\x89PNG"),
    "wav": (".wav", b"RIFF"),
    "state-log": (".jsonl", b'{"frame":'),
    "trace": (".fst", b"\0\0\0\0\0\0\0\x01\x49"),
}


class OutputIsInput(DesignError):
    """No later save can mend this, as the outputs are written when the window closes."""


def value_of(options: argparse.Namespace, option: str) -> Any:
    return getattr(options, option.replace("-", "_"))


def outputs_of(options: argparse.Namespace) -> dict[str, Path]:
    """By option. "-" is standard output."""
    names = {option: value_of(options, option) for option in FORMATS}
    return {option: Path(name) for option, name in names.items() if name not in ("", "-")}


def may_replace(option: str, path: Path) -> bool:
    """Only an empty file or an earlier output. `--trace *.v` must not take the first source."""
    suffix, beginning = FORMATS[option]
    if not path.is_file() or path.resolve().suffix.lower() == suffix:
        return True
    with path.open("rb") as file:
        return file.read(len(beginning)) in (beginning, b"")


def check_not_read(outputs: dict[str, Path], read: Iterable[Path]) -> None:
    existing = [path for path in read if path.is_file()]
    for option, path in outputs.items():
        if path.is_file() and any(map(path.samefile, existing)):
            raise OutputIsInput(f"the design reads {path}; give --{option} another name")
