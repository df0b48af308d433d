"""Prints, as JSON for cmake/Rigs.cmake, the boards to simulate and what each one promises."""

import json
from pathlib import Path

from flow.boards import ROOT, Board, hdmi_builds, one_for_each_top

BENCH = Path("testbench/boards")


def rig_of(board: Board) -> str:
    return board.top.removesuffix("_top") + "_rig"


def rig_sources(board: Board) -> list[Path]:
    """The circuit board, and models of the chip's primitives."""
    models = [BENCH / f"primitives/{name}.sv" for name in ("pll_model", board.family.name)]
    return models + [BENCH / f"rigs/{name}.sv" for name in ("rig_pkg", "oscillator", rig_of(board))]


def has_rig(board: Board) -> bool:
    return (ROOT / rig_sources(board)[-1]).exists()


def cmake_list(paths: list[Path]) -> str:
    return ";".join(str(ROOT / path) for path in paths)


def description(board: Board) -> dict[str, object]:
    return {
        "name": board.name.replace("-", "_"),
        "build": board.name,
        "family": board.family.name,
        "top": rig_of(board),
        "board_sources": cmake_list(board.own_sources()),
        "bench_sources": cmake_list(rig_sources(board)),
        "parameters": "Hdmi=1'b1" if board.hdmi else "",
        # The rest is for BoardFacts, in testbench/boards/board_facts.hpp.
        "socket": "Hdmi" if board.hdmi else board.video.title().replace("-", ""),
        "pixel_mhz": board.pixel_mhz,
        "colour_mask": (0xF0 >> board.colour_bits & 0xF) * 0x111,
        "pad_ports": board.pad_ports,
        "buttons": int(board.buttons),
        "gamepad_pmod": int(board.gamepad_pmod),
        "i2s": int(board.i2s),
        "snap_off": int(board.snap_off),
    }


if __name__ == "__main__":
    simulated = list(filter(has_rig, one_for_each_top()))
    print(json.dumps([description(board) for board in simulated + hdmi_builds(simulated)]))
