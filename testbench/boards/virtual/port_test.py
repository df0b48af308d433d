"""The desktop program on a virtual board's pseudo-terminal, and on ports that are no good."""

import binascii
import fcntl
import grp
import json
import os
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

from flow.boards import ROOT, sources_id

BUILD = Path(os.environ["BUILD"])
IDENTIFY = bytes.fromhex("81 80 80 80 80 80 B3 93 CA")
NOBODY = 65534
NOT_ROOT = NOBODY if os.geteuid() == 0 else None  # root may open any port


def with_wrong_picture(packet: bytes, frame: int) -> bytes:
    """Forges that frame's report, as docs/link.md describes one."""
    bits = [byte >> i & 1 for byte in packet for i in range(6)][:-18]
    if len(bits) != 72 or sum(bit << i for i, bit in enumerate(bits[64:])) != frame:
        return packet
    bits[48] ^= 1
    whole_bytes = int("".join(map(str, bits)), 2).to_bytes(9)
    bits += map(int, f"{binascii.crc_hqx(whole_bytes, 0xFFFF):016b}00")
    return bytes(
        flags & 0xC0 | sum(bit << i for i, bit in enumerate(bits[6 * n : 6 * n + 6]))
        for n, flags in enumerate(packet)
    )


class Port(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start_board(self) -> tuple["subprocess.Popen[str]", str]:
        command = [BUILD / "virtual/icebreaker"]
        board = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(board.kill)
        assert board.stdout
        port = board.stdout.readline().strip()
        # On a busy machine it takes longer to start than the program waits for an answer.
        with os.fdopen(os.open(port, os.O_RDWR | os.O_NOCTTY), "r+b", buffering=0) as line:
            while not select.select([line], [], [], 0.2)[0]:
                self.assertIsNone(board.poll())
                line.write(IDENTIFY)
        return board, port

    def silent_port(self) -> tuple[int, str]:
        near, far = os.openpty()
        self.addCleanup(os.close, near)
        self.addCleanup(os.close, far)
        return far, os.ttyname(far)

    def start(self, *options: str, user: int | None = None) -> "subprocess.Popen[str]":
        # By its descriptor, since another user may have no way to the build folder.
        program = self.enterContext((BUILD / "mazerunner").open("rb")).fileno()
        return subprocess.Popen(
            [f"/proc/self/fd/{program}", "--headless", *options],
            pass_fds=[program],
            cwd=self.folder,
            user=user,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def succeed(self, *options: str, user: int | None = None) -> str:
        program = self.start(*options, user=user)
        output, said = program.communicate()
        self.assertEqual(program.returncode, 0, said)
        return output

    def refusal(self, port: str, user: int | None = None) -> str:
        program = self.start("--frames", "1", "--record", "kept", "--board", port, user=user)
        _, said = program.communicate()
        self.assertEqual((program.returncode, said.count("\n")), (1, 1), said)
        self.assertEqual(list(self.folder.iterdir()), [])
        return said

    def test_a_replay_gives_the_same_outputs_as_without_a_board(self) -> None:
        _, port = self.start_board()
        replay = ("--replay", str(ROOT / "examples/check.replay"), "--frames", "40")
        said = {}
        for name, board in (("alone", ()), ("board", ("--board", port, "--stats"))):
            outputs = [f"--{kind}={name}.{kind}" for kind in ("record", "screenshot", "wav")]
            program = self.start(*replay, "--state-log", "-", *outputs, *board)
            said[name] = program.communicate()
            self.assertEqual(program.returncode, 0, said[name][1])
        self.assertEqual(said["alone"][0], said["board"][0])
        for file in (self.folder / f"alone.{kind}" for kind in ("record", "screenshot", "wav")):
            self.assertEqual(file.read_bytes(), file.with_stem("board").read_bytes(), file.name)
        self.assertIn("40 frames on the board: every picture, sound and state", said["board"][1])
        self.assertIn(f"icebreaker on {port}, sources {sources_id():08x}", said["board"][1])

    def test_a_difference_names_its_frame_and_leaves_a_replay(self) -> None:
        board = os.open(self.start_board()[1], os.O_RDWR | os.O_NOCTTY)
        near, far = os.openpty()
        for descriptor in (board, near, far):
            self.addCleanup(os.close, descriptor)
        replay = str(ROOT / "examples/check.replay")
        program = self.start("--board", os.ttyname(far), "--replay", replay)
        packet = b""
        while program.poll() is None:
            ready = select.select([board, near], [], [], 0.1)[0]
            if near in ready:
                os.write(board, os.read(near, 99))
            if board in ready and (packet := packet + os.read(board, 1))[-1] & 0x40:
                os.write(near, with_wrong_picture(packet, 33))
                packet = b""
        said = program.communicate()[1]
        self.assertEqual((program.returncode, said.count("\n")), (1, 1), said)
        self.assertIn("in frame 32, in its picture; mismatch-001.replay reproduces it", said)
        logs = [
            self.succeed("--state-log", "-", "--replay", *rest)
            for rest in (["mismatch-001.replay"], [replay, "--frames", "33"])
        ]
        self.assertEqual((logs[0], logs[0].count("\n")), (logs[1], 33))

    def test_a_pulled_cable_is_named_and_the_recording_is_kept(self) -> None:
        board, port = self.start_board()
        program = self.start("--board", port, "--replay", "-", "--state-log", "-", "--record", "r")
        assert program.stdin and program.stdout
        print("mazerunner-replay 3\n3 C", file=program.stdin, flush=True)
        for _ in range(3):
            json.loads(program.stdout.readline())
        board.kill()
        board.wait()
        _, said = program.communicate("100 -\n")
        self.assertEqual((program.returncode, said.count("\n")), (1, 1), said)
        self.assertIn(f"the port {port} has gone; plug the board in", said)
        (draft,) = self.folder.iterdir()
        self.assertIn(draft.name, said)
        self.assertRegex(draft.read_text(), r"3 +C")

    def test_a_killed_program_leaves_the_port_free(self) -> None:
        _, port = self.start_board()
        Path(port).chmod(0o666)
        self.folder.chmod(0o777)
        program = self.start("--board", port, "--replay", "-", "--state-log", "-")
        assert program.stdin and program.stdout
        print("1 -", file=program.stdin, flush=True)
        json.loads(program.stdout.readline())
        self.assertIn("is busy", self.refusal(port, NOT_ROOT))
        program.kill()
        program.communicate()
        self.succeed("--board", port, "--frames", "1", user=NOT_ROOT)

    def test_a_missing_port(self) -> None:
        self.assertIn("plug the board in", self.refusal(str(self.folder / "ttyUSB9")))

    def test_a_file_that_is_no_port(self) -> None:
        with tempfile.NamedTemporaryFile() as file:
            self.assertIn("is not a serial port", self.refusal(file.name))

    def test_no_permission(self) -> None:
        descriptor, port = self.silent_port()
        os.fchmod(descriptor, 0)
        self.folder.chmod(0o777)
        self.assertIn("no group that you could join", self.refusal(port, NOT_ROOT))

    def test_no_permission_names_the_ports_own_group(self) -> None:
        descriptor, port = self.silent_port()
        self.folder.chmod(0o777)
        # The group alone may use it. That shuts out its owner too, even one who is in the group.
        os.fchmod(descriptor, 0o060)
        group = grp.getgrnam("plugdev").gr_gid if NOT_ROOT else os.getegid()
        os.fchown(descriptor, -1, group)
        advice = f"usermod -aG {grp.getgrgid(group).gr_name} "
        self.assertIn(advice, self.refusal(port, NOT_ROOT))

    def test_a_busy_port(self) -> None:
        descriptor, port = self.silent_port()
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        self.assertIn("is busy; close", self.refusal(port))

    def test_another_design(self) -> None:
        self.assertRegex(self.refusal(self.silent_port()[1]), "run flash BOARD.*20K.*firmware")
