"""Builds a design and starts the viewer. With a window, it builds again after each save."""

import argparse
import contextlib
import re
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from builder import DesignError, tools
from builder.compiler import Compiler
from builder.options import parse_arguments, request_of
from builder.outputs import FORMATS, OutputIsInput, outputs_of, value_of
from builder.program import exit_with
from builder.scratch import Scratch
from builder.tools import say
from builder.watching import Stamp, stamps_of

WATCH_SECONDS = 0.1
SECONDS_BETWEEN_REPORTS = 10
SECONDS_TO_END = 30  # for the viewer to finish its files


class WindowClosed(Exception):
    """It ends a build that is under way."""


class SavedAgain(Exception):
    """It ends the build of a check that is no longer wanted."""


def notice_for(error: Exception) -> str:
    """One line for the window."""
    lines = str(error).splitlines()
    has_heading = len(lines) > 1 and lines[0].endswith(":")
    line = lines[1] if has_heading else lines[-1]
    return f"Error: {re.sub(r'^%Error[^:]*: ', '', line)}"


def progress_reporter(report: Callable[[str], None]) -> Callable[[], None]:
    """Returns a function to call often. Now and then it reports how long the build has taken."""
    began = time.monotonic()
    reported = 0

    def check() -> None:
        nonlocal reported
        if time.monotonic() - began >= reported + SECONDS_BETWEEN_REPORTS:
            reported += SECONDS_BETWEEN_REPORTS
            report(f"still building, after {reported} s")

    return check


def build_check(compiler: Compiler) -> Path | None:
    check = compiler.build_check()
    if isinstance(check, Path):
        return check
    say(check)
    return None


def keep_building(compiler: Compiler, viewer: "subprocess.Popen[str]") -> None:
    """viewer_window.hpp explains the lines that are sent."""

    def send(line: object) -> None:
        with contextlib.suppress(BrokenPipeError):  # the window was closed meanwhile
            print(line, file=viewer.stdin, flush=True)

    def build() -> bool:
        """True if it has a translation, which is still to be checked."""
        report_progress = progress_reporter(send)

        def while_a_tool_runs() -> None:
            if viewer.poll() is not None:
                raise WindowClosed
            report_progress()

        send("building")
        tools.while_waiting = while_a_tool_runs
        try:
            built = compiler.build()
        except OutputIsInput as error:
            send(f"!{error}")
        except (DesignError, OSError) as error:
            say(error)
            send(notice_for(error))
        else:
            say(built.summary)
            send(f"{'~' * built.is_simulated}{built.library}")
            return built.is_translated
        return False

    def send_check(built_from: dict[Path, Stamp]) -> None:
        def give_way_to_a_save() -> None:
            if viewer.poll() is not None:
                raise WindowClosed
            if stamps_of(built_from) != built_from:
                raise SavedAgain

        tools.while_waiting = give_way_to_a_save
        with contextlib.suppress(SavedAgain):
            if check := build_check(compiler):
                send(f"?{check}")

    seen: dict[Path, Stamp] | None = None
    while viewer.poll() is None:
        now = stamps_of(compiler.watched)
        if now != seen:
            is_translated = build()
            seen = stamps_of(compiler.watched) | now
            if is_translated:
                send_check(seen)
        with contextlib.suppress(subprocess.TimeoutExpired):
            viewer.wait(WATCH_SECONDS)


def end(viewer: "subprocess.Popen[str]") -> None:
    """A second Ctrl-C does not wait for it."""
    viewer.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
        viewer.wait(SECONDS_TO_END)
    viewer.kill()


def view(options: argparse.Namespace, scratch: Scratch) -> int:
    compiler = Compiler(request_of(options), scratch, outputs_of(options))
    passed_on: dict[str, object] = {"title": options.paths[0].resolve().name}
    if options.headless:
        tools.while_waiting = progress_reporter(say)
        built = compiler.build()
        say(built.summary)
        passed_on["simulated" if built.is_simulated else "library"] = built.library
        if built.is_translated:
            passed_on["simulated"] = build_check(compiler)
    for name in ("hold", "type", "baud", "frames", "size", *FORMATS):
        passed_on[name] = value_of(options, name)
    command = [str(tools.FOLDER / "viewer")]
    command += [f"--{name}={value}" for name, value in passed_on.items() if value]
    viewer = subprocess.Popen(command, stdin=subprocess.PIPE, text=True, errors="surrogateescape")
    with contextlib.suppress(BrokenPipeError), viewer:
        try:
            with contextlib.suppress(KeyboardInterrupt, WindowClosed):
                viewer.wait() if options.headless else keep_building(compiler, viewer)
        finally:
            end(viewer)
    status = viewer.wait()
    return status if status >= 0 else 1


exit_with(partial(view, parse_arguments()))
