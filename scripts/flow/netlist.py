"""Writes an iCE40 board's synthesized netlist as Verilog, for the comparison with the RTL."""

import sys

from flow import synthesis, tools
from flow.boards import BOARDS, Board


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
            "setundef -zero -params",  # as nextpnr fills block RAM that has no initial contents
            "splitnets",  # Verilator takes bits of one vector that feed each other for a loop
            "opt_clean -purge",
            "rename -hide",
            f"write_verilog -noattr {board.out}/netlist.v",
            f"write_file {board.out}/cells.v +/ice40/cells_sim.v",
        ],
    )


if __name__ == "__main__":
    tools.exit_with(lambda: write_verilog(BOARDS[sys.argv[1]]))
