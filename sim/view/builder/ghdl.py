"""Runs GHDL, with an edited copy of each file that it would refuse, or would do harm with."""

import re
import subprocess
import tempfile
from pathlib import Path

from builder.tools import attempt

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
# GHDL's synthesis cannot write to a file, but it empties one that a function opens for writing.
# Comments and strings are matched first, so that they stay as they are.
WRITING = re.compile(
    rb"""(?i)--.*|'.'|"[^"\n]*"|(\b(?:write|append)_mode\b)|(\bis\s+)out(?=\s+["\w])"""
)


def without_writing(match: re.Match[bytes]) -> bytes:
    if match[1]:
        return b"read_mode"
    return match[2] + b"in" if match[2] else match[0]


def run_ghdl(arguments: list[str | Path]) -> subprocess.CompletedProcess[str]:
    """Each Path is a source. No line of a copy moves, so messages need only its name put back."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["ghdl", *map(str, arguments)]
        originals = {}
        for index, path in enumerate(arguments, start=1):
            if not isinstance(path, Path):
                continue
            text = path.read_bytes()
            edited = WRITING.sub(without_writing, text.removeprefix(BYTE_ORDER_MARK))
            if edited != text:
                command[index] = f"{folder}/{index}.vhd"
                Path(command[index]).write_bytes(edited)
                originals[command[index]] = str(path)
        done = attempt(command)
    for copy, original in originals.items():
        done.stderr = done.stderr.replace(copy, original)
    return done
