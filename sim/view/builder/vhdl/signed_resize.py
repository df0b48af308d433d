"""numeric_std's resize keeps the sign of a number that it cuts. GHDL's synthesis only cuts.

Its gate also serves for to_signed, which does only cut, so the source must tell them apart.
"""

import functools
from pathlib import Path

from builder.vhdl.netlist import Module


def mend_signed_resizes(module: Module) -> None:
    @functools.cache
    def lines_of(file: str) -> list[bytes]:
        return Path(file).read_bytes().split(b"\n") if Path(file).is_file() else []

    for gate in module.gates:
        file, _, line = gate.place.rpartition(":")
        if gate.kind == "strunc" and lines_of(file):
            call = lines_of(file)[int(line) - 1].expandtabs(8)[gate.column - 1 :]
            if call.lower().startswith(b"resize"):
                gate.kind = "signed_resize"
