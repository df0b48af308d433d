"""Reads a Tiny Tapeout project's info.yaml."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from builder import DesignError

# The lists that the first shuttles had in place of `pinout`.
OLD_PINOUT = {"inputs": "ui", "outputs": "uo", "bidirectional": "uio"}
# As in "left (needs a pull-down)". A number in brackets is a bit's, and stays.
REMARK = re.compile(r"(?<=\w) *\((?!(bit )?\d+\))[^)]*\)")


@dataclass(frozen=True)
class Info:
    folder: Path
    top: str | None
    files: list[Path]
    pinout: dict[str, str]  # such as {"uo[7]": "HSync"}
    includes: list[Path]
    defines: dict[str, str]


def section(document: object, name: str) -> dict[Any, Any]:
    value = document.get(name) if isinstance(document, dict) else None
    return value if isinstance(value, dict) else {}


def pinout_of(document: object) -> dict[str, str]:
    pinout = section(document, "pinout")
    for name, bus in OLD_PINOUT.items():
        labels = section(document, "documentation").get(name)
        if isinstance(labels, list):
            pinout |= {f"{bus}[{bit}]": label for bit, label in enumerate(labels)}
    return {str(pin): REMARK.sub("", str(label)) for pin, label in pinout.items() if label}


def read_config(path: Path) -> tuple[list[Path], dict[str, str]]:
    """The include folders and the macros that the chip's build is given."""
    try:
        config = json.loads(path.read_bytes()) if path.is_file() else {}
    except ValueError as error:
        raise DesignError(f"{path}: {error}; mend it, or name the source files instead") from None

    def words(key: str) -> list[str]:
        value = config.get(key, []) if isinstance(config, dict) else []
        return [*map(str, value)] if isinstance(value, list) else str(value).split()

    folders = (path.parent / each.removeprefix("dir::") for each in words("VERILOG_INCLUDE_DIRS"))
    macros = (each.partition("=") for each in words("VERILOG_DEFINES"))
    defines = {name: value or "1" for name, _, value in macros if name.isidentifier()}
    return [folder for folder in folders if folder.is_dir()], defines


def read_info(path: Path) -> Info | None:
    """None if it is some other kind of info.yaml, or lists no files."""
    try:
        with path.open("rb") as stream:
            document = yaml.safe_load(stream)
    except yaml.YAMLError as error:
        raise DesignError(f"{error}\nmend {path}, or name the source files instead") from None
    project = section(document, "project")
    names = project.get("source_files")
    if not names or not isinstance(names, list):
        return None

    files = [path.parent / "src" / str(name) for name in names]
    for file in files:
        if not file.is_file():
            raise DesignError(
                f"{path} lists {file}, which is not there; if it is in a submodule, try: "
                "git submodule update --init"
            )
    top = project.get("top_module")
    includes, defines = read_config(path.parent / "src/config.json")
    return Info(
        path.parent, str(top) if top else None, files, pinout_of(document), includes, defines
    )
