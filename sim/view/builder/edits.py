"""Changes to a design's preprocessed text. No line moves, so messages keep the user's lines."""

import re

from builder.elaboration import Elaboration
from builder.syntax import Node


class Edits:
    def __init__(self, design: Elaboration) -> None:
        self.design = design
        self.warnings: list[str] = []
        self._old = design.text.encode()  # slang counts bytes
        self._edits: list[tuple[int, int, str]] = []

    def between(self, start: int, end: int) -> str:
        """The old text, on one line."""
        return " ".join(re.sub(r"(?m)^`line.*", "", self._old[start:end].decode()).split("\n"))

    def text_of(self, node: Node) -> str:
        text = self.between(node.sourceRange.start.offset, node.sourceRange.end.offset)
        return text + " " * ("\\" in text)  # an escaped name ends only at a space

    def comma_before(self, token: Node) -> int | None:
        """Its offset, if only blanks and `line directives come between."""
        end = token.location.offset
        comma = self._old.rfind(b",", 0, end)
        return comma if not token.isMissing and not self.between(comma + 1, end).strip() else None

    def same_line_again(self, node: Node) -> str:
        """A line break after which the count stays the node's. Verilator limits a line's length."""
        before = self._old.rfind(b"\n`line ", 0, node.sourceRange.start.offset)
        name = self._old[before + 1 :].partition(b"\n")[0].split(b'"')[1].decode()
        return f'\n`line {self.design.place_of(node.sourceRange.start).line} "{name}" 0\n'

    def replace_between(self, start: int, end: int, new: str) -> None:
        self._edits.append((start, end, new))

    def replace(self, node: Node, new: str) -> None:
        self.replace_between(node.sourceRange.start.offset, node.sourceRange.end.offset, new)

    def replace_token(self, token: Node, new: str) -> None:
        self.replace_between(token.range.start.offset, token.range.end.offset, new)

    def insert(self, location: Node, new: str) -> None:
        self.replace_between(location.offset, location.offset, new)

    def warn(self, node: Node, words: str) -> None:
        self.warnings.append(f"{self.design.place_of(node.sourceRange.start)}: warning: {words}")

    def new_text(self) -> str:
        parts = []
        done = 0
        # At one place, what is inserted comes first, and then the longest replacement.
        for start, end, new in sorted(self._edits, key=lambda e: (e[0], e[1] > e[0], -e[1])):
            if start < done:
                continue  # it is inside something that has gone
            # Of the old text only the ends of the lines stay, and the `line directives.
            old_lines = self._old[start:end].decode().split("\n")
            kept = [line if line.startswith("`line") else "" for line in old_lines]
            parts += [self._old[done:start].decode(), new, "\n".join(kept)]
            done = end
        return "".join([*parts, self._old[done:].decode()])
