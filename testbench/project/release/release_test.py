"""A real release with one board's bitstream, and what its users get. `./run signoff` runs this."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from flow import release
from flow.boards import BOARDS, ROOT
from flow.tools import FlowError

BOARD = BOARDS["icebreaker"]
# Debian 12 and 13 both have these, under these names.
LASTING_PACKAGES = {"libatomic1", "libc6", "libgcc-s1", "libsdl2-2.0-0", "libstdc++6", "zlib1g"}


class Release(unittest.TestCase):
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        scratch = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.folder = Path(scratch, "release")
        release.gather([BOARD], cls.folder)

    def output_of(self, *command: object) -> str:
        return subprocess.check_output(list(map(str, command)), cwd=self.folder, text=True)

    def package(self) -> Path:
        (package,) = self.folder.glob("mazerunner_*.deb")
        return package

    def test_has_every_form_and_their_checksums(self) -> None:
        forms = ["mazerunner.exe", "mazerunner-arm64", "mazerunner.html", "mazerunner.v"]
        forms += [self.package().name, release.file_name(BOARD), "FLASHING.txt"]
        self.assertCountEqual([file.name for file in self.folder.iterdir()], [*forms, "SHA256SUMS"])
        checked = self.output_of("sha256sum", "--check", "SHA256SUMS")
        self.assertCountEqual(re.findall(r"(.*): OK", checked), forms)

    def test_each_program_is_for_its_system(self) -> None:
        self.assertRegex(self.output_of("file", "mazerunner.exe"), r"PE32\+ .*x86-64")
        self.assertRegex(self.output_of("file", "mazerunner-arm64"), "ELF 64-bit .* aarch64")

    def test_the_export_is_of_the_current_edition(self) -> None:
        self.assertIn("edition 3,", (self.folder / "mazerunner.v").read_text()[:100])

    def test_the_package_needs_nothing_that_debian_13_lacks_and_its_program_runs(self) -> None:
        depends = self.output_of("dpkg-deb", "--field", self.package(), "Depends")
        names = {entry.split()[0] for entry in depends.split(",")}
        self.assertIn("libsdl2-2.0-0", names)
        self.assertLessEqual(names, LASTING_PACKAGES)
        unpacked = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.output_of("dpkg-deb", "--extract", self.package(), unpacked)
        self.assertIn("fast engine", self.output_of(unpacked / "usr/bin/mazerunner", "--version"))

    def test_the_readme_names_only_files_that_a_release_has(self) -> None:
        named = set(re.findall(r"`(mazerunner[.-][\w.-]+)`", (ROOT / "README.md").read_text()))
        self.assertIn("mazerunner.exe", named)
        self.assertLessEqual(named, {file.name for file in self.folder.iterdir()})

    def test_a_failure_leaves_the_older_release_whole(self) -> None:
        before = {file.name: file.read_bytes() for file in self.folder.iterdir()}
        failing = mock.patch.object(release, "make_other_forms", side_effect=FlowError("broken"))
        with failing, self.assertRaises(FlowError):
            release.gather([BOARD], self.folder)
        self.assertTrue(before == {file.name: file.read_bytes() for file in self.folder.iterdir()})
