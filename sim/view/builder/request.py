"""What the user has asked to have built."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Request:
    paths: list[Path]  # files and folders
    top: str | None = None
    include_folders: list[Path] = field(default_factory=list)
    defines: dict[str, str] = field(default_factory=dict)
    parameters: dict[str, str] = field(default_factory=dict)  # of the top
    ports: dict[str, str] = field(default_factory=dict)  # by role
    constants: dict[str, str] = field(default_factory=dict)  # by input
    board: Path | None = None  # its file
    plain: bool = False
    trace: bool = False
    for_synthesis: bool = False  # so it gets no edit that only a simulator needs
