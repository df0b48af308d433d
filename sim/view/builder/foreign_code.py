"""Keeps a design from running anything on this computer: people look at what they downloaded.

A board has no such things either. What a design writes is dealt with in sim/view/host.cpp.
"""

import re

from pyslang.parsing import TokenKind

from builder import DesignError
from builder.syntax import words_in

# A command of the shell, Verilator's inline C++, and waveforms under a name of the design's choice.
NOT_RUN = re.compile(r"\$(system|c\d*|cpure\d*|dump\w+)")
# Blocks of C++, and what would make Verilator's second reading of the text differ from ours.
DIRECTIVES = re.compile(r"`(systemc_\w+|define|include)")
SUSPECT = re.compile(f'{NOT_RUN.pattern}\\b|{DIRECTIVES.pattern}|"DPI')
LINE = re.compile(r'(?m)^`line (\d+) "(.*)" \d$')


def refuse_foreign_code(text: str) -> None:
    """Rewrite has taken out the calls that slang could parse. Any other stops the build."""
    if not SUSPECT.search(text):
        return  # which saves reading a large table word by word
    previous = ""
    for kind, word, offset in words_in(text):
        is_dpi = previous == "import" and kind == TokenKind.StringLiteral
        if is_dpi or NOT_RUN.fullmatch(word) or DIRECTIVES.fullmatch(word):
            what = "a function imported from C" if is_dpi else word
            raise DesignError(
                f"{place_in(text.encode()[:offset].decode())}: {what} could run code on this "
                "computer, and a board has no such thing; take it out, or put it under `ifdef"
            )
        previous = word


def place_in(text_before: str) -> str:
    """The file and line at the end of a preprocessed text."""
    *_, directive = LINE.finditer(text_before)
    lines = text_before.count("\n", directive.end())
    return f"{directive[2]}:{int(directive[1]) + lines - 1}"
