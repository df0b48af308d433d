"""The checks that are too slow for CI: placer seeds, repeatability, and every variant."""

import argparse
from dataclasses import replace

from flow import bitstream, tools
from flow.boards import BOARDS, ICEBREAKER, ROOT, TANGNANO9K, ULX3S
from flow.tools import FlowError

OTHER_SEEDS = (2, 3)


def main() -> None:
    argparse.ArgumentParser(prog="./run signoff", description=__doc__).parse_args()
    seeds = [replace(ICEBREAKER, name=f"icebreaker-seed{n}", seed=n) for n in OTHER_SEEDS]
    twins = [(b, replace(b, name=f"{b.name}-again")) for b in (ICEBREAKER, ULX3S, TANGNANO9K)]
    bitstream.build_all([*BOARDS.values(), *seeds, *(again for _, again in twins)])

    for first, again in twins:
        if (ROOT / first.bitstream).read_bytes() != (ROOT / again.bitstream).read_bytes():
            raise FlowError(f"{first.bitstream} and {again.bitstream} differ")
        print(f"{first.name}: two builds gave the same bitstream")


if __name__ == "__main__":
    tools.exit_with(main)
