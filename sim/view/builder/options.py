"""The command line of `./run view`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from builder.boards import FOLDER as BOARDS
from builder.boards import board_names
from builder.outputs import FORMATS, may_replace, outputs_of, value_of
from builder.ports import ROLES
from builder.request import Request

DESCRIPTION = "Shows a Verilog or VHDL design on its board, and builds it again when it is saved."


def port(text: str) -> tuple[str, str]:
    role, equals, expression = text.partition("=")
    if role not in ROLES or not equals:
        raise argparse.ArgumentTypeError(f"write ROLE=PORT, with one of {', '.join(ROLES)}")
    return role, expression


def setting(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not name or not value:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, not {text}")
    return name, value


def macro(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name.isidentifier():
        raise argparse.ArgumentTypeError(f"write NAME or NAME=VALUE, not {text}")
    return name, value if equals else "1"


def size(text: str) -> str:
    width, _, height = text.partition("x")
    if not all(each.isdecimal() and 0 < int(each) < 10_000 for each in (width, height)):
        raise argparse.ArgumentTypeError(f"write a size such as 320x240, not {text}")
    return f"{int(width)}x{int(height)}"


def board(text: str) -> Path:
    path = Path(text) if text.endswith(".toml") else BOARDS / f"{text}.toml"
    if not path.is_file():
        raise argparse.ArgumentTypeError(f"give a .toml file, or one of {', '.join(board_names())}")
    return path


def make_parser(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=command, description=DESCRIPTION)
    add = parser.add_argument

    def add_list(option: str, kind: Callable[[str], object], metavar: str, words: str) -> None:
        add(option, type=kind, action="append", default=[], metavar=metavar, help=words)

    add("paths", nargs="+", type=Path, metavar="PATH", help="a project's folder, or files")
    add("--top", metavar="MODULE", help="if there are several")
    add_list("-D", macro, "NAME[=VALUE]", "define a macro")
    add_list("-I", Path, "FOLDER", "also look here for includes, modules and memory files")
    add_list("-G", setting, "NAME=VALUE", "set a parameter or a generic of the top")
    add_list("--port", port, "ROLE=PORT", ", ".join(ROLES))
    add_list("--set", setting, "INPUT=VALUE", "hold an input, or a part of one, at a value")
    add("--board", type=board, help=f"{', '.join(board_names())}, or a .toml file of your own")
    add("--size", type=size, metavar="WxH", help="the picture's, if it is not found")
    add("--plain", action="store_true", help="use the plain engine")
    add("--headless", action="store_true", help="no window; needs --frames")
    add("--frames", type=int, metavar="N", help="stop after N pictures, or N times 1/60 s")
    add(
        "--hold", default="-", metavar="BUTTONS", help="when headless: Up+A, or two pads: 'Up Down'"
    )
    add("--type", default="", metavar="TEXT", help="when headless: send this to the serial port")
    add("--baud", type=int, metavar="N", help="the serial port's rate, if it is not 9600")
    add("--state-log", default="", metavar="FILE", help="write LEDs and digits as JSON lines")
    add("--screenshot", default="", metavar="FILE", help="write the last picture as a PNG")
    add("--wav", default="", metavar="FILE", help="write the sound")
    add("--trace", default="", metavar="FILE", help="write waveforms as FST; implies --headless")
    return parser


def check_outputs(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    outputs = outputs_of(options)
    used = [path.resolve() for path in (*options.paths, *outputs.values())]
    for option, path in outputs.items():
        if used.count(path.resolve()) > 1:
            parser.error(f"{path} is named twice")
        if not may_replace(option, path):
            parser.error(
                f"--{option} would replace {path}, which is no earlier output; it takes the name "
                f"of the file to write, as in --{option} out{FORMATS[option][0]}"
            )
    if [value_of(options, option) for option in FORMATS].count("-") > 1:
        parser.error("- is named twice")


def parse_arguments(
    arguments: list[str] | None = None, command: str = "./run view"
) -> argparse.Namespace:
    parser = make_parser(command)
    options = parser.parse_intermixed_args(arguments)
    options.headless |= bool(options.trace)

    check_outputs(parser, options)
    if options.frames is not None and not 0 < options.frames < 2**32:
        parser.error("--frames needs a number from 1 to 4294967295")
    if options.headless and options.frames is None:
        parser.error("--headless and --trace need --frames")
    if options.baud is not None and not 0 < options.baud <= 10**7:
        parser.error("--baud needs a number from 1 to 10000000")
    if (options.hold != "-" or options.type) and not options.headless:
        parser.error(f"{'--type' if options.type else '--hold'} needs --headless")
    for path in options.paths:
        if not path.is_file() and not path.is_dir():
            parser.error(f"there is no file {path}")
    for path in options.I:
        if not path.is_dir():
            parser.error(f"there is no folder {path}")
    return options


def request_of(options: argparse.Namespace) -> Request:
    return Request(
        options.paths,
        options.top,
        include_folders=options.I,
        defines=dict(options.D),
        parameters=dict(options.G),
        ports=dict(options.port),
        constants=dict(options.set),
        board=options.board,
        plain=options.plain,
        trace=bool(options.trace),
    )
