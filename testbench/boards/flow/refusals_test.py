"""Runs the real iCE40 flow on small faulty designs, to see that it refuses each."""

import contextlib
import io
import shutil
import unittest
from dataclasses import replace
from pathlib import Path
from unittest import mock

from flow import bitstream
from flow.boards import BOARDS, ROOT, Board
from flow.tools import FlowError

FOLDER = Path("build/refusals-sources")
BOARD = replace(
    BOARDS["icebreaker"],
    name="refusals",
    top="top",
    constraints=FOLDER / "top.pcf",
    clocks={"pixel": 30},
)
DESIGN = """
module top (input logic clk_pix, input logic enable, output logic led);
  logic [15:0] count;
  always_ff @(posedge clk_pix) count <= count + 1'b1;
  always_ff @(posedge clk_pix) led <= enable && count[15];
endmodule
"""
LED = "always_ff @(posedge clk_pix) led <= enable && count[15];"
PINS = "set_io clk_pix 35\nset_io enable 10\nset_io led 11\nset_frequency clk_pix 30\n"


def build(design: str = DESIGN, pins: str = PINS, board: Board = BOARD) -> None:
    (ROOT / FOLDER / "top.sv").write_text(design)
    (ROOT / board.constraints).write_text(pins)
    sources = mock.patch.object(Board, "sources", return_value=[FOLDER / "top.sv"])
    with sources, contextlib.redirect_stdout(io.StringIO()):
        bitstream.build(board)


class Refusals(unittest.TestCase):
    def setUp(self) -> None:
        for folder in (FOLDER, BOARD.out):
            (ROOT / folder).mkdir(parents=True, exist_ok=True)
            self.addCleanup(shutil.rmtree, ROOT / folder)

    def test_a_latch(self) -> None:
        latch = "always_latch if (enable) led = count[15];"
        with self.assertRaisesRegex(FlowError, "(?i)latch"):
            build(design=DESIGN.replace(LED, latch))

    def test_a_rom_with_a_hole(self) -> None:
        rom = """
          logic [7:0] words[16];
          initial for (int i = 0; i < 16; i++) words[i] = i == 5 ? 'x : 8'(i);
          always_ff @(posedge clk_pix) led <= enable && ^words[count[3:0]];
        """
        with self.assertRaisesRegex(FlowError, "undefined words to words"):
            build(design=DESIGN.replace(LED, rom))

    def test_a_port_without_a_pin(self) -> None:
        with self.assertRaisesRegex(FlowError, "port led has no pin"):
            build(pins=PINS.replace("set_io led 11", "# set_io led 11"))

    def test_a_constraint_that_nextpnr_ignores(self) -> None:
        with self.assertRaisesRegex(FlowError, "a constraint was ignored: .*trailing"):
            build(pins=PINS.replace("set_io enable 10", "set_io enable 10 -pullup yes"))

    def test_a_slow_path_to_a_pin(self) -> None:
        slow = "assign led = ^(count[15:8] * count[7:0]);"
        with self.assertRaisesRegex(FlowError, "a path from pixel to pins takes"):
            build(design=DESIGN.replace(LED, slow))

    def test_too_many_cells(self) -> None:
        with self.assertRaisesRegex(FlowError, "over the budget of 10"):
            build(board=replace(BOARD, max_cells=10))

    def test_missed_timing_leaves_not_even_an_older_bitstream(self) -> None:
        build()
        self.assertTrue((ROOT / BOARD.bitstream).exists())
        with self.assertRaisesRegex(FlowError, "the pixel clock reaches"):
            build(pins=PINS.replace("clk_pix 30", "clk_pix 500"))
        self.assertFalse((ROOT / BOARD.bitstream).exists())
