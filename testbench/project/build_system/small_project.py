"""A checkout with the real scripts and CMake modules around a program that builds in a moment."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

HEADER = """
cmake_minimum_required(VERSION 3.22)
project(Small VERSION 1.0 LANGUAGES CXX)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
"""


class SmallProject(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name).resolve()
        self.project = self.scratch / "a checkout"
        for folder in ("scripts", "cmake"):
            shutil.copytree(ROOT / folder, self.project / folder)
        for file in ("run", "CMakePresets.json", ".gitattributes"):
            shutil.copy(ROOT / file, self.project)
        (self.project / "run").chmod(0o755)
        self.write("CMakeLists.txt", HEADER + "add_executable(mazerunner main.cpp)\n")
        self.write_program("first")

    def write(self, name: str, text: str) -> None:
        (self.project / name).parent.mkdir(parents=True, exist_ok=True)
        (self.project / name).write_text(text)

    def write_program(self, word: str) -> None:
        self.write("main.cpp", f'#include <stdio.h>\nint main() {{ puts("says {word}"); }}\n')

    def shell(self, commands: str, succeeds: bool = True) -> str:
        """Runs in the project's folder, and gives both streams."""
        done = subprocess.run(
            ["bash", "-ec", commands],
            cwd=self.project,
            env={name: text for name, text in os.environ.items() if "MAZERUNNER" not in name},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode == 0, succeeds, done.stdout)
        return done.stdout
