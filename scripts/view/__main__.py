"""Shows a 640 x 480 Verilog design in the game's window, and builds it again when it is saved."""

import argparse
import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

from view import DesignError
from view.compiler import FOLDER, Compiler
from view.ports import ROLES

WATCH_SECONDS = 0.1


def say(message: object) -> None:
    print(f"run: {message}", file=sys.stderr, flush=True)


def port(text: str) -> tuple[str, str]:
    role, equals, expression = text.partition("=")
    if role not in ROLES or not equals:
        raise argparse.ArgumentTypeError(f"write ROLE=PORT, with one of {', '.join(ROLES)}")
    return role, expression


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run view", description=__doc__)
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="others are found beside these")
    add("--top", metavar="MODULE", help="if there are several")
    add(
        "--port", type=port, action="append", default=[], metavar="ROLE=PORT", help=", ".join(ROLES)
    )
    add("--plain", action="store_true", help="use the plain engine")
    add("--headless", action="store_true", help="no window; needs --frames")
    add("--frames", type=int, metavar="N", help="stop after N pictures")
    add("--hold", default="-", metavar="BUTTONS", help="when headless, such as Up+A")
    add("--screenshot", default="", metavar="FILE", help="write the last picture as a PNG")
    add("--wav", default="", metavar="FILE", help="write the sound")
    add("--trace", default="", metavar="FILE", help="write waveforms as FST; implies --headless")
    options = parser.parse_args()
    options.headless |= bool(options.trace)

    if options.frames is not None and not 0 < options.frames < 2**32:
        parser.error("--frames needs a number from 1 to 4294967295")
    if options.headless and options.frames is None:
        parser.error("--headless and --trace need --frames")
    if options.hold != "-" and not options.headless:
        parser.error("--hold needs --headless")
    for path in options.files:
        if not path.is_file():
            parser.error(f"there is no file {path}")
    outputs = [Path(each) for each in (options.screenshot, options.wav, options.trace) if each]
    used = [path.resolve() for path in (*options.files, *outputs)]
    for path in outputs:
        if used.count(path.resolve()) > 1:
            parser.error(f"{path} is named twice")
    return options


def times_of(paths: set[Path]) -> dict[Path, int]:
    times = {}
    for path in paths:
        with contextlib.suppress(FileNotFoundError):  # an editor may be replacing it
            times[path] = path.stat().st_mtime_ns
    return times


def keep_building(compiler: Compiler, viewer: "subprocess.Popen[str]") -> None:
    def send(line: object) -> None:
        with contextlib.suppress(BrokenPipeError):  # the window was closed meanwhile
            print(line, file=viewer.stdin, flush=True)

    seen: dict[Path, int] | None = None
    while viewer.poll() is None:
        now = times_of(compiler.sources | set(compiler.files))
        if now != seen:
            send("building")
            try:
                built = compiler.build()
                say(built.summary)
                send(built.library)
            except DesignError as error:
                say(error)
                send(" ".join(str(error).splitlines()[:2]))
            seen = times_of(compiler.sources) | now
        with contextlib.suppress(subprocess.TimeoutExpired):
            viewer.wait(WATCH_SECONDS)


def view(options: argparse.Namespace, scratch: Path) -> int:
    compiler = Compiler(
        options.files, options.top, dict(options.port), options.plain, bool(options.trace), scratch
    )
    library = ""
    if options.headless:
        built = compiler.build()
        say(built.summary)
        library = str(built.library)
    passed_on = {"library": library, "title": options.files[0].name}
    for name in ("hold", "screenshot", "wav", "trace", "frames"):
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
    except DesignError as error:
        say(error)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


main()
