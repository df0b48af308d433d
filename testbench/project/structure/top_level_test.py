"""The project's top level is fixed, and every pin and timing file is in constraints/."""

import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CONSTRAINT_SUFFIXES = {".cst", ".lpf", ".pcf", ".sdc", ".xdc"}


class TopLevel(unittest.TestCase):
    def test_has_its_folders_and_files(self) -> None:
        for folder in ("rtl", "sim", "testbench", "constraints"):
            self.assertTrue(any((ROOT / folder).glob("*")), f"{folder}/ is missing or empty")
        for file in ("CMakeLists.txt", "README.md"):
            self.assertTrue((ROOT / file).is_file(), f"{file} is missing")

    def test_no_constraints_are_kept_with_the_rtl(self) -> None:
        strays = [path for path in (ROOT / "rtl").rglob("*") if path.suffix in CONSTRAINT_SUFFIXES]
        self.assertEqual(strays, [], "these belong in constraints/")

    def test_run_help_lists_each_command_once(self) -> None:
        lines = subprocess.check_output(["bash", ROOT / "run", "help"], text=True).splitlines()
        listed = [line.split()[0] for line in lines if line.startswith("  ")]
        self.assertCountEqual(listed, [path.stem for path in ROOT.glob("scripts/commands/*.sh")])
