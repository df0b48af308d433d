"""Runs the programs that CMake found when it built the viewer."""

import contextlib
import functools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from builder import DesignError

ROOT = Path(__file__).resolve().parents[3]
# The benches name the viewer of their own build, which may be another than `./run view` uses.
FOLDER = Path(os.environ.get("MAZERUNNER_VIEWER_FOLDER", ROOT / "build/view"))
# Verilator is to take whatever it can simulate, however it is written.
LENIENT = ["--no-timing", "-Wno-fatal", "-Wno-lint", "-Wno-style", "-Wno-BLKANDNBLK"]
LENIENT += ["-Wno-PROCASSWIRE", "-Wno-CONTASSREG"]
# But a design may refuse its own parameters, with $error or $fatal outside any block.
LENIENT += ["-Werror-USERERROR", "-Werror-USERFATAL"]
# Warnings with their further lines, errors that only count the others, and notes on our own file.
NOISE = re.compile(
    r"(?m)^%Warning.*\n(?: .*\n)*|^%Error: (Exiting|Command).*\n|^.*note: In file included.*\n"
)
NO_MEMORY = re.compile(
    r"bad_alloc|out of memory|virtual memory exhausted|Killed signal|threw signal 9"
)
# What to try, by the words of Verilator's errors.
CURES = {
    "Cannot find include file": "name the folder that has it with -I FOLDER",
    "Define or directive not defined": "if the macro is to come from outside, try -D NAME=VALUE",
}


def say(message: object) -> None:
    """The name of a file keeps its bytes."""
    sys.stderr.buffer.write(os.fsencode(f"run: {message}\n"))
    sys.stderr.flush()


@functools.cache
def tool(name: str) -> str:
    return str(json.loads((FOLDER / "tools.json").read_text())[name])


def install(program: str, package: str, purpose: str) -> str:
    """For what only some designs need. Returns its path."""
    if not shutil.which(program):
        script = ['source "$0"; need_packages "$1"', str(ROOT / "scripts/setup.sh"), package]
        subprocess.run(["bash", "-c", *script], check=False)
    found = shutil.which(program)
    if not found:
        raise DesignError(f"{program} is needed for {purpose}; install it, and try again")
    return found


def while_waiting() -> None:
    """Called often while a tool runs. The program puts its own here, which may raise to stop it."""


def attempt(command: list[str], folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    """Each byte that the tool prints is kept, as with the names of files."""
    with subprocess.Popen(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        process_group=0,  # so that what it has started can be ended with it
    ) as process:
        try:
            while True:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    output, messages = map(os.fsdecode, process.communicate(timeout=0.1))
                    return subprocess.CompletedProcess(command, process.wait(), output, messages)
                while_waiting()
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)


def run(command: list[str], advice: str = "") -> subprocess.CompletedProcess[str]:
    done = attempt(command)
    if done.returncode == -signal.SIGKILL or (done.returncode and NO_MEMORY.search(done.stderr)):
        raise DesignError(
            f"the design is too large for this computer's memory: {Path(command[0]).name} ran out "
            "of it; make its largest tables smaller, or load them with $readmemh"
        )
    if done.returncode != 0:
        raise does_not_build(NOISE.sub("", done.stderr).partition("CMake Error")[0], advice)
    return done


def does_not_build(messages: str, advice: str = "") -> DesignError:
    advice = advice or next((cure for words, cure in CURES.items() if words in messages), "")
    advice = advice or "mend the first error above; the others may only follow from it"
    return DesignError(f"the design does not build:\n{messages.rstrip()}\n{advice}")
