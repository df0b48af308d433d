"""./run flash, with a stand-in that answers in the words of openFPGALoader 0.10 and 1.1."""

import contextlib
import io
import unittest
from unittest import mock

from flow import bitstream, flash
from flow.boards import BOARDS, Board
from flow.tools import FlowError

BASYS3, ICEBREAKER = BOARDS["basys3"], BOARDS["icebreaker"]
TANGNANO9K, ULX3S = BOARDS["tangnano9k"], BOARDS["ulx3s"]
TANGNANO20K = BOARDS["tangnano20k"]


def progress(step: str, end: str = "Done") -> str:
    return f"\r{step}: [=====     ] 50.00%\r{step}: [==========] 100.00%\n{end}\n"


WRITTEN = "Parse file DONE\n" + progress("Erasing") + progress("Writing")
VERIFYING = WRITTEN + "Verifying write (May take time)\n"
VERIFIED = VERIFYING + progress("Read flash ")
DIFFERENT = VERIFYING + progress("Read flash ", "Fail") + "Verification failed at 4\n"
PROTECTED = "unlock blocks\nError: block protection is set\n"
SILENT_FLASH = "Jedec ID          : ff\nRDSR : ff\n" + PROTECTED


def program(board: Board, says: str, status: int = 0, *, temporary: bool = False) -> str:
    """Returns what the user sees."""
    options = flash.command_for(board, temporary=temporary)[1:]
    with contextlib.redirect_stdout(io.StringIO()) as shown:
        flash.program(board, ["sh", "-c", f'printf %s "$0" >&2; exit {status}', says, *options])
    return shown.getvalue()


class Programming(unittest.TestCase):
    def test_the_flash_is_written_and_read_back_unless_told_otherwise(self) -> None:
        self.assertEqual(
            " ".join(flash.command_for(BASYS3, temporary=False)),
            "openFPGALoader --board basys3 --write-flash --verify build/basys3/mazerunner.bit",
        )
        self.assertIn("--write-sram", flash.command_for(BASYS3, temporary=True))
        with self.assertRaisesRegex(FlowError, "only be programmed through its flash"):
            flash.command_for(ICEBREAKER, temporary=True)

    def test_hdmi_is_a_bitstream_of_its_own_and_needs_a_tmds_output(self) -> None:
        for hdmi, folder in ((False, "ulx3s-85f"), (True, "ulx3s-85f-hdmi")):
            command = flash.command_for(bitstream.chosen("ulx3s-85f", hdmi=hdmi), temporary=False)
            self.assertEqual(command[-1], f"build/{folder}/mazerunner.bit")
        with self.assertRaisesRegex(FlowError, "icebreaker-dvi has no TMDS .* tangnano9k"):
            bitstream.chosen("icebreaker-dvi", hdmi=True)

    def test_success_shows_the_programmers_words(self) -> None:
        for board, temporary, says in (
            (ICEBREAKER, False, VERIFIED + "Wait for CDONE DONE\n"),
            (ULX3S, False, WRITTEN + "Refresh: DONE\n"),
            (ULX3S, True, progress("Loading") + "Disable configuration: DONE\n"),
            (TANGNANO9K, False, progress("write Flash") + "CRC check: Success\n"),
            (TANGNANO9K, True, progress("Flash SRAM") + "SRAM Flash: Success\n"),
            (TANGNANO20K, False, VERIFIED),
            (TANGNANO20K, True, progress("Flash SRAM")),
            (BASYS3, False, progress("Flash SRAM") + VERIFIED),
            (BASYS3, True, progress("Load SRAM") + "ir: 1 isc_done 1 isc_ena 0 init 1 done 1\n"),
        ):
            with self.subTest(board.name, temporary=temporary):
                shown = program(board, says, temporary=temporary)
                self.assertEqual(shown, says.replace("\r", "\n"))

    def test_failures_are_explained(self) -> None:
        for says, explanation in {
            "unable to open ftdi device: -3 (device not found)": "no ULX3S was found on USB",
            "unable to open ftdi device: -4 (usb_open() failed)": "udev rules",
            "mismatch between target's idcode and bitstream idcode": "not the one",
            PROTECTED: "write-protected",
            WRITTEN + "something new": "as it says above",
        }.items():
            with self.subTest(says), self.assertRaisesRegex(FlowError, explanation):
                program(ULX3S, says, 1)

    def test_a_failure_with_status_0_is_a_failure(self) -> None:
        for board, temporary, says, explanation in (
            (ICEBREAKER, False, VERIFIED + "Wait for CDONE FAIL\n", "as it says above"),
            (ICEBREAKER, False, DIFFERENT + "Wait for CDONE DONE\n", "does not hold what"),
            (TANGNANO9K, False, progress("write Flash") + "CRC check : FAIL\n", "0.12.*too early"),
            (TANGNANO20K, False, SILENT_FLASH, "interrupted write.*openFPGALoader 1.0"),
            (TANGNANO9K, True, progress("Flash SRAM") + "SRAM Flash: FAIL\n", "as it says"),
            (BASYS3, False, progress("Flash SRAM") + PROTECTED, "write-protected"),
            (BASYS3, True, progress("Load SRAM") + "isc_ena 0 init 0 done 0\n", "as it says"),
        ):
            with self.subTest(says), self.assertRaisesRegex(FlowError, explanation):
                program(board, says, temporary=temporary)

    def test_stopping_early_with_status_0_is_a_failure(self) -> None:
        for board, temporary, says in (
            (ICEBREAKER, False, WRITTEN + "Wait for CDONE DONE\n"),
            (TANGNANO9K, False, "Parse file Parse x.fs:\nDone\nDONE\n"),
            (BASYS3, False, progress("Flash SRAM") + "Read ID failed\n"),
            (TANGNANO20K, False, WRITTEN),
            (BASYS3, True, ""),
        ):
            with self.subTest(says), self.assertRaisesRegex(FlowError, "without confirming"):
                program(board, says, temporary=temporary)

    def test_the_boot_loader_is_warned_of_before_anything_is_built_or_written(self) -> None:
        for arguments, warns in (
            (["ulx3s"], True),
            (["ulx3s-85f"], True),
            (["ulx3s", "--temporary"], False),
            (["icebreaker"], False),
        ):
            with (
                self.subTest(arguments),
                mock.patch("sys.argv", ["flash", *arguments]),
                mock.patch("shutil.which", side_effect=KeyboardInterrupt),
                contextlib.redirect_stderr(io.StringIO()) as shown,
            ):
                self.assertRaises(KeyboardInterrupt, flash.main)
                self.assertEqual("DFU boot loader" in shown.getvalue(), warns)
