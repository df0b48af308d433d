"""The tools that judge the benches must not flatter them."""

import contextlib
import io
import itertools
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from strength.coverage import Point, read_points, verdict
from strength.explanations import FILE, read_explanations
from strength.search import culprits

ROOT = Path(__file__).resolve().parents[3]


class Search(unittest.TestCase):
    def test_finds_exactly_the_guilty(self) -> None:
        for flags in itertools.product([False, True], repeat=7):
            suspects = list(enumerate(flags))
            found = culprits(suspects, lambda group: any(guilty for _, guilty in group))
            self.assertEqual(found, [(index, True) for index, guilty in suspects if guilty])

    def test_convicts_nobody_for_failing_in_company(self) -> None:
        self.assertEqual(culprits(range(8), lambda group: len(group) > 1), [])

    def test_clears_the_innocent_in_one_run(self) -> None:
        fails = mock.Mock(return_value=False)
        self.assertEqual(culprits(range(100), fails), [])
        fails.assert_called_once()


def record(file: str, instance: str, count: int) -> str:
    fields = {"f": file, "l": "7", "n": "3", "o": "if", "S": "7,9-10", "h": instance}
    return "C '" + "".join(f"\1{key}\2{value}" for key, value in fields.items()) + f"' {count}"


class Coverage(unittest.TestCase):
    def test_instances_are_merged_and_only_rtl_counts(self) -> None:
        records = [record("/p/rtl/a.sv", "one", 2), record("/p/rtl/a.sv", "two", 0)]
        records += [record("/p/rtl/b.sv", "one", 0), record("/p/testbench/c.sv", "one", 0)]
        points = read_points(records, Path("/p"))
        self.assertEqual({p.file.name: hit for p, hit in points.items()}, {"a.sv": 1, "b.sv": 0})
        self.assertEqual({number for _, number in min(points).lines()}, {7, 9, 10})

    def fault_with(self, gaps: int, explained: bool) -> str | None:
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
            file = Path(folder, "a.sv")
            file.write_text("x  = 1;  // why\n" * 100)
            reached = {Point(file, line, 1, "if", ""): line > gaps for line in range(1, 101)}
            return verdict(reached, {(str(file), "x = 1;")} if explained else set())

    def test_an_explained_gap_passes(self) -> None:
        self.assertIsNone(self.fault_with(gaps=2, explained=True))

    def test_an_unexplained_gap_fails(self) -> None:
        self.assertIn("unexplained", str(self.fault_with(gaps=1, explained=False)))

    def test_too_many_gaps_fail_though_explained(self) -> None:
        self.assertIn("fewer than 98%", str(self.fault_with(gaps=3, explained=True)))

    def test_no_data_fails(self) -> None:
        self.assertIsNotNone(verdict({}, set()))


class ExplanationsFile(unittest.TestCase):
    def test_each_explained_gap_is_still_in_the_rtl(self) -> None:
        for file, line in read_explanations(ROOT / FILE).gaps:
            text = " ".join((ROOT / file).read_text().split())
            self.assertTrue(line == "any" or line in text, f"{file} has no `{line}`")
