"""Runs GHDL. Its LLVM back end simulates four times as fast as the one that Debian prefers."""

import functools
import re
import shutil
import subprocess
from pathlib import Path

from builder import DesignError
from builder.tools import ROOT, attempt

# The later standard has keywords, such as `default`, that older designs use for names.
STANDARDS = ("--std=08", "--std=93c")
OPTIONS = ("-fsynopsys", "-fexplicit", "-frelaxed", "--mb-comments", "-fno-caret-diagnostics")
NO_ERROR = re.compile(r"(?m)^.*:(warning|note): .*\n|^.*(has failed due to|compilation error).*\n")


@functools.cache
def program() -> str:
    """It is large, so it is installed only once there is VHDL to show."""
    if not shutil.which("ghdl-llvm") and (shutil.which("apt-get") or not shutil.which("ghdl")):
        script = ['source "$0"; need_packages ghdl-llvm', str(ROOT / "scripts/setup.sh")]
        subprocess.run(["bash", "-c", *script], check=False)
    found = shutil.which("ghdl-llvm") or shutil.which("ghdl")
    if not found:
        raise DesignError(
            "VHDL needs GHDL with its LLVM or GCC back end; install it, and try again"
        )
    return found


def run_ghdl(
    command: str, standard: str, arguments: list[str], folder: Path | None = None
) -> subprocess.CompletedProcess[str]:
    return attempt([program(), command, standard, *OPTIONS, *arguments], folder)


def errors_in(done: subprocess.CompletedProcess[str]) -> str:
    messages, crash, _ = done.stderr.partition("\n****")
    return NO_ERROR.sub("", messages + "\n").lstrip() + "a fault of GHDL's own\n" * bool(crash)
