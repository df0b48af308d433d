"""Writes an iCE40 board's synthesized netlist as Verilog, for the comparison with the RTL."""

import argparse

from flow import synthesis, tools
from flow.boards import BOARDS, ICE40, Board


def write_verilog(board: Board) -> None:
    """Takes the very netlist of the last bitstream, unless a source has changed since."""
    if not synthesis.is_fresh(synthesis.netlist_of(board)):
        print(f"{board.name}: synthesizing", flush=True)
        synthesis.synthesize(board)
    synthesis.run_yosys(
        board,
        "netlist",
        [
            f"read_json {synthesis.netlist_of(board)}",
            "splitnets",  # Verilator takes bits of one vector that feed each other for a loop
            "opt_clean -purge",
            "rename -hide",
            f"write_verilog -noattr {board.out}/netlist.v",
            f"write_file {board.out}/cells.v +/ice40/cells_sim.v",
        ],
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run netlist", description=__doc__)
    parser.add_argument("board", choices=[n for n, each in BOARDS.items() if each.family is ICE40])
    write_verilog(BOARDS[parser.parse_args().board])


if __name__ == "__main__":
    tools.exit_with(main)
