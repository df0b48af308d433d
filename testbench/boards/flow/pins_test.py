"""Holds the constraint files to the tops' ports, the makers' pin lists and the manual."""

import re
import unittest

from pinouts import CONNECTORS, PINOUTS, io_standard

from flow import pins, refresh
from flow.boards import BOARDS, ROOT, Board

ULX3S = BOARDS["ulx3s"]
DB9_DATA_PINS = (1, 2, 3, 4, 6, 9)
DB9_SELECT_PIN = 7


def declared_ports(board: Board, direction: str = "input|output") -> list[str]:
    source = (ROOT / board.folder / f"{board.top}.sv").read_text()
    ports = re.findall(rf"(?m)^ +(?:{direction}) +\w+ +(?:\[(\d+):0\] +)?(\w+)", source)
    return pins.port_bits({name: int(top_bit or 0) + 1 for top_bit, name in ports})


def placements(board: Board) -> list[tuple[str, str]]:
    return pins.read_placements(ROOT / board.constraints)


def settings(board: Board, port: str, pattern: str) -> list[str]:
    """What the pattern finds in the port's constraints, outside comments."""
    lines = re.sub(r"(#|//).*", "", (ROOT / board.constraints).read_text()).splitlines()
    own = [line for line in lines if port in re.split(r'[\s"{}]+', line)]
    return re.findall(pattern, "\n".join(own))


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


class Pins(unittest.TestCase):
    maxDiff = None

    def test_ports_and_constraints_match_one_to_one(self) -> None:
        for board in BOARDS.values():
            with self.subTest(board.name):
                self.assertEqual(pins.mismatches(declared_ports(board), placements(board)), [])

    def test_every_port_is_on_the_pin_that_the_maker_gives(self) -> None:
        for board in BOARDS.values():
            with self.subTest(board.name):
                self.assertEqual(dict(placements(board)), PINOUTS[board.constraints.name])

    def test_every_pin_has_its_banks_standard(self) -> None:
        for board in BOARDS.values():
            for port, pin in placements(board):
                with self.subTest(board.name, port=port):
                    standard = io_standard(board.constraints.name, pin)
                    given = settings(board, port, r"(?:IO_TYPE=|IOSTANDARD )(\w+)")
                    self.assertEqual(given, [standard] if standard else [])

    def test_inputs_that_rest_high_are_pulled_up_and_no_others(self) -> None:
        for board in BOARDS.values():
            for port in declared_ports(board, "input"):
                with self.subTest(board.name, port=port):
                    rests_high = re.match(r"pad\d_i|gamepad|uart|flash_miso_i|\w+_ni$|esp32_", port)
                    pulled_up = settings(board, port, r"-pullup yes|MODE=UP|PULLUP true")
                    self.assertEqual(bool(pulled_up), bool(rests_high))

    def test_the_ulx3s_drives_neither_pin_that_may_be_the_esp32s_gpio0(self) -> None:
        ports = {pin: port for port, pin in placements(ULX3S)}
        for pin in ("L2", "F1"):
            self.assertIn(ports[pin], declared_ports(ULX3S, "input"))

    def test_wiring_tables_give_the_constraints_pins(self) -> None:
        for board in BOARDS.values():
            with self.subTest(board.name):
                wired = {
                    port: pin for port, pin in placements(board) if re.match("pad|audio_o", port)
                }
                self.assertEqual(documented_pins(board), wired)

    def test_wiring_tables_name_the_right_connector_pins(self) -> None:
        places = re.findall(r"\| ([\w ]+) \(`(\w+)`\)", refresh.MANUAL.read_text())
        self.assertTrue(places)
        for place, pin in places:
            if place != "header":  # the Tang Nano's is labelled with the FPGA's pins
                self.assertEqual(CONNECTORS[place], pin, place)
