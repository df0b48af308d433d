"""Edits a copy of the RTL as a person might, and checks it as the build does."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SCRIPT, TUNES = "screens/script_pkg.sv", "sound/tunes_pkg.sv"
ART, FONT = "video/sprite_art_pkg.sv", "video/font_pkg.sv"
LEVELS, PIECES = "game/level_table.sv", "game/pieces_pkg.sv"
PAUSED = '"|            PAUSED            |"'
BLIP = 'note("A5",  "--",   3)'
LINE = f"line(Never, 0, Black, {PAUSED}),"
FOUR_IMAGES = f'art("{"  ".join(["." * 12] * 4)}"),' * 12

# The file, the text, its replacement, and words of the message, which must name the edited line.
MISTAKES = (
    (SCRIPT, PAUSED, PAUSED.replace("PAUSED", "PAUSED..."), "this one has more"),
    (SCRIPT, PAUSED, PAUSED.replace("PAUSED", "STOP"), "this one has fewer"),
    (SCRIPT, PAUSED, PAUSED.replace("PAUSED", "Paused"), "the font lacks"),
    (SCRIPT, "12, Yellow, " + PAUSED, "29, Yellow, " + PAUSED, "row is from 0 to 28"),
    (SCRIPT, PAUSED, PAUSED.replace("PAUSED", "__    ") + ", Score", "as many digits"),
    (SCRIPT, PAUSED, PAUSED + ", Score", "more fields than"),
    (TUNES, BLIP, BLIP.replace("A5", "A3"), "from C4 to B7"),
    (TUNES, BLIP, BLIP.replace("--", "C6"), "from C2 to B5"),
    (TUNES, BLIP, BLIP.replace("A5", "H5"), "letter from A to G"),
    (TUNES, BLIP, BLIP.replace(" 3", "32"), "1 to 31 frames"),
    (ART, "...######...  ...######...  ...#####....", "...######...", "too short"),
    (ART, "..###oo###..", "..###oo###...", "too long"),
    (ART, "..###oo###..", "..###OO###..", "12 of # + o and ."),
    (ART, "image(31)", "image(48)", "no image with this number"),
    (FONT, "##.#.##. ...##...", "##.*.##. ...##...", "8 of # and ."),
    (LEVELS, "level(Small,  2, 1)", "level(Small,  5, 1)", "MaxKeys keys"),
)

# The part of the core that reads each table. It finds a mistake sooner than the whole core, which
# is needed only to show that there is none.
READERS = {SCRIPT: "script_rom", PIECES: "screens", TUNES: "sound", LEVELS: "level_table"}
READERS |= {ART: "video", FONT: "video"}


class Tables(unittest.TestCase):
    def check(self, file: str, old: str, new: str, top: str = "") -> tuple[str, int]:
        """Returns the errors, and the number of the edited line."""
        top = top or READERS[file]
        with tempfile.TemporaryDirectory() as folder:
            copy = shutil.copytree(ROOT / "rtl", Path(folder, "rtl"))
            before, found, after = (copy / file).read_text().partition(old)
            self.assertEqual(found, old)
            (copy / file).write_text(before + new + after)
            settings = {
                "VERILATOR": os.environ["VERILATOR"],
                "START_IN": folder,
                "ARGUMENTS": f"--lint-only;--top-module;{top};-F;rtl/sources.f",
            }
            command = [os.environ["CMAKE"], *(f"-D{k}={v}" for k, v in settings.items())]
            command += ["-P", str(ROOT / "cmake/RunVerilator.cmake")]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
        return done.stderr if done.returncode else "", before.count("\n") + 1

    def test_a_mistake_is_refused_with_its_file_and_line(self) -> None:
        for file, old, new, message in MISTAKES:
            with self.subTest(new):
                errors, line = self.check(file, old, new)
                self.assertIn(message, errors)
                self.assertIn(f"{file}:{line}:", errors)

    def test_a_table_holds_its_limit_and_no_more(self) -> None:
        lines = (ROOT / "rtl" / SCRIPT).read_text().count("  line(")
        images = (ROOT / "rtl" / ART).read_text().count("  art(") // 3
        for file, entry, room, limit in (
            (SCRIPT, LINE, 128 - lines, "MaxLines"),
            (ART, FOUR_IMAGES, (48 - images) // 4, "MaxImages"),
        ):
            start = "localparam Written = {"
            self.assertEqual(self.check(file, start, start + entry * room, "mazerunner")[0], "")
            self.assertIn(limit, self.check(file, start, start + entry * (room + 1))[0])

    def test_tables_that_belong_together_must_agree(self) -> None:
        for file, old, new, message in (
            (PIECES, "kind_row(8'd1, 8'd0", "kind_row(8'd20, 8'd0", "MaxSprites"),
            (TUNES, "TitleTune\n", "TitleTune, NewTune\n", "needs one heading"),
            (TUNES, BLIP, ",".join([BLIP] * 200), "MaxNotes"),
            (FONT, "#/;()", "#/;()$", "a name and 8 rows"),
        ):
            with self.subTest(message):
                self.assertIn(message, self.check(file, old, new)[0])
