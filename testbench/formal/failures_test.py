"""Runs the real prover on faulty RTL, to see that it objects and shows why."""

import re
import shutil
import unittest
from pathlib import Path
from unittest import mock

from flow.boards import ROOT
from flow.tools import FlowError
from prove.main import prove
from prove.proofs import PROOFS, Proof

FOLDER = Path("build/prove-failures")


def prove_with(file_name: str, old: str, new: str, name: str = "raster") -> None:
    def changed(_: Proof, source: Path) -> Path:
        if source.name != file_name:
            return source
        (ROOT / FOLDER / file_name).write_text((ROOT / source).read_text().replace(old, new))
        return FOLDER / file_name

    with mock.patch.object(Proof, "shrunk", changed), mock.patch.object(Proof, "out", FOLDER):
        prove(next(proof for proof in PROOFS if proof.name == name))


def last_value(waveform: str, name: str) -> int:
    text = (ROOT / FOLDER / waveform).read_text()
    (symbol,) = re.findall(rf"\$var wire \d+ (\S+) {name} ", text)
    return int(re.findall(rf"(?m)^b([01]+) {symbol}$", text)[-1], 2)


class Failures(unittest.TestCase):
    def setUp(self) -> None:
        self.addCleanup(shutil.rmtree, ROOT / FOLDER)

    def test_a_fault_soon_after_reset(self) -> None:
        with self.assertRaisesRegex(FlowError, "soon after power-up; see .*base.vcd"):
            prove_with("raster.sv", "vsync_n: 1'b1", "vsync_n: 1'b0")

    def test_a_fault_deep_in_the_frame_shows_in_the_waveform(self) -> None:
        with self.assertRaisesRegex(FlowError, "vsync_timing is not proved.*step.vcd"):
            prove_with("raster.sv", "y_q < VSyncEnd", "y_q <= VSyncEnd")
        self.assertEqual(last_value("step.vcd", "sync_line"), 492)  # the pulse's third line

    def test_a_cover_that_cannot_be_reached(self) -> None:
        with self.assertRaisesRegex(FlowError, "vacuous.*last_pixel"):
            prove_with("raster_proof.sv", "column_q == 639", "column_q == 640")

    def test_a_request_that_skips_its_synchroniser(self) -> None:
        with self.assertRaisesRegex(FlowError, "has_had_time_to_settle"):
            prove_with("handshake.sv", "&& request_seen !=", "&& request_q !=", "handshake")

    def test_a_clock_that_rests_while_there_is_work(self) -> None:
        with self.assertRaisesRegex(FlowError, r"(u_screens|u_video|u_sound|ram_).* is not proved"):
            prove_with("mazerunner_core.sv", " || screens_busy;", ";", "rest")
