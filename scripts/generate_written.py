"""Writes the RTL's art, font, script and tunes as a C++ header for the benches.

The build runs this whenever one of those packages changes. It takes the arguments of calls such as
`note("A5", "--", 3)` from slang's syntax tree, and not the ROMs that the calls make. So a mistake
in the RTL's own reading of them fails a bench.
"""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pyslang.syntax import SyntaxKind, SyntaxTree

Value = str | int | list["Value"]

OPENING = """\
// Written by scripts/generate_written.py from the RTL's packages. Do not edit.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace mazerunner::written {

struct Line {
  std::string when;
  int row;
  std::string ink;
  std::string text;
  std::vector<std::string> fields;
};

struct Note {
  std::string lead;  // such as "G#4", or "--" for a rest
  std::string bass;
  int frames;
};
"""


def nodes_in(root: Any, kind: Any) -> list[Any]:
    found: list[Any] = []
    root.visit(lambda node: found.append(node) if node.kind == kind else None)
    return found


def values_in(root: Any) -> list[Value]:
    """The names, strings and numbers under a node, in order."""
    values: list[Value] = []

    def take(node: Any) -> None:
        if node.kind == SyntaxKind.IdentifierName:
            values.append(node.identifier.valueText)
        elif node.kind == SyntaxKind.StringLiteralExpression:
            values.append(node.literal.valueText)
        elif node.kind == SyntaxKind.IntegerLiteralExpression:
            values.append(int(node.literal.valueText))

    root.visit(take)
    return values


class Package:
    def __init__(self, file: Path) -> None:
        self._tree = SyntaxTree.fromFile(str(file))
        if any(each.isError() for each in self._tree.diagnostics):
            sys.exit(f"run: slang cannot read {file}; see ./run lint")
        self.constants = {
            each.name.valueText: each.initializer
            for each in nodes_in(self._tree.root, SyntaxKind.Declarator)
            if each.initializer and each.parent.kind == SyntaxKind.ParameterDeclaration
        }

    def calls(self) -> list[list[Value]]:
        """Those in the package's `Written`: each is a function's name, then its arguments."""
        table = self.constants["Written"]
        return [values_in(each) for each in nodes_in(table, SyntaxKind.InvocationExpression)]


def cpp(value: Value) -> str:
    return "{" + ", ".join(map(cpp, value)) + "}" if isinstance(value, list) else json.dumps(value)


def table(cpp_type: str, name: str, rows: Iterable[Value]) -> str:
    lines = "".join(f"    {cpp(row)},\n" for row in rows)
    return f"inline const {cpp_type} {name}{{\n{lines}}};\n"


def header(rtl: Path) -> str:
    art = Package(rtl / "video/sprite_art_pkg.sv")
    font = Package(rtl / "video/font_pkg.sv")

    images: list[Value] = []
    for name, initializer in art.constants.items():
        match values_in(initializer):
            case ["image", number]:
                images.append([name, number])

    lines: list[Value] = [
        [when, row, ink, text, fields]
        for _, when, row, ink, text, *fields in Package(rtl / "screens/script_pkg.sv").calls()
    ]

    tunes: list[Value] = []
    notes: list[Value] = []
    for function, *arguments in Package(rtl / "sound/tunes_pkg.sv").calls():
        if function == "tune":  # a tune runs from its heading to the next
            notes = []
            tunes.append([arguments[0], notes])
        else:
            notes.append(arguments)

    parts = [
        OPENING,
        table("std::vector<std::string>", "kArtSheet", (row for _, row in art.calls())),
        table("std::map<std::string, int>", "kImageNumbers", images),
        table("std::string", "kGlyphNames", values_in(font.constants["GlyphNames"])),
        table("std::vector<std::string>", "kFontSheet", (row for _, row in font.calls())),
        table("std::vector<Line>", "kScript", lines),
        table("std::map<std::string, std::vector<Note>>", "kTunes", tunes),
        "}  // namespace mazerunner::written\n",
    ]
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rtl", type=Path, help="the folder rtl/")
    parser.add_argument("header", type=Path, help="the file to write")
    arguments = parser.parse_args()
    text = header(arguments.rtl)
    arguments.header.parent.mkdir(parents=True, exist_ok=True)
    arguments.header.write_text(text)


if __name__ == "__main__":
    main()
