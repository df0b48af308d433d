"""Reads the file that explains coverage gaps and equivalent faults."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

FILE = Path("testbench/project/strength/explanations.toml")


@dataclass(frozen=True)
class Explanations:
    gaps: set[tuple[str, str]]  # a file, and the text of a line or "any"
    equivalent: set[str]  # the names of faults


def read_explanations(file: Path = FILE) -> Explanations:
    tables = tomllib.loads(file.read_text())
    return Explanations(
        gaps={(gap["file"], gap["line"]) for gap in tables.get("gap", [])},
        equivalent={entry["fault"] for entry in tables.get("equivalent", [])},
    )
