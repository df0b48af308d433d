"""Holds sim/ and rtl/ to the rules of folders.py, and shows that a breach of each is caught."""

import unittest
from pathlib import Path

from folders import MAY_INCLUDE, cycle_in, rtl_dependencies, wrong_includes

ROOT = Path(__file__).resolve().parents[3]


def read(folder: str, pattern: str) -> dict[str, str]:
    top = ROOT / folder
    return {path.relative_to(top).as_posix(): path.read_text() for path in top.rglob(pattern)}


SIM, RTL = read("sim", "*.[ch]pp"), read("rtl", "*.sv")


class Harness(unittest.TestCase):
    def test_each_folder_includes_only_what_it_may(self) -> None:
        self.assertEqual(list(wrong_includes(SIM)), [])

    def test_the_folders_form_no_cycle(self) -> None:
        self.assertEqual(cycle_in(MAY_INCLUDE), [])

    def test_a_wrong_include_is_caught(self) -> None:
        for folder, header in (
            ("session", "<SDL.h>"),
            ("formats", "<unistd.h>"),
            ("model", "<sys/stat.h>"),
            ("devices", "<thread>"),
            ("session", "<verilated.h>"),
            ("formats", '"session/playable.hpp"'),
            ("desktop/run", "<SDL.h>"),
            ("desktop/run", "<unistd.h>"),
            ("desktop/system", "<windows.h>"),
            ("desktop/window", '"desktop/system/windows/win32.hpp"'),
            ("desktop/run", '"desktop/window/sdl.hpp"'),
            ("desktop/run", '"../window/sdl.hpp"'),
            ("unlisted", "<vector>"),
        ):
            with self.subTest(folder=folder, header=header):
                added = {f"{folder}/new.cpp": f"#include {header}"}
                self.assertIn(f"sim/{folder}", "".join(wrong_includes(SIM | added)))


class Core(unittest.TestCase):
    def test_the_folders_form_no_cycle(self) -> None:
        self.assertEqual(cycle_in(rtl_dependencies(RTL)), [])

    def test_a_cycle_is_caught(self) -> None:
        for use in ("import game_pkg::*;", "game u_game (.*);", "game #(.N(1)) u_game (.*);"):
            with self.subTest(use):
                added = {"maze/added.sv": f"module added; {use} endmodule"}
                self.assertIn("maze", cycle_in(rtl_dependencies(RTL | added)))
