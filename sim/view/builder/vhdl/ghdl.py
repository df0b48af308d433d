"""Runs GHDL. Its LLVM back end simulates four times as fast as the one that Debian prefers."""

import functools
import re
import shutil
import subprocess
from pathlib import Path

from builder.tools import attempt, install

# The later standard has keywords, such as `default`, that older designs use for names.
STANDARDS = ("--std=08", "--std=93c")
OPTIONS = ("-fsynopsys", "-fexplicit", "-frelaxed", "--mb-comments", "-fno-caret-diagnostics")
NO_ERROR = re.compile(r"(?m)^.*:(warning|note): .*\n|^.*(has failed due to|compilation error).*\n")


@functools.cache
def program() -> str:
    """Only Debian and its like install the back ends side by side."""
    if shutil.which("ghdl") and not shutil.which("apt-get") and not shutil.which("ghdl-llvm"):
        return "ghdl"
    return install("ghdl-llvm", "ghdl-llvm", "VHDL")


def run_ghdl(
    command: str, standard: str, arguments: list[str], folder: Path | None = None
) -> subprocess.CompletedProcess[str]:
    return attempt([program(), command, standard, *OPTIONS, *arguments], folder)


def errors_in(done: subprocess.CompletedProcess[str]) -> str:
    messages, crash, _ = done.stderr.partition("\n****")
    return NO_ERROR.sub("", messages + "\n").lstrip() + "a fault of GHDL's own\n" * bool(crash)
