"""The parts of the FPGA flow that need no FPGA tools, and the files that must agree."""

import contextlib
import io
import re
import unittest
from dataclasses import replace

from flow import flash, pins, refresh, summary
from flow.boards import BASYS3, BOARDS, ICEBREAKER, ROOT, ULX3S, Board
from flow.summary import Summary
from flow.tools import FlowError

DB9_DATA_PINS = (1, 2, 3, 4, 6, 9)
DB9_SELECT_PIN = 7


def declared_ports(board: Board) -> list[str]:
    source = (ROOT / "rtl/boards" / board.folder / f"{board.top}.sv").read_text()
    ports = re.findall(r"(?m)^ +(?:input|output) +\w+ +(?:\[(\d+):0\] +)?(\w+)", source)
    return pins.port_bits({name: int(top_bit or 0) + 1 for top_bit, name in ports})


def documented_pins(board: Board) -> dict[str, str]:
    """The FPGA pins in the wiring table that follows the manual's link to the constraints."""
    after_link = refresh.MANUAL.read_text().split(f"(../{board.constraints})")[1]
    documented = {}
    for row in after_link.split("\n#")[0].splitlines():
        for pad, pin in enumerate(re.findall(r"\(`(\w+)`\)", row), start=1):
            if row.startswith("| Audio"):
                documented["audio_o"] = pin
            elif (db9 := int(row.split()[2].rstrip(","))) == DB9_SELECT_PIN:
                documented[f"pad{pad}_select_o"] = pin
            else:
                documented[f"pad{pad}_i[{DB9_DATA_PINS.index(db9)}]"] = pin
    return documented


class FilesThatMustAgree(unittest.TestCase):
    def test_ports_and_constraints_match_one_to_one(self) -> None:
        for board in BOARDS.values():
            with self.subTest(board.name):
                placements = pins.read_placements(ROOT / board.constraints)
                self.assertGreater(len(placements), 20)
                self.assertEqual(pins.mismatches(declared_ports(board), placements), [])

    def test_pad_inputs_are_pulled_up(self) -> None:
        for board in BOARDS.values():
            lines = (ROOT / board.constraints).read_text().splitlines()
            pulled = [x for x in lines if re.search(r"-pullup yes|MODE=UP|PULLUP true", x)]
            for port in declared_ports(board):
                if re.match(r"pad\d_i", port):
                    self.assertTrue(any(port in line for line in pulled), f"{board.name} {port}")

    def test_wiring_tables_give_the_constraints_pins(self) -> None:
        for board in BOARDS.values():
            with self.subTest(board.name):
                placements = pins.read_placements(ROOT / board.constraints)
                wired = {port: pin for port, pin in placements if re.match("pad|audio_o", port)}
                self.assertEqual(documented_pins(board), wired)

    def test_fusesoc_core_lists_the_source_list(self) -> None:
        text = refresh.CORE_FILE.read_text()
        listed = re.findall(r"(?m)^ +- rtl/(.*)", text)
        self.assertEqual(listed, (ROOT / "rtl/sources.f").read_text().split(), "./run refresh")


class Limits(unittest.TestCase):
    GOOD = Summary(
        cells=4200,
        block_rams=30,
        fmax={"pixel": 30.1, "system": 9},
        constraints={"pixel": 30, "system": 1},
    )

    def assert_falls_short(self, result: Summary, complaint: str) -> None:
        self.assertEqual(summary.shortfalls(ICEBREAKER, result), [complaint])

    def test_a_build_at_the_limits_passes(self) -> None:
        self.assertEqual(summary.shortfalls(ICEBREAKER, self.GOOD), [])

    def test_one_cell_too_many(self) -> None:
        result = replace(self.GOOD, cells=4201)
        self.assert_falls_short(result, "4,201 cells are over the budget of 4,200")

    def test_a_slow_clock(self) -> None:
        result = replace(self.GOOD, fmax={"pixel": 29.9, "system": 9})
        self.assert_falls_short(result, "the pixel clock reaches 29.90 MHz, not 30.00")

    def test_a_constraint_that_did_not_take(self) -> None:
        result = replace(self.GOOD, constraints={"pixel": 12, "system": 1})
        self.assert_falls_short(result, "the pixel clock is not constrained to 30 MHz")

    def test_a_clock_that_nobody_meant(self) -> None:
        result = replace(self.GOOD, fmax={**self.GOOD.fmax, "vsync": 200})
        self.assert_falls_short(result, "unexpected clock vsync")

    def test_each_way_for_ports_and_pins_to_differ(self) -> None:
        self.assertEqual(
            pins.mismatches(["a", "b", "c"], [("b", "1"), ("b", "2"), ("c", "3"), ("d", "3")]),
            [
                "port a has no pin",
                "d has a pin but is not a port",
                "port b is placed 2 times",
                "pin 3 is used 2 times",
            ],
        )

    def test_refresh_replaces_only_a_rows_figures(self) -> None:
        manual = (
            f"| `ulx3s` | a | b | c |\n{refresh.HEADER} Notes |\n| `ulx3s` | 1 | 2 | 3 | kept |"
        )
        self.assertEqual(
            refresh.with_figures(manual, {"ulx3s": self.GOOD}),
            manual.replace("| 1 | 2 | 3 |", "| 4,200 | 30 | 30.1 MHz |"),
        )


class Programming(unittest.TestCase):
    def program(self, says: str, status: int) -> None:
        with contextlib.redirect_stdout(io.StringIO()) as shown:
            flash.program(ULX3S, ["sh", "-c", f'echo "$0" >&2; exit {status}', says])
        self.assertEqual(shown.getvalue(), f"{says}\n")

    def test_the_flash_is_written_unless_told_otherwise(self) -> None:
        self.assertEqual(
            " ".join(flash.command_for(BASYS3, temporary=False)),
            "openFPGALoader --board basys3 --write-flash build/basys3/mazerunner.bit",
        )
        self.assertIn("--write-sram", flash.command_for(BASYS3, temporary=True))
        with self.assertRaisesRegex(FlowError, "only be programmed through its flash"):
            flash.command_for(ICEBREAKER, temporary=True)

    def test_success_shows_the_programmers_words(self) -> None:
        self.program("Done", 0)

    def test_failures_are_explained(self) -> None:
        for says, explanation in {
            "unable to open ftdi device: -3 (device not found)": "no ulx3s was found on USB",
            "unable to open ftdi device: -4 (usb_open() failed)": "udev rules",
            "mismatch between target's idcode and bitstream idcode": "not the one",
            "something new": "as it says above",
        }.items():
            with self.subTest(says), self.assertRaisesRegex(FlowError, explanation):
                self.program(says, 1)


if __name__ == "__main__":
    unittest.main()
