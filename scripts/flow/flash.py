"""Programs a board with openFPGALoader, after building its bitstream if that is missing or old."""

import argparse
import re
import shutil
import subprocess
import sys

from flow import bitstream, design, synthesis, tools
from flow.boards import BOARDS, ROOT, Board
from flow.families import ECP5, ICE40
from flow.tools import FlowError

_NO_BOARD = r"unable to open ftdi device|device not found|no device found|fails to open device"
# openFPGALoader exits with status 0 after many failures, and after some it says nothing. So it must
# report no failure, and must report the success of its last step.
_FAILURE = r"\bFAIL\b|^Fail$|^Error\b|^Verification failed|\bdone 0$"
_CHECKSUM_MATCHES = r"(CRC check|SRAM Flash): Success"
_READ_BACK = r"(?s)Verifying write.*\bDone\b"
_FLASH_READS_FF = r"(Jedec ID|RDSR) *: (0x)?ff"
_LOADED = r"100\.0+%\s+Done\b"


def command_for(board: Board, *, temporary: bool) -> list[str]:
    if temporary and board.family is ICE40:
        raise FlowError(f"the {board.title} can only be programmed through its flash")
    options = ["--write-sram" if temporary else "--write-flash"]
    # An ECP5's flash reads slowly, and its failures do reach openFPGALoader's exit status.
    if not temporary and not board.internal_flash and board.family is not ECP5:
        options.append("--verify")
    return ["openFPGALoader", "--board", board.programmer, *options, str(board.bitstream)]


def confirmation(board: Board, command: list[str]) -> str:
    if board.internal_flash:
        return _CHECKSUM_MATCHES
    return _READ_BACK if "--verify" in command else _LOADED


def explain(board: Board, output: str) -> str:
    if re.search(r"usb_open\(\) failed|permission|access denied", output, re.IGNORECASE):
        return (
            "the board is there, but this user may not open it. Install openFPGALoader's udev "
            "rules, join the group plugdev, and plug the board in again."
        )
    if re.search(_NO_BOARD, output, re.IGNORECASE):
        return (
            f"no {board.title} was found on USB. Plug its programming port in with a cable that "
            "carries data, switch it on, and look for an FTDI device in lsusb."
        )
    if re.search(r"idcode", output, re.IGNORECASE):
        return f"the chip is not the one that {board.name} is built for; see ./run flash --help"
    # A flash that does not answer reads as all ones, which looks like every protection bit set.
    if re.search(_FLASH_READS_FF, output):
        return (
            "the flash does not answer. On a Tang Nano 20K an interrupted write leaves it so, and "
            "openFPGALoader 1.0 or later recovers it."
        )
    if board.internal_flash and re.search(r"CRC check ?: FAIL", output):
        return (
            "the flash's checksum read wrong. Before version 0.12, openFPGALoader may read it too "
            "early: see whether the board runs after a power cycle, or use a later version."
        )
    if "block protection is set" in output:
        return "the flash is write-protected, perhaps to keep a boot loader; see docs/boards.md"
    if "Verification failed" in output:
        return "the flash does not hold what was written. Try again, or with another USB cable."
    return "openFPGALoader failed, as it says above"


def program(board: Board, command: list[str]) -> None:
    """Shows the programmer's output as it comes, and keeps it to explain a failure."""
    output = ""
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as programmer:
        for line in programmer.stdout or ():
            print(line, end="", flush=True)
            output += line
    if programmer.returncode != 0 or re.search(_FAILURE, output, re.MULTILINE):
        raise FlowError(explain(board, output))
    if not re.search(confirmation(board, command), output):
        raise FlowError("openFPGALoader ended without confirming that the board is programmed")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run flash", description=__doc__)
    parser.add_argument(
        "board", choices=BOARDS, metavar="BOARD", help="%(choices)s (ulx3s is the 12F)"
    )
    parser.add_argument(
        "--temporary", action="store_true", help="load the FPGA until power-off; write no flash"
    )
    bitstream.add_hdmi_option(parser)
    design.add_options(parser)
    arguments = parser.parse_args()
    wiring = design.arguments_for_builder(parser, arguments)
    board = bitstream.chosen(arguments.board, hdmi=arguments.hdmi, has_users_design=bool(wiring))
    command = command_for(board, temporary=arguments.temporary)
    if board.flash_warning and not arguments.temporary:
        print(f"run: warning: {board.flash_warning}", file=sys.stderr)

    if not shutil.which(command[0]):
        tools.set_up("need_packages openfpgaloader")
    if not shutil.which(command[0]):
        raise FlowError("openFPGALoader is not on PATH")
    if wiring:
        design.prepare([board], wiring)
    if wiring or not synthesis.is_fresh(board.bitstream):
        bitstream.build(board)
    if not (ROOT / board.bitstream).exists():
        raise FlowError(f"there is no {board.bitstream} to program")
    program(board, command)


if __name__ == "__main__":
    tools.exit_with(main)
