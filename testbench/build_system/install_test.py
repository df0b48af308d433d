"""`cmake --install` with the real rules and the real manual."""

import os
import re
import shutil
import unittest

from small_project import HEADER, ROOT, SmallProject

PROJECT = "add_executable(mazerunner main.cpp)\nadd_subdirectory(packaging)\n"

LISTING = re.compile(r"```.*?```", re.DOTALL)  # where a C++ lambda would look like a link
LINK = re.compile(r"(?:\]\(|^\[[^]]+\]: +|(?:src|href)=\")([^)#\s\"]+)", re.MULTILINE)


class Install(SmallProject):
    def setUp(self) -> None:
        super().setUp()
        for path in ROOT.iterdir():  # a page may link to anything
            if path.name.startswith(("build", ".")) or (self.project / path.name).exists():
                continue
            (shutil.copytree if path.is_dir() else shutil.copy)(path, self.project / path.name)
        self.write("CMakeLists.txt", HEADER + PROJECT)

    def test_the_program_runs_and_every_link_in_the_manual_leads_to_a_file(self) -> None:
        self.shell("chmod -x examples/bot.py; ./run build")
        output = self.shell("""DESTDIR="$PWD/../stage" cmake --install build --prefix /usr
                               ../stage/usr/bin/mazerunner""")
        self.assertIn("says first", output)

        manual = self.scratch / "stage/usr/share/doc/mazerunner"
        links = [
            page.parent / link
            for page in manual.rglob("*.md")
            for link in LINK.findall(LISTING.sub("", page.read_text()))
            if "://" not in link
        ]
        self.assertIn(manual / "examples/bot.py", links)
        self.assertEqual([link for link in links if not link.exists()], [])
        self.assertTrue(os.access(manual / "examples/bot.py", os.X_OK))

    @unittest.skipUnless(os.geteuid() == 0, "needs root, to be two users")
    def test_a_file_that_sudo_left_in_the_build_is_named_with_its_cure(self) -> None:
        self.shell("mkdir build; chown -R nobody ..; touch build/.ninja_log")
        output = self.shell("runuser -u nobody -- ./run build", succeeds=False)
        self.assertRegex(output, r"\Arun: cannot write .*chown -R nobody .*\n\Z")
