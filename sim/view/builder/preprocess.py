"""Makes one text of a design's files. Verilator does this, as it has macros of its own."""

import os
import re
from pathlib import Path

from builder.project import Project
from builder.scratch import PLAIN, Scratch
from builder.source_file import BEGIN_VERILOG, END_VERILOG, SourceFile
from builder.tools import LENIENT, run, tool

REDEFINED_MACRO = re.compile(r"(?m)^%Warning-REDEFMACRO: (.*?):\d+:\d+: Redefining .*?'(\w+)'")
LINE = re.compile(r'(`line \d+ ")(.*)(" \d)')


def preprocess(
    files: list[SourceFile], project: Project, defines: dict[str, str], scratch: Scratch
) -> tuple[str, list[str]]:
    """Returns the text, and a warning for each macro that is given a second value."""
    # These small files go between the user's.
    begin, end, between = (scratch.folder / f"{name}.sv" for name in ("begin", "end", "between"))
    begin.write_text(BEGIN_VERILOG)
    end.write_text(END_VERILOG)
    between.write_text("`default_nettype wire\n")  # or one file's `none` would hold for the next
    # An included file may include another that lies beside it.
    included = (Path(os.path.relpath(path)) for file in files for path in sorted(file.includes))
    beside = [*(file.path.parent for file in files), *project.folders]
    folders = dict.fromkeys([*beside, *(path.parent for path in included)])
    command = [tool("verilator"), "-E", *LENIENT, *(f"-I{scratch.plain(f)}" for f in folders)]
    command += [f"-D{name}={value}" for name, value in defines.items()]
    for file in files:
        own = scratch.plain(file.path)
        paths = (begin, own, end) if file.is_plain_verilog else (own,)
        command += [str(path) for path in (*paths, between)]
    done = run(command)
    warnings = [
        f"{place}: warning: the macro {name} gets another value, for all that is read later"
        for place, name in dict.fromkeys(REDEFINED_MACRO.findall(done.stderr))
    ]
    return "\n".join(in_ascii(line, scratch) for line in done.stdout.split("\n")), warnings


def in_ascii(line: str, scratch: Scratch) -> str:
    """Writes each other byte as an octal escape, so that a string keeps it in any encoding."""
    if line.startswith("`line") and (directive := LINE.fullmatch(line)):
        name = scratch.with_real_names(directive[2])
        plain = name if PLAIN.fullmatch(name) else scratch.name_for(Path(name))
        return directive[1] + plain + directive[3]
    if line.isascii():
        return line
    return "".join(chr(byte) if byte < 0x80 else f"\\{byte:o}" for byte in os.fsencode(line))
