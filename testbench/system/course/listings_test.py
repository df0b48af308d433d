"""Every listing of SystemVerilog in the course is a run of whole lines of a real file.

That file is the last one that the paragraph before the listing links to. Only the indentation that
all of the lines share may differ.
"""

import re
import unittest
from pathlib import Path
from textwrap import dedent

COURSE = Path(__file__).resolve().parents[3] / "docs/course"
LISTING = re.compile(r"^```(?:system)?verilog\n(.*?)^```$", re.MULTILINE | re.DOTALL)
SOURCE_LINK = re.compile(r"\]\(([^)]+\.sv)\)")


def is_part_of(listing: str, source: str) -> bool:
    wanted, lines = listing.splitlines(), source.splitlines()
    runs = ("\n".join(lines[first : first + len(wanted)]) for first in range(len(lines)))
    return bool(wanted) and any(dedent(run).splitlines() == wanted for run in runs)


class Listings(unittest.TestCase):
    def test_each_is_in_the_file_that_it_is_said_to_be_from(self) -> None:
        for page in sorted(COURSE.glob("*.md")):
            text = page.read_text()
            for listing in LISTING.finditer(text):
                before = text[: listing.start()]
                with self.subTest(page=page.name, line=before.count("\n") + 1):
                    links = SOURCE_LINK.findall(before.rstrip().split("\n\n")[-1])
                    self.assertTrue(links, "the paragraph before it links to no .sv file")
                    source = (COURSE / links[-1]).read_text()
                    self.assertTrue(is_part_of(listing[1], source), f"it is not in {links[-1]}")

    def test_each_chapter_that_builds_the_game_has_some(self) -> None:
        for chapter in range(1, 6):
            [page] = COURSE.glob(f"{chapter}-*.md")
            self.assertTrue(LISTING.search(page.read_text()), f"{page.name} has no listing")
