"""Builds a design and starts the viewer. With a window, it builds again after each save."""

import argparse
import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

from builder import DesignError
from builder.compiler import Compiler
from builder.options import parse_arguments, request_of
from builder.tools import FOLDER

WATCH_SECONDS = 0.1


def say(message: object) -> None:
    print(f"run: {message}", file=sys.stderr, flush=True)


def times_of(paths: set[Path]) -> dict[Path, int]:
    times = {}
    for path in paths:
        with contextlib.suppress(FileNotFoundError):  # an editor may be replacing it
            times[path] = path.stat().st_mtime_ns
    return times


def notice_for(error: Exception) -> str:
    """One line for the window, which would take one that begins with a slash for a library."""
    lines = str(error).splitlines()
    has_heading = len(lines) > 1 and lines[0].endswith(":")
    return f"Error: {lines[1] if has_heading else lines[-1]}"


def keep_building(compiler: Compiler, viewer: "subprocess.Popen[str]") -> None:
    def send(line: object) -> None:
        with contextlib.suppress(BrokenPipeError):  # the window was closed meanwhile
            print(line, file=viewer.stdin, flush=True)

    seen: dict[Path, int] | None = None
    while viewer.poll() is None:
        now = times_of(compiler.watched)
        if now != seen:
            send("building")
            try:
                built = compiler.build()
                say(built.summary)
                send(built.library)
            except (DesignError, OSError) as error:
                say(error)
                send(notice_for(error))
            seen = times_of(compiler.watched) | now
        with contextlib.suppress(subprocess.TimeoutExpired):
            viewer.wait(WATCH_SECONDS)


def view(options: argparse.Namespace, scratch: Path) -> int:
    compiler = Compiler(request_of(options), scratch)
    library = ""
    if options.headless:
        built = compiler.build()
        say(built.summary)
        library = str(built.library)
    passed_on = {"library": library, "title": options.paths[0].resolve().name}
    for name in ("hold", "screenshot", "wav", "trace", "frames", "size"):
        passed_on[name] = getattr(options, name)
    command = [str(FOLDER / "viewer")]
    command += [f"--{name}={value}" for name, value in passed_on.items() if value]
    viewer = subprocess.Popen(command, stdin=subprocess.PIPE, text=True)
    with contextlib.suppress(BrokenPipeError), viewer:
        with contextlib.suppress(KeyboardInterrupt):  # the viewer gets it too, and ends its files
            viewer.wait() if options.headless else keep_building(compiler, viewer)
        viewer.wait()
    return viewer.returncode if viewer.returncode >= 0 else 1


def main() -> None:
    options = parse_arguments()
    try:
        with tempfile.TemporaryDirectory(prefix="mazerunner-view-") as scratch:
            sys.exit(view(options, Path(scratch)))
    except (DesignError, OSError) as error:
        say(error)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


main()
