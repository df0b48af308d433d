"""A design that instantiates `mazerunner` and names no edition gets the current one."""

import unittest
from pathlib import Path

import slang_driver
from flow.export import NEWEST_EDITION

SOURCES = Path(__file__).resolve().parents[3] / "rtl/sources.f"


class DefaultEdition(unittest.TestCase):
    def test_the_module_and_the_export_have_the_third(self) -> None:
        driver = slang_driver.parse(f'--top mazerunner -F "{SOURCES}"')
        assert driver
        compilation = driver.createCompilation()
        parameter = compilation.getRoot().lookupName("mazerunner.Edition")
        self.assertEqual((int(parameter.value.value), NEWEST_EDITION), (3, 3))
