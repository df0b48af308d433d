"""Compares an iCE40 board's synthesized netlist, or its bitstream, with the RTL, pin by pin."""

import argparse

from flow import bitstream, synthesis, tools, unpack
from flow.boards import BOARDS, ROOT, Board
from flow.families import ICE40


def write_netlist(board: Board) -> None:
    """Takes the very netlist of the last bitstream, unless a source has changed since."""
    if not synthesis.is_fresh(synthesis.netlist_of(board)):
        bitstream.say(board, "synthesizing")
        synthesis.synthesize(board)
    tools.run_yosys(
        board.out,
        "netlist",
        [
            f"read_json {synthesis.netlist_of(board)}",
            "setundef -zero -params",  # as nextpnr fills block RAM that has no initial contents
            "splitnets",  # Verilator takes bits of one vector that feed each other for a loop
            "opt_clean -purge",
            "rename -hide",
            f"write_verilog -noattr {board.out}/netlist.v",
        ],
    )


def write_bitstream(board: Board) -> None:
    if not synthesis.is_fresh(board.bitstream):
        bitstream.build(board)
    bitstream.say(board, f"unpacking {board.bitstream}")
    (ROOT / board.out / "netlist.v").write_text(unpack.to_verilog(board))


def main() -> None:
    """Writes the Verilog that scripts/commands/netlist.sh goes on to simulate."""
    names = [name for name, board in BOARDS.items() if board.family is ICE40]
    parser = argparse.ArgumentParser(prog="./run netlist", description=__doc__, allow_abbrev=False)
    parser.add_argument("board", nargs="?", default="icebreaker", choices=names)
    parser.add_argument("--bitstream", action="store_true", help="unpack the final bitstream")
    # For testbench/boards/design/check.sh, which has just built one.
    parser.add_argument("--of-design", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    board = BOARDS[arguments.board]
    board = board.with_users_design() if arguments.of_design else board
    (write_bitstream if arguments.bitstream else write_netlist)(board)
    tools.run_yosys(board.out, "cells", [f"write_file {board.out}/cells.v +/ice40/cells_sim.v"])


if __name__ == "__main__":
    tools.exit_with(main)
