"""People rely on what commits e8293c7, b396af5 and 23607ab did: editions 1, 2 and 3.

If these fail, mend the code.
"""

import gzip
import itertools
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import ClassVar

from runs import BUTTONS, HERE, ROOT, RUNS, Frame, hash_of, released_example, state_log

MENUS = ("title", "menu", "options", "level", "paused", "win", "lose")


def new_presses(replay: str, frames: list[Frame]) -> set[tuple[str, str]]:
    """Pairs of a screen and a button that was newly pressed on it."""
    steps = [line.split() for line in replay.splitlines() if line[0].isdigit()]
    held = [set(pad.split("+")) for count, pad, _ in steps for _ in range(int(count))]
    changes = zip(frames, itertools.pairwise(held), strict=False)
    return {(frame["state"], button) for frame, (was, now) in changes for button in now - was}


class StateLogs(unittest.TestCase):
    edition, states = 1, 13

    def setUp(self) -> None:
        lines = (HERE / f"state_logs_{self.edition}.txt").read_text().splitlines()
        self.pinned = {name: digest for digest, name in (line.split(maxsplit=1) for line in lines)}

    def checked_log(self, name: str, options: list[str], replay: str) -> list[Frame]:
        frames = state_log(options, replay, self.edition)
        with self.subTest(name):
            self.assertEqual(hash_of(frames), self.pinned.pop(name))
        return frames

    def test_a_sample_is_unchanged(self) -> None:
        # The step is odd, as the runs take turns at four rates of pressing buttons.
        for run in itertools.islice(RUNS[self.edition](), 0, None, 11):
            self.checked_log(*run)

    def test_all_are_unchanged(self) -> None:
        presses, states = set(), set()
        for name, options, replay in RUNS[self.edition]():
            frames = self.checked_log(name, options, replay)
            states |= {frame["state"] for frame in frames}
            if name.startswith("random replay"):
                presses |= new_presses(replay, frames)
        self.assertEqual(self.pinned, {})
        self.assertEqual(set(itertools.product(MENUS, BUTTONS)) - presses, set())
        self.assertEqual(len(states), self.states)


class SecondEditionLogs(StateLogs):
    edition, states = 2, 14


class ThirdEditionLogs(StateLogs):
    edition, states = 3, 16


class Examples(unittest.TestCase):
    """The example replays as they were released."""

    def assert_ends(self, name: str, **expected: object) -> Frame:
        end = state_log([], released_example(name))[-1]
        self.assertEqual({field: end[field] for field in expected}, expected)
        return end

    def test_ten_levels_ends_as_it_always_did(self) -> None:
        end = self.assert_ends("ten-levels", state="win", level=10, clock=32096, score=13201)
        self.assertEqual(end["players"][0]["lives"], 2)
        self.assertEqual(end["best"]["progression"], 13201)

    def test_two_players_ends_as_it_always_did(self) -> None:
        end = self.assert_ends("two-players", state="win", clock=571, score=1250)
        self.assertTrue(end["players"][1]["escaped"])

    def test_lasso_ends_as_it_always_did(self) -> None:
        end = self.assert_ends("lasso", state="win", level=10, clock=15524, score=16536)
        self.assertEqual(end["players"][0]["lives"], 5)

    def test_the_third_editions_lasso_ends_as_it_always_did(self) -> None:
        end = self.assert_ends("lasso-3", state="win", level=10, clock=14647, score=17351)
        self.assertEqual(end["players"][0]["lives"], 5)


class SaveFile(unittest.TestCase):
    """Commit e8293c7 wrote it while playing its examples: two-players, then ten-levels."""

    sample, edition = "scores.flash.gz", 1
    bests: ClassVar = {"progression": 13201, "single": 1250}

    def setUp(self) -> None:
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory()), "scores.flash")
        self.released = gzip.decompress((HERE / self.sample).read_bytes())
        self.file.write_bytes(self.released)

    def bests_after(self, replay: str) -> object:
        return state_log(["--save", str(self.file)], replay, self.edition)[-1]["best"]

    def test_opens_with_its_scores_and_is_left_alone(self) -> None:
        self.assertEqual(self.bests_after("30 -"), self.bests)
        self.assertEqual(self.file.read_bytes(), self.released)

    def test_takes_a_new_best_and_keeps_the_others(self) -> None:
        self.bests_after((HERE / "won.replay").read_text())
        self.assertEqual(self.bests_after("1 -"), self.bests | {"single": 1788})

    def test_takes_a_lasso_score_and_keeps_the_others(self) -> None:
        command = [os.environ["MAZERUNNER"], "--no-video", "--save", str(self.file)]
        subprocess.run([*command, "--replay", ROOT / "examples/lasso.replay"], check=True)
        line = subprocess.check_output([*command, "--frames", "1", "--state-log", "-"])
        best = json.loads(line)["best"]
        self.assertGreater(best.pop("lasso"), 0)
        self.assertEqual(best, {mode: self.bests[mode] for mode in ("progression", "single")})


class SaveFileWithLasso(SaveFile):
    """Commit b396af5 added a version 2 record to the file above, while playing its Lasso."""

    sample, edition = "scores-with-lasso.flash.gz", 2
    bests: ClassVar = {"progression": 13201, "single": 1250, "lasso": 16536}


class SaveFileOfThirdEdition(SaveFile):
    """Commit 23607ab wrote it while playing its examples: two-players, lasso, then ten-levels."""

    sample, edition = "scores-3.flash.gz", 3
    bests: ClassVar = {"progression": 13201, "single": 1508, "lasso": 17351}


class TopModule(unittest.TestCase):
    def test_has_its_ports_and_their_types(self) -> None:
        lint = [os.environ["VERILATOR"], "--lint-only", "--top-module", "released_user"]
        subprocess.run([*lint, "-F", ROOT / "rtl/sources.f", HERE / "released_user.sv"], check=True)


def tests_of_the_program(loader: unittest.TestLoader) -> unittest.TestSuite:
    """Each pinned log once, the examples and the save files: for testbench/cross/."""
    editions = (StateLogs, SecondEditionLogs, ThirdEditionLogs)
    others = (Examples, SaveFile, SaveFileWithLasso, SaveFileOfThirdEdition)
    logs = [edition("test_all_are_unchanged") for edition in editions]
    return unittest.TestSuite([*logs, *map(loader.loadTestsFromTestCase, others)])
