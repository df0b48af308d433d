"""The program for Windows, under wine."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

import foreign
import released_test

EXE = foreign.ROOT / "build/cross/windows/mazerunner.exe"
PREFIX = Path(os.environ["WINEPREFIX"])
foreign.choose_program(["wine", str(EXE)])


def output_of(*command: object) -> bytes:
    return subprocess.check_output(list(map(str, command)), stdin=subprocess.DEVNULL)


class WithPorts(foreign.ProgramTest):
    def name_of_port(self, terminal: str) -> str:
        """Above COM9, a port needs another spelling inside the program."""
        link = PREFIX / "dosdevices/com47"
        link.unlink(missing_ok=True)
        link.symlink_to(terminal)
        self.addCleanup(link.unlink)
        return "COM47"


class SameAsLinux(WithPorts, foreign.SameAsLinux):
    example_frames = 1500


class OneFile(foreign.ProgramTest):
    def test_needs_only_libraries_that_windows_has(self) -> None:
        headers = output_of("x86_64-w64-mingw32-objdump", "-p", EXE).decode().lower()
        needed = set(re.findall(r"dll name: (\S+)\.dll", headers))
        of_windows = """advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32
                        version winmm ws2_32"""
        self.assertIn("kernel32", needed)
        self.assertLessEqual(needed, set(of_windows.split()))

    def test_has_its_icon_and_its_version(self) -> None:
        self.assertIn(b"group_icon", output_of("wrestool", "--list", EXE))
        version = self.succeed("--version").decode().split()[1]
        resource = output_of("wrestool", "--extract", "--raw", "--type=version", EXE)
        self.assertRegex(resource.decode("utf-16-le"), f"ProductVersion\0+{re.escape(version)}\0")


class BestScores(foreign.ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (app_data,) = PREFIX.glob("drive_c/users/*/AppData/Roaming")
        self.file = app_data / "mazerunner/scores.flash"
        self.file.unlink(missing_ok=True)
        self.addCleanup(self.file.unlink, missing_ok=True)

    def test_are_kept_in_the_users_folder_and_no_output_replaces_them(self) -> None:
        boot = ("--frames=1", "--state-log=-")
        self.assertEqual(json.loads(self.succeed(*boot))["best"]["single"], 0)
        self.assertTrue(self.file.is_file())
        name = "C:\\" + "\\".join(self.file.relative_to(PREFIX / "drive_c").parts)
        self.succeed(
            "--no-video", f"--replay={foreign.EXAMPLES}/two-players.replay", "--save", name
        )
        outcome = self.run_with("--no-video", "--frames=1", "--record", name.upper())
        self.assertEqual(outcome.returncode, 2)
        self.assertIn(b"would replace your best scores", outcome.stderr)
        self.assertGreater(json.loads(self.succeed(*boot))["best"]["single"], 0)


class Board(WithPorts):
    def plug_in(self, port: str, usb_id: str) -> None:
        """Enters a port in wine's list of devices, as FTDI's driver does on Windows."""
        devices = r"HKEY_LOCAL_MACHINE\System\CurrentControlSet\Enum\FTDIBUS"
        key = rf"{devices}\VID_0403+PID_6010+{port}\0000"
        parent = f"USB\\{usb_id}\\7&1\0".encode("utf-16-le").hex(",")
        (self.folder / "port.reg").write_text(
            "REGEDIT4\n\n"
            f'[{key}]\n"ClassGUID"="{{4D36E978-E325-11CE-BFC1-08002BE10318}}"\n\n'
            f'[{key}\\Device Parameters]\n"PortName"="{port}"\n\n'
            f"[{key}\\Properties\\{{4340A6C5-93FA-4706-972C-7B648008A5A7}}\\0008]\n"
            f"@=hex(ffff0012):{parent}\n"
        )
        self.succeed("import", "port.reg", program=["wine", "reg"])
        self.addCleanup(self.run_with, "delete", devices, "/f", program=["wine", "reg"])

    def test_is_found_by_its_usb_bridge(self) -> None:
        port = self.name_of_port(self.start_board()[1])
        options = ("--headless", "--frames=5", "--stats", "--board")
        self.plug_in(port, "VID_0403&PID_6010&MI_00")  # the bridge's side for programming
        self.assertIn(b"no board is on USB", self.run_with(*options).stderr)
        self.plug_in(port, "VID_0403&PID_6010&MI_01")
        outcome = self.run_with(*options)
        self.assertIn(f"icebreaker on {port}".encode(), outcome.stderr)
        self.assertEqual(outcome.returncode, 0)

    def test_a_missing_port_is_named(self) -> None:
        outcome = self.run_with("--headless", "--frames=1", "--board", "COM48")
        self.assertEqual(outcome.returncode, 1)
        self.assertIn(b"there is no port COM48", outcome.stderr)

    def test_a_pulled_cable_ends_the_run_and_the_recording_is_kept(self) -> None:
        board, terminal = self.start_board()
        game = self.start_bot("--headless", "--record=r", "--board", self.name_of_port(terminal))
        self.play_frame(game, "C")
        board.kill()
        board.wait()
        _, said = game.communicate(b"100 -\n", timeout=60)
        self.assertEqual(game.returncode, 1)
        self.assertIn(b"the port COM47 has gone", said)
        self.assertRegex((self.folder / "r.1.part").read_text(), r"1 +C")


class Window(foreign.ProgramTest):
    def test_a_key_reaches_the_game_and_escape_quits(self) -> None:
        game = self.start("--no-save", "--scale=1", "--state-log=-")
        assert game.stdout
        states = (json.loads(line)["state"] for line in game.stdout)
        self.assertEqual(next(states), "title")
        window = output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", "^MazeRunner")
        output_of("xdotool", "mousemove", "--window", int(window), 9, 9, "click", 1)
        deadline = time.monotonic() + 60  # only so that a failure does not hang
        output_of("xdotool", "keydown", "Return")
        while next(states) == "title":
            self.assertLess(time.monotonic(), deadline)
        output_of("xdotool", "keyup", "Return", "key", "Escape")
        game.communicate(timeout=60)
        self.assertEqual(game.returncode, 0)


def load_tests(loader, tests, _pattern):
    tests.addTests(released_test.tests_of_the_program(loader))
    return tests
