"""A folder with a description becomes a board, and a wrong description says what is wrong."""

import re
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from flow import boards, rigs
from flow.boards import BOARDS, ROOT, Board
from flow.families import ECP5

DESCRIPTION = """
title = "New board"
family = "ecp5"
top = "new_top"
constraints = "new.lpf"
programmer = "new"
usb_id = "0403:6015"
usb_interface = 0
video = "vga"
pixel_mhz = 25
"""


def found(pins="constraints/new.lpf", **descriptions: str) -> dict[str, Board]:
    """In a scratch project that has a folder of each name."""
    with tempfile.TemporaryDirectory() as scratch, mock.patch.object(boards, "ROOT", Path(scratch)):
        for name, description in descriptions.items():
            folder = Path(scratch, "rtl/boards", name)
            folder.mkdir(parents=True)
            (folder / "board.toml").write_text(description)
            (folder / "new_top.sv").touch()
        Path(scratch, "constraints").mkdir()
        Path(scratch, pins).touch()
        return boards.find_boards()


class Descriptions(unittest.TestCase):
    def test_a_folder_is_one_build_of_its_own_name(self) -> None:
        board = found(new=DESCRIPTION)["new"]
        self.assertEqual(board.family, ECP5)
        self.assertEqual(board.constraints, Path("constraints/new.lpf"))
        self.assertEqual(board.bitstream, Path("build/new/mazerunner.bit"))

    def test_a_port_may_keep_its_constraints_in_its_own_folder(self) -> None:
        pins = "rtl/boards/new/new.lpf"
        self.assertEqual(found(pins, new=DESCRIPTION)["new"].constraints, Path(pins))

    def test_builds_share_the_keys_that_they_do_not_set(self) -> None:
        builds = found(new=DESCRIPTION + '[builds.a]\n[builds.b]\nvideo = "tmds"')
        videos = {name: board.video for name, board in builds.items()}
        self.assertEqual(videos, {"a": "vga", "b": "tmds"})

    def test_each_mistake_is_named_with_its_file(self) -> None:
        for right, wrong, complaint in (
            ("title", "titel", "there is no key 'titel'"),
            ("top =", "# top =", "'top' is missing"),
            ("= 25", '= "25"', "'pixel_mhz' cannot be '25'"),
            ("ecp5", "ecp3", "'family' must be one of ice40, ecp5"),
            ("vga", "hdmi", "'video' must be one of vga"),
            ("0403:", "403:", "'usb_id' must look like"),
            ("new.lpf", "old.lpf", "there is no old.lpf"),
            ("new_top", "old_top", "there is no old_top.sv"),
            ("= 25", "= 25\nbuilds.a = 1", "'builds.a' must be a table"),
            ("= 25", "=", ".*line 10"),
        ):
            expected = f"rtl/boards/new/board.toml: {complaint}"
            with self.subTest(wrong), self.assertRaisesRegex(SystemExit, expected):
                found(new=DESCRIPTION.replace(right, wrong))

    def test_two_builds_cannot_have_one_name(self) -> None:
        with self.assertRaisesRegex(SystemExit, "rtl/boards/a also builds 'a'"):
            found(a=DESCRIPTION, b=DESCRIPTION + "[builds.a]")

    def test_the_released_names_are_still_there(self) -> None:
        released = "icebreaker icebreaker-dvi ulx3s ulx3s-25f ulx3s-45f ulx3s-85f tangnano9k basys3"
        self.assertLessEqual(set(released.split()), set(BOARDS))

    def test_each_top_gives_its_name_to_the_shell_and_is_simulated(self) -> None:
        for board in boards.one_for_each_top():
            with self.subTest(board.name):
                top = (ROOT / board.folder / f"{board.top}.sv").read_text()
                self.assertEqual(re.findall(r'\.BoardName *\("(.{1,16})"\)', top), [board.name])
                self.assertTrue(rigs.has_rig(board), f"write {rigs.rig_sources(board)[-1]}")
