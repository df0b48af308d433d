"""Simulates a board, with its serial port on a pseudo-terminal."""

import argparse
from dataclasses import replace

from flow import design, rigs, tools
from flow.boards import one_for_each_top


def main() -> None:
    """Reads the options, and writes a user's design for testbench/boards/design/ to build."""
    boards = {board.name: board for board in one_for_each_top() if rigs.has_rig(board)}
    parser = argparse.ArgumentParser(prog="./run virtual", description=__doc__)
    parser.add_argument("board", choices=boards, metavar="BOARD", help="%(choices)s")
    design.add_options(parser)
    arguments = parser.parse_args()
    if wiring := design.arguments_for_builder(parser, arguments):
        board = replace(boards[arguments.board], name="simulated").with_users_design()
        design.prepare([board], wiring)


if __name__ == "__main__":
    tools.exit_with(main)
