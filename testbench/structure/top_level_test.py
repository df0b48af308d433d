"""The project's top level is fixed, and every pin and timing file is in constraints/."""

import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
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


if __name__ == "__main__":
    unittest.main()
