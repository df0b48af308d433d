"""The copy of a file that GHDL gets, while it is edited. Messages keep the user's lines."""

from tree_sitter import Node

from builder.vhdl.source_file import VhdlFile
from builder.vhdl.syntax import (
    edited,
)
from builder.vhdl.types import Types

# Comments and strings are matched first, so that they stay as they are.
NO_CODE = rb"""--.*|'.'|"[^"\n]*"|"""


class Copy:
    def __init__(self, file: VhdlFile, types: Types) -> None:
        self.file = file
        self.types = types
        self.edits: list[tuple[int, int, str]] = []
        self.warnings: list[str] = []

    def text(self) -> bytes:
        return edited(self.file.text, self.edits)

    def replace(self, node: Node, new: str) -> None:
        self.edits.append((node.start_byte, node.end_byte, new))

    def append(self, node: Node, new: str) -> None:
        self.edits.append((node.end_byte, node.end_byte, new))

    def warn(self, node: Node, words: str) -> None:
        self.warnings.append(f"{self.file.place_of(node)}: warning: {words}")
