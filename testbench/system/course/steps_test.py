"""The course as a student takes it: each start, its check, and the answers to the Try questions."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parents[3]
TOPS = {1: "bars", 2: "walls", 3: "carving", 4: "walking"}
DIFF = re.compile(r"^ *```diff\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def apply(diff, folder):
    """A page's diff has no line numbers, and leaves out the indentation."""
    for part in dedent(diff).split("--- ")[1:]:
        name, *edits = part.splitlines()
        lines = [line.strip() for line in (folder / name).read_text().splitlines()]
        at = 0
        for edit in edits:
            mark, text = edit[0], edit[1:].strip()
            if mark == "+":
                lines.insert(at, text)
            else:
                at = lines.index(text, at)
            if mark == "-":
                del lines[at]
            else:
                at += 1
        (folder / name).write_text("\n".join(lines) + "\n")


class CourseTest(unittest.TestCase):
    def setUp(self):
        self.work = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def course(self, step, chapter, status=0):
        done = subprocess.run(
            ["bash", ROOT / "run", "course", step, str(chapter)],
            env=os.environ | {"MAZERUNNER_COURSE_FOLDER": str(self.work)},
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def start(self, chapter):
        self.course("start", chapter)
        return self.work / str(chapter)

    def finished(self, chapter):
        shutil.rmtree(self.work / str(chapter), ignore_errors=True)
        folder = self.start(chapter)
        for file in folder.iterdir():
            shutil.copy(ROOT / "examples/course" / file.name, file)
        return folder


class Checks(CourseTest):
    def test_each_start_builds_and_is_told_what_it_lacks(self):
        complaints = {
            1: ["x, y should be 1, 0"],
            2: ["was last written there", "should be wall"],
            3: ["drawn_side never changes", "no wall is ever knocked through"],
            4: ["from Title to Carve", "should move 4 pixels"],
            5: ["hit should be 1", "should have its name"],
        }
        for chapter, expected in complaints.items():
            with self.subTest(chapter):
                self.start(chapter)
                lines = self.course("check", chapter, status=1).splitlines()[-len(expected) :]
                for words, line in zip(expected, lines, strict=True):
                    self.assertIn(words, line)

    def test_the_finished_game_is_right(self):
        self.start(7)
        self.assertEqual(self.course("check", 7).count(".sv: right\n"), 9)


class Folders(CourseTest):
    def test_work_is_kept_and_reaches_no_other_chapter(self):
        own = self.start(3) / "maze_carver.sv"
        own.write_text("mine")
        self.assertIn("stays as it is", self.course("start", 3))
        self.assertEqual(own.read_text(), "mine")
        finished = (ROOT / "examples/course/maze_carver.sv").read_text()
        self.assertEqual((self.start(4) / "maze_carver.sv").read_text(), finished)

    def test_the_answer_is_what_the_start_lacks(self):
        self.start(1)
        self.assertIn("+  assign visible = x < 640 && y < 480;", self.course("answer", 1))
        self.finished(1)
        self.assertEqual(self.course("answer", 1), "")

    def test_a_syntax_error_is_given_with_its_line(self):
        file = self.start(1) / "vga_timing.sv"
        file.write_text(file.read_text().replace("x <= 0;", "x <= ;"))
        self.assertRegex(self.course("check", 1, status=1), r"does not build:\n.*vga_timing.sv:14")

    def test_each_answer_to_a_try_applies_and_has_no_warning(self):
        answers = 0
        for page in sorted((ROOT / "docs/course").glob("[1-8]-*.md")):
            for diff in DIFF.findall(page.read_text()):
                with self.subTest(diff):
                    chapter = int(page.name[0])
                    apply(diff, folder := self.finished(chapter))
                    top = f"{TOPS.get(chapter, 'maze_game')}.sv"
                    lint = ["verilator", "--lint-only", "-Wall", "-Wno-UNUSED", top]
                    done = subprocess.run(lint, cwd=folder, capture_output=True, text=True)
                    self.assertEqual(done.returncode, 0, done.stderr)
                    answers += 1
        self.assertGreater(answers, 6)


class Sprites(CourseTest):
    def test_art_of_the_wrong_size_stops_the_viewer(self):
        row = '"##########|",'
        for wrong, complaint in {
            row + row: "a sprite has 11 rows, but its Height is 10",
            "": "a sprite has 9 rows, but its Height is 10",
            '"#########|",': "row 5 of a sprite must be 10 dots",
            '"###########|",': "row 5 of a sprite must be 10 dots",
            '"#########|", "###########|",': "row 5 of a sprite must be 10 dots",
        }.items():
            with self.subTest(wrong):
                game = self.finished(5) / "maze_game.sv"
                game.write_text(game.read_text().replace(row, wrong))
                view = [sys.executable, "-m", "builder", game, "--headless", "--frames=1"]
                done = subprocess.run(view, capture_output=True, text=True)
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, f"{complaint}(?s:.*)u_runner")
