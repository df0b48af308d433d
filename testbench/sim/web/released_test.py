"""What the released pages gave their users, which every later page must open whole.

Those pages themselves wrote the samples in testbench/system/released. They are never made again.
"""

import gzip
import json

from page import PageTest

from web.bundle import ROOT

SAMPLES = json.loads((ROOT / "testbench/system/released/page.json").read_text())
EXPORT = gzip.decompress((ROOT / "testbench/system/released/page-scores.flash.gz").read_bytes())
BEST = {"progression": 12345, "single": 870, "lasso": 4200}


class Released(PageTest):
    def test_each_link_gives_the_same_game(self):
        for sample in SAMPLES["links"]:
            with self.subTest(sample["link"]), self.open(sample["link"]) as page:
                if sample.get("card"):  # a link to Lasso that names its edition waits at the lesson
                    self.wait_frames(120)
                    page.keyboard.press("Enter")
                self.until("seen.status.state === 'play' && !seen.status.replayFrames")
                if sample["status"] is not None:
                    self.assertEqual(page.text_content("#status"), sample["status"])
                # Nothing more is pressed, so the game goes on as the sample's did.
                log = self.native("--no-video", replay=f"{self.recording()}600 -\n")
                game = next(each for each in log if each["clock"] == sample["game"]["clock"])
                self.assertEqual({field: game[field] for field in sample["game"]}, sample["game"])

    def test_its_stored_scores_show_and_stay(self):
        page = self.open()
        page.evaluate("(items) => { Object.assign(localStorage, items); }", SAMPLES["localStorage"])
        page.reload()
        self.until("seen.status?.best.lasso")
        self.assertEqual(self.status()["best"], BEST)
        stored = page.evaluate("({ ...localStorage })")
        self.assertLessEqual(SAMPLES["localStorage"].items(), stored.items())

    def test_its_exported_scores_import(self):
        self.open()
        self.choose_file("import-scores", "scores.flash", EXPORT)
        self.notice()
        self.page.reload()
        self.until("seen.status?.best.lasso")
        self.assertEqual(self.status()["best"], BEST)
