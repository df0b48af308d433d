"""`cmake --install` with the real rules and the real manual."""

import os
import re
import shutil
import unittest

from small_project import HEADER, ROOT, SmallProject

PROJECT = """
add_executable(mazerunner main.cpp)
add_executable(mazerunner_traced main.cpp)
set_target_properties(mazerunner_traced PROPERTIES OUTPUT_NAME mazerunner
                      RUNTIME_OUTPUT_DIRECTORY traced)
add_subdirectory(packaging)
"""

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

    def test_the_program_is_current_and_every_link_in_the_manual_leads_to_a_file(self) -> None:
        self.shell("chmod -x examples/bot.py; ./run build")
        self.write_program("second")
        output = self.shell("""DESTDIR="$PWD/../stage" cmake --install build --prefix /usr
                               ../stage/usr/bin/mazerunner""")
        self.assertIn("says second", output)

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

    def test_a_copied_build_folder_does_not_install_the_original(self) -> None:
        self.shell("./run build; cp -a . ../copy")
        output = self.shell("cmake --install ../copy/build --prefix ../usr", succeeds=False)
        self.assertRegex(output, r"\./run\s+build")

    @unittest.skipUnless(os.geteuid() == 0, "needs root, to be two users")
    def test_installing_as_root_leaves_the_owner_able_to_build_and_install(self) -> None:
        owner = "runuser -u nobody --"
        self.shell(f"""chown -R nobody ..; {owner} ./run build
                       cmake --install build --prefix ../system""")
        foreign = self.shell("find build ! -user nobody")
        self.assertEqual(foreign, "build/install_manifest.txt\n")
        self.shell(f"{owner} cmake --install build --prefix ../own")

        output = self.shell(f"chown root build/.ninja_log; {owner} ./run build", succeeds=False)
        self.assertRegex(output, r"\Arun: cannot write .*chown -R nobody .*\n\Z")
