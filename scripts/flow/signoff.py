"""The checks that are too slow for CI: placer seeds, repeatability, and every variant."""

import argparse
import shutil
from dataclasses import replace

from flow import bitstream, synthesis, tools
from flow.boards import (
    BASYS3,
    ICEBREAKER,
    ICEBREAKER_DVI,
    LARGER_ULX3S,
    ROOT,
    TANGNANO9K,
    ULX3S,
    Board,
)
from flow.tools import FlowError

ONE_OF_EACH_FAMILY = [ICEBREAKER, ULX3S, TANGNANO9K]
OTHER_SEEDS = [replace(ICEBREAKER, name=f"icebreaker-seed{seed}", seed=seed) for seed in (2, 3)]


def place_again(variant: Board) -> None:
    """Another seed or size of chip needs no new synthesis."""
    built = next(board for board in ONE_OF_EACH_FAMILY if board.top == variant.top)
    synthesis.clear_folder(variant)
    shutil.copy(ROOT / synthesis.netlist_of(built), ROOT / synthesis.netlist_of(variant))
    bitstream.finish_with_nextpnr(variant)


def build_again(first: Board) -> None:
    again = replace(first, name=f"{first.name}-again")
    bitstream.build(again)
    if (ROOT / first.bitstream).read_bytes() != (ROOT / again.bitstream).read_bytes():
        raise FlowError(f"{first.bitstream} and {again.bitstream} differ")
    bitstream.say(first, "two builds gave the same bitstream")


def main() -> None:
    argparse.ArgumentParser(prog="./run signoff", description=__doc__).parse_args()
    bitstream.build_all([*ONE_OF_EACH_FAMILY, ICEBREAKER_DVI, BASYS3])
    bitstream.build_all([*OTHER_SEEDS, *LARGER_ULX3S], place_again)
    bitstream.build_all(ONE_OF_EACH_FAMILY, build_again)


if __name__ == "__main__":
    tools.exit_with(main)
