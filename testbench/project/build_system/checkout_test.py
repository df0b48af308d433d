"""./run in checkouts as people have them, and with build folders that have gone stale."""

import shutil
import unittest

from small_project import HEADER, SmallProject

VERILATING_PROJECT = """
find_package(Verilator MODULE REQUIRED)
include(VerilatorStep)
add_verilator_step(top COMMENT Verilating SOURCES "${PROJECT_SOURCE_DIR}/top.sv"
                   ARGUMENTS --lint-only)
add_executable(mazerunner main.cpp)
add_dependencies(mazerunner top)
"""


class StaleBuildFolder(SmallProject):
    def test_a_copy_builds_its_own_sources_and_keeps_the_users_files(self) -> None:
        self.shell("./run build; echo mine >build/notes; cp -a . ../copy")
        original, self.project = self.project, self.scratch / "copy"
        self.write_program("second")
        self.assertIn("says second\nmine\n", self.shell("./run play; cat build/notes"))
        self.assertIn("no work to do", self.shell("./run build"))

        shutil.rmtree(self.project)
        self.project = original.rename(self.scratch / "renamed")
        self.assertIn("says first", self.shell("./run play"))

    def test_a_half_made_or_copied_venv_is_made_again(self) -> None:
        need = "bash -c 'source scripts/setup.sh; need_python_tools none'; build/venv/bin/pip -V"
        self.write("scripts/requirements/none.txt", "\n")
        self.write("build/venv/none.txt", "\n")
        self.write("build/venv/bin/pip", "")
        self.assertIn("a checkout/build/venv/lib", self.shell(need))
        self.assertNotIn("installing", self.shell(need))
        self.shell("cp -a . ../copy")
        self.project = self.scratch / "copy"
        self.assertIn("copy/build/venv/lib", self.shell(need))


class ChangedVerilator(SmallProject):
    """A script stands for a Verilator that the user installed. It adds a word to the version."""

    def setUp(self) -> None:
        super().setUp()
        self.write("CMakeLists.txt", HEADER + VERILATING_PROJECT)
        self.write("top.sv", "module top; endmodule\n")
        self.install("old")
        self.shell('PATH="$PWD/own:$PATH" cmake --preset play -DMY_SETTING=kept; ./run build')

    def install(self, word: str) -> None:
        real = shutil.which("verilator")
        script = f'#!/bin/sh\n[ "$1" != --version ] || printf "{word} "\nexec "{real}" "$@"\n'
        self.write("own/verilator", script)
        self.shell("chmod +x own/verilator; touch -d 2001-01-01 own/verilator")  # as a package does

    def assert_builds_again_once(self) -> None:
        self.assertRegex(self.shell("./run play"), "(?s)configuring again.*Verilating.*says first")
        self.assertNotRegex(self.shell("./run play"), "configuring again|Verilating")
        self.assertIn("=kept", self.shell("grep MY_SETTING build/CMakeCache.txt"))

    def test_one_that_was_removed_gives_way_to_the_one_on_path(self) -> None:
        self.shell("rm own/verilator")
        self.assert_builds_again_once()

    def test_one_that_was_replaced_builds_all_again_though_its_date_is_old(self) -> None:
        self.install("new")
        self.assert_builds_again_once()


class Checkouts(SmallProject):
    @unittest.skipUnless(shutil.which("git"), "needs git")
    def test_a_clone_with_autocrlf_starts(self) -> None:
        output = self.shell("""
            unset "${!GIT_@}"; export GIT_CONFIG_GLOBAL=/dev/null
            git init -q; git add .; git -c user.name=A -c user.email=a@example.org commit -qm First
            git clone -q -c core.autocrlf=true . ../clone; ../clone/run help""")
        self.assertIn("Usage: ./run", output)

    def test_run_starts_through_a_link_with_cdpath_and_from_a_zip_file(self) -> None:
        self.assertIn(
            "says first", self.shell('ln -s "$PWD/run" ../link; cd /; "$OLDPWD/../link" play')
        )
        self.assertIn("says first", self.shell("cd ..; CDPATH=. 'a checkout/run' play"))
        self.assertIn("says first", self.shell("chmod -x run; sh run help; ./run play"))

    def test_a_wrong_verilator_variable_is_named(self) -> None:
        self.write(
            "CMakeLists.txt",
            HEADER + "find_package(Verilator MODULE REQUIRED)\n"
            "add_executable(mazerunner main.cpp)\n",
        )
        for setting in ("VERILATOR_ROOT=/usr", "VERILATOR_ROOT=/none", "VERILATOR_BIN=none"):
            self.assertIn(setting, self.shell(f"{setting} ./run play", succeeds=False))
