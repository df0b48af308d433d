"""Runs `./run prove` on a copy of the project with one fault, to see it object and show why."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COPY = ROOT / "build/prove-failures"


def last_value(waveform: str, name: str) -> int:
    text = (COPY / waveform).read_text()
    (symbol,) = re.findall(rf"\$var wire \d+ (\S+) {name} ", text)
    return int(re.findall(rf"(?m)^b([01]+) {symbol}$", text)[-1], 2)


class Failures(unittest.TestCase):
    def setUp(self) -> None:
        shutil.rmtree(COPY, ignore_errors=True)
        self.addCleanup(shutil.rmtree, COPY)
        for folder in ("rtl", "scripts", "testbench/formal"):
            shutil.copytree(ROOT / folder, COPY / folder)
        shutil.copy(ROOT / "run", COPY)
        # The copy shares the project's tools, so they must be there first.
        install = "source scripts/setup.sh; need_python_tools yosys prove"
        subprocess.run(["bash", "-c", install], cwd=ROOT, check=True)
        (COPY / "build").mkdir()
        (COPY / "build/venv").symlink_to(ROOT / "build/venv")

    def failure_of(self, proof: str, file_name: str, old: str, new: str) -> str:
        """What the proof prints once `old` in that file is changed to `new`."""
        (file,) = [*COPY.glob(f"rtl/**/{file_name}"), *COPY.glob(f"testbench/**/{file_name}")]
        text = file.read_text()
        self.assertEqual(text.count(old), 1, f"`{old}` must be in {file_name} once")
        file.write_text(text.replace(old, new))
        command = [str(COPY / "run"), "prove", proof]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def assert_fails(self, output: str, case: str, assertion: str) -> None:
        self.assertIn(f"returned FAIL for {case}", output)
        self.assertRegex(output, rf"failed assertion \S*{assertion} ")

    def test_raster_with_a_fault_soon_after_reset(self) -> None:
        output = self.failure_of("raster", "raster.sv", "vsync_n: 1'b1", "vsync_n: 1'b0")
        self.assert_fails(output, "basecase", "vsync_timing")

    def test_raster_with_a_fault_deep_in_the_frame_shows_it_in_the_waveform(self) -> None:
        output = self.failure_of("raster", "raster.sv", "y_q < VSyncEnd", "y_q <= VSyncEnd")
        self.assert_fails(output, "induction", "vsync_timing")
        waveform = "build/prove/raster/engine_0/trace_induct.vcd"
        self.assertIn(waveform, output)
        self.assertEqual(last_value(waveform, "sync_line"), 492)  # the pulse's third line

    def test_raster_with_a_cover_that_cannot_be_reached(self) -> None:
        output = self.failure_of("raster", "raster_proof.sv", "column_q == 639", "column_q == 640")
        self.assertRegex(output, "(?m)vacuous, as no random run reached last_pixel$")

    def test_raster_with_an_assertion_that_never_applies(self) -> None:
        output = self.failure_of("raster", "raster_proof.sv", "line_q >= 480", "line_q >= 524")
        self.assertRegex(output, "(?m)vacuous, as no random run reached vblank_below_the_picture$")

    def test_handshake_with_a_request_that_skips_its_synchroniser(self) -> None:
        fault = ("&& request_seen !=", "&& request_q !=")
        output = self.failure_of("handshake", "handshake.sv", *fault)
        self.assert_fails(output, "induction", "has_had_time_to_settle")

    def test_flash_with_an_address_outside_its_area(self) -> None:
        fault = ("{FlashBase[23:17], slot", "{FlashBase[23:17] + 7'd1, slot")
        output = self.failure_of("flash", "saved_scores.sv", *fault)
        self.assert_fails(output, "induction", "writes_stay_in_area")

    def test_generator_that_stops_at_its_first_dead_end(self) -> None:
        fault = ("else if (cursor_i.chalk != '0)", "else if (1'b0)")
        output = self.failure_of("generator", "maze_generator.sv", *fault)
        self.assert_fails(output, "induction", "no_chalk_is_left")

    def test_game_with_a_way_out_through_the_outer_wall(self) -> None:
        fault = ("cursor.open_sides & ~cursor.outer", "cursor.open_sides")
        output = self.failure_of("game", "maze_pkg.sv", *fault)
        self.assert_fails(output, "induction", "stays_in_grid")

    def test_rest_with_a_clock_that_rests_while_there_is_work(self) -> None:
        output = self.failure_of("rest", "mazerunner_core.sv", " || screens_busy;", ";")
        self.assert_fails(output, "induction", r"(u_screens\S*_is_unchanged|ram_\d+_is_unwritten)")
