"""What a program for another system must do, run under its emulator and compared with Linux's.

`./run cross SYSTEM --test` runs SYSTEM_test.py, which gives these checks their program.
"""

import json
import os
import select
import shlex
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, ClassVar

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
LINUX = [str(ROOT / "build/mazerunner")]
IDENTIFY = bytes.fromhex("81 80 80 80 80 80 B3 93 CA")  # the link's first command
LONGEST_REPORT = 15  # bytes; only a hello is longer

Process = subprocess.Popen[bytes]
Outcome = subprocess.CompletedProcess[bytes]


def choose_program(command: list[str]) -> None:
    """For this module's tests, and for those of testbench/system/released/."""
    ProgramTest.program = command
    script = Path(command[-1]).with_name("run-under-emulator")
    script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    script.chmod(0o755)
    os.environ["MAZERUNNER"] = str(script)


class ProgramTest(unittest.TestCase):
    """Gives each test an empty folder to run the program in."""

    program: ClassVar[list[str]]

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *options: str, program: list[str] | None = None) -> Process:
        pipe = subprocess.PIPE
        command = [*(program or self.program), *options]
        process = subprocess.Popen(command, cwd=self.folder, stdin=pipe, stdout=pipe, stderr=pipe)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def run_with(
        self, *options: str, given: bytes = b"", program: list[str] | None = None
    ) -> Outcome:
        process = self.start(*options, program=program)
        output, errors = process.communicate(given, timeout=300)  # only so that nothing hangs
        return subprocess.CompletedProcess(options, process.returncode, output, errors)

    def succeed(self, *options: str, given: bytes = b"", program: list[str] | None = None) -> bytes:
        outcome = self.run_with(*options, given=given, program=program)
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        return outcome.stdout

    def start_bot(self, *options: str) -> Process:
        return self.start("--edition=3", "--replay", "-", "--state-log", "-", *options)

    @staticmethod
    def play_frame(game: Process, buttons: str) -> Any:
        assert game.stdin and game.stdout
        game.stdin.write(f"1 {buttons}\n".encode())
        game.stdin.flush()
        return json.loads(game.stdout.readline())

    def start_board(self) -> tuple[Process, str]:
        """A virtual iCEBreaker that is ready to answer, and its pseudo-terminal."""
        board = self.start(program=[str(ROOT / "build/virtual/icebreaker")])
        assert board.stdout
        port = board.stdout.readline().decode().strip()
        with os.fdopen(os.open(port, os.O_RDWR | os.O_NOCTTY), "r+b", buffering=0) as line:
            while not select.select([line], [], [], 0.2)[0]:
                self.assertIsNone(board.poll())
                line.write(IDENTIFY)
        return board, port

    def name_of_port(self, terminal: str) -> str:
        """What the program is to call that pseudo-terminal."""
        return terminal


class SameAsLinux(ProgramTest):
    """A subclass sets how much of each example is played with its picture and sound."""

    example_frames: ClassVar[int]

    def test_has_the_fast_engine_and_the_same_options(self) -> None:
        self.assertIn(b"fast engine", self.succeed("--version"))
        for option in ("--version", "--help"):
            self.assertEqual(self.succeed(option), self.succeed(option, program=LINUX))

    def test_the_examples_give_the_same_picture_sound_log_and_recording(self) -> None:
        replays = sorted(EXAMPLES.glob("*.replay"))
        self.assertGreaterEqual(len(replays), 5)
        kinds = ("screenshot", "wav", "state-log", "record")
        for replay in replays:
            for name, program in (("linux", LINUX), ("other", self.program)):
                outputs = [f"--{kind}={name}.{kind}" for kind in kinds]
                options = ["--headless", f"--replay={replay}", f"--frames={self.example_frames}"]
                self.succeed(*options, *outputs, program=program)
            for kind in kinds:
                with self.subTest(replay.name, kind=kind):
                    linux, other = (self.folder / f"{name}.{kind}" for name in ("linux", "other"))
                    self.assertTrue(linux.read_bytes() == other.read_bytes())

    def test_the_standard_streams_carry_any_bytes(self) -> None:
        for output in ("--screenshot", "--wav", "--record"):
            options = ("--headless", "--replay", "-", output, "-")
            replay = b"mazerunner-replay 3\r\n9 - # \x1a\r\n1 C\n9 -"
            self.assertEqual(
                self.succeed(*options, given=replay),
                self.succeed(*options, given=replay, program=LINUX),
            )

    def test_refusals_have_the_same_words_and_status(self) -> None:
        (self.folder / "bad").write_text("5 A\n5 Jump\n")
        for options in (
            "--jump",
            "--seed -1",
            "--size huge",
            "--replay bad",
            "--replay .",
            "--save bad",
            "--record .",
            "--record new --state-log ./new",
            "--replay bad --record ./bad",
        ):
            with self.subTest(options):
                command = ["--no-video", "--frames", "1", *options.split()]
                linux, other = self.run_with(*command, program=LINUX), self.run_with(*command)
                self.assertNotEqual(linux.returncode, 0)
                self.assertEqual((other.returncode, other.stderr), (linux.returncode, linux.stderr))
        self.assertEqual([file.name for file in self.folder.iterdir()], ["bad"])

    def test_the_example_bot_plays_the_same_game(self) -> None:
        bot = [sys.executable, str(EXAMPLES / "bot.py")]
        said = self.succeed("--no-video", "--monsters=0", program=bot + self.program)
        self.assertRegex(said, b"^win")
        self.assertEqual(said, self.succeed("--no-video", "--monsters=0", program=bot + LINUX))

    def test_paths_may_be_in_any_script(self) -> None:
        place = self.folder / "迷路 и λαβύρινθος 🎮"
        place.mkdir()
        (place / "ходы").write_text("mazerunner-replay 3\n3 -\n")
        names = {"record": "記録", "screenshot": "صورة", "save": "σκορ", "trace": "ऊर्मि"}
        files = [f"--{option}={place.name}/{name}" for option, name in names.items()]
        self.succeed("--headless", f"--replay={place.name}/ходы", "--trace-frames=2:2", *files)
        self.assertCountEqual([file.name for file in place.iterdir()], ["ходы", *names.values()])
        self.assertIn(
            "cannot read 無い: ".encode(), self.run_with("--no-video", "--replay=無い").stderr
        )

    def test_a_trace_has_the_same_waves(self) -> None:
        waves = []
        for program in ([str(ROOT / "build/traced/mazerunner")], self.program):
            options = ("--headless", "--frames=3", "--trace=t.fst", "--trace-frames=2:2")
            self.succeed(*options, program=program)
            text = self.succeed("t.fst", program=["fst2vcd"])
            waves.append(text[text.index(b"$scope") :])  # before that comes the date
        self.assertGreater(len(waves[0]), 1_000_000)
        self.assertTrue(waves[0] == waves[1])

    def test_ctrl_c_ends_a_waiting_run_with_whole_files(self) -> None:
        game = self.start_bot("--no-video", "--record", "game")
        frames = [self.play_frame(game, buttons) for buttons in ("C", "-")]
        game.send_signal(signal.SIGINT)
        self.assertEqual(game.wait(timeout=60), 1)
        self.assertIn(b"after 2 frames", game.communicate()[1])
        log = self.succeed("--no-video", "--replay", "game", "--state-log", "-")
        self.assertEqual([json.loads(line) for line in log.splitlines()], frames)

    def test_a_reader_that_leaves_is_a_failure_with_a_message(self) -> None:
        game = self.start("--no-video", "--frames=9000", "--state-log", "-")
        assert game.stdout and game.stderr
        game.stdout.close()
        self.assertIn(b"cannot write standard output", game.stderr.read())
        self.assertEqual(game.wait(timeout=60), 1)

    def test_a_game_on_a_virtual_board_agrees_in_every_frame(self) -> None:
        port = self.name_of_port(self.start_board()[1])
        options = [
            "--headless",
            f"--replay={EXAMPLES}/check.replay",
            "--frames=200",
            "--state-log=-",
        ]
        outcome = self.run_with(*options, "--board", port)
        self.assertIn(b"200 frames on the board: every picture, sound and state", outcome.stderr)
        self.assertEqual(outcome.returncode, 0)
        self.assertEqual(outcome.stdout, self.succeed(*options, program=LINUX))

    def test_a_short_answer_is_heard_although_nothing_follows_it(self) -> None:
        with os.fdopen(os.open(self.start_board()[1], os.O_RDWR | os.O_NOCTTY), "r+b", 0) as board:
            hello = b""
            while len(hello) <= LONGEST_REPORT:
                board.write(IDENTIFY)
                hello = board.read(1)
                while not hello[-1] & 0x40:  # which marks a packet's last byte
                    hello += board.read(1)
        near, far = os.openpty()
        self.addCleanup(os.close, near)
        self.addCleanup(os.close, far)
        game = self.start("--headless", "--frames=1", "--board", self.name_of_port(os.ttyname(far)))
        os.read(near, 99)
        os.write(near, hello)
        self.assertIn(b"has stopped answering", game.communicate(timeout=60)[1])
