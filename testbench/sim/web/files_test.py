"""Best scores, links and files, good and bad."""

import base64
import gzip
import re

from page import SMALL_PUZZLE, PageTest

from web.bundle import ROOT

SHORT_GAME = "#mode=single&monsters=0&keys=1&size=small&pace=quick&code=0027"
RELEASED_SAVE = gzip.decompress((ROOT / "testbench/system/released/scores.flash.gz").read_bytes())
MARKUP = "<img/src=x/onerror=seen.sounds=99>"
FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
  }
}"""


def run_link(replay):
    return "#run=" + base64.urlsafe_b64encode(gzip.compress(replay, mtime=0)).decode().rstrip("=")


class Scores(PageTest):
    def best_in(self, save):
        return self.native("--no-video", "--save", save, replay="1 -\n")[0]["best"]

    def test_a_best_score_survives_a_reload_and_exports_as_the_desktops_file(self):
        page = self.open(SHORT_GAME + "&score=100")
        self.walk_to_the_win(lambda direction: page.keyboard.press(f"Arrow{direction}"))
        best = {"progression": 0, "single": self.game()["score"], "lasso": 0}
        self.assertGreater(best["single"], 0)
        self.until("seen.status.best.single > 0")
        self.assertEqual(page.text_content("#status"), "You have beaten 100")
        page.reload()
        self.until("seen.status")
        self.assertEqual(self.status()["best"], best)
        self.assertEqual(self.best_in(self.download("export-scores")), best)

    def test_two_tabs_keep_each_others_scores(self):
        first = self.open_with_score("single", 1)
        second = self.open()
        second.evaluate("localStorage['mazerunner.best.lasso.4200'] = ''")
        self.choose_file("import-scores", "scores.flash", RELEASED_SAVE)
        self.assertIn("better score", self.notice())
        second.keyboard.press("Escape")
        best = self.best_in(self.folder / "scores.flash") | {"lasso": 4200}
        self.assertGreater(min(best.values()), 1)
        for self.page in (first, second):
            self.until(" && ".join(f"seen.status.best.{mode} === {best[mode]}" for mode in best))
        self.assertCountEqual(
            second.evaluate("Object.keys(localStorage)"),
            [f"mazerunner.best.{mode}.{score}" for mode, score in best.items()],
        )

    def test_a_save_file_is_known_by_its_contents_whatever_its_name(self):
        self.open()
        for name in ("SCORES.FLASH", "scores.flash.1.part"):
            self.drop(name, RELEASED_SAVE)
            self.assertIn("better score", self.notice())
        self.choose_file("open-replay", "scores", RELEASED_SAVE)
        self.assertIn("better score", self.notice())
        self.drop("EMPTY.FLASH", b"")
        self.assertIn("it is no save file", self.notice())

    def test_an_import_into_full_storage_says_so_and_can_be_repeated(self):
        page = self.open_with_score("lasso", 4200)
        page.evaluate(FILL_STORAGE)
        self.choose_file("import-scores", "scores.flash", RELEASED_SAVE)
        self.assertIn("storage is full", self.notice())
        best = self.best_in(self.folder / "scores.flash") | {"lasso": 4200}
        self.assertEqual(self.best_in(self.download("export-scores")), best)

        page.evaluate("localStorage.removeItem('filler')")
        self.choose_file("import-scores", "scores.flash", RELEASED_SAVE)
        self.assertIn(f"one maze {best['single']}, Lasso 4200", self.notice())
        self.assertCountEqual(
            page.evaluate("Object.keys(localStorage)"),
            [f"mazerunner.best.{mode}.{score}" for mode, score in best.items()],
        )

    def test_a_watched_run_sets_none(self):
        page = self.open(run_link((ROOT / "examples/two-players.replay").read_bytes()))
        page.keyboard.down("F7")
        self.until_state("win")
        self.assertEqual(page.evaluate("localStorage.length"), 0)


class Links(PageTest):
    def shared(self, action):
        self.menu(action)
        self.assertIn("link", self.notice())
        return "#" + self.page.input_value("#link").split("#")[1]

    def test_a_challenge_leads_to_the_same_maze(self):
        keyboard = self.open().keyboard
        for key in ("Enter", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Enter"):
            keyboard.press(key)
            self.wait_frames(3)
        self.until_state("play")
        mine = self.game()
        self.open(self.shared("share-maze"))
        self.until_state("play")
        theirs = self.game()
        self.assertEqual(len(theirs["players"]), 2)
        for field in ("mode", "code", "walls", "keys"):
            self.assertEqual(theirs[field], mine[field])

    def test_one_may_be_in_capitals_or_escaped(self):
        self.open("#Mode%3DLasso%26code=beef")
        self.until_state("play")
        self.assertEqual((self.game()["mode"], self.game()["code"]), ("lasso", "BEEF"))

    def test_watch_this_reproduces_the_run(self):
        keyboard = self.open(SMALL_PUZZLE).keyboard
        self.until_state("play")
        for key in ("ArrowUp", "ArrowRight", "c"):
            keyboard.press(key)
            self.wait_frames(12)
        link = self.shared("share-run")
        mine = self.native("--no-video", replay=self.download("save-replay").read_text())
        self.assertIn("solve", [each["state"] for each in mine])
        self.open(link)
        self.until(f"seen.status.frames >= {len(mine)}")
        self.assertEqual(self.native("--no-video", replay=self.recording())[: len(mine)], mine)


class BadInput(PageTest):
    def setUp(self):
        super().setUp()
        self.open_with_score("lasso", 4200, SMALL_PUZZLE)
        self.until_state("play")

    def assert_nothing_is_lost(self):
        self.assertEqual((self.game()["code"], self.game()["state"]), ("002A", "play"))
        self.assertEqual(self.status()["best"]["lasso"], 4200)
        self.assertEqual(self.page.locator("img").count(), 0)

    def test_links(self):
        good = run_link(b"60 -\n" * 50)
        for link, cause in {
            good[:-6]: "it is damaged or cut short",
            good[:20] + "AAAA" + good[24:]: "it is damaged or cut short",
            "#mode=läufer": "not 'läufer'",
            "#mode=lasso%2": "it is damaged or cut short",
            "#run=!": "it is damaged or cut short",
            "#run=" + "A" * 100_001: "it has more than 100,000 characters",
            run_link(b"\n" * 50_000_000): "its replay is larger than 16 MB",
            run_link(b""): "the replay has no frames",
            run_link(f"1 {MARKUP}".encode()): "<img/src=x",
            "#mode=single&size=huge": "size huge needs mode puzzle",
            "#" + MARKUP: "there is no setting",
        }.items():
            with self.subTest(cause):
                self.page.evaluate("(link) => { location.hash = link; }", link)
                self.assertRegex(
                    self.notice(), f"^This link cannot be opened: .*{re.escape(cause)}"
                )
        self.assert_nothing_is_lost()

    def test_files(self):
        for action, contents, cause in (
            ("open-replay", b"1 -\n2 Jump\n", ":2: "),
            ("open-replay", bytes(range(256)), "a zero byte"),
            ("open-replay", b"1 -\n" * 4_000_001, "larger than 16 MB"),
            ("import-scores", b"", "it lacks the header"),
            ("import-scores", RELEASED_SAVE[:-1], "but it is not 131088 bytes long"),
            ("import-scores", RELEASED_SAVE[:16] + b"\xff" * 2**17, "it holds no scores"),
        ):
            with self.subTest(cause):
                self.choose_file(action, "<img>", contents)
                self.assertRegex(self.notice(), f"^<img> cannot be opened: .*{re.escape(cause)}")
        self.assert_nothing_is_lost()
