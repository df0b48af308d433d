"""What brings a player back: the offers after a game, the maze of the day, the demonstration."""

from controllers_test import GAMEPADS, PUSH, START
from page import PATIENCE_MS, PHONE, PageTest

from benchmark.scenes import way_to
from web.browser import URL

CHALLENGE = "#mode=lasso&code=1A2B&edition=3&score=4200"
RIGHT = 15  # on a controller
SEND = "navigator.share = async (data) => { seen.sent = data; };"
# Only a game has anything in the picture's top twenty-four lines.
SHOWS_STATUS_BAR = """() => {
  const canvas = document.getElementById("picture");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 20);
  return data.some((byte, i) => i % 4 !== 3 && byte > 0);
}"""
HOLD_FOR = """async ([buttons, frames]) => {
  await call("hold", buttons, "-");
  for (let i = 0; i < frames; i++) await call("runFrame", false);
}"""
SLOW_WORKER = """
const loaded = new Promise((resolve) => { window.finishLoading = resolve; });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
  loaded.then(() => post.apply(this, message));
};
"""


def on_day(time: str) -> str:
    return f"Date.now = () => Date.parse('{time}');"


class AgainTest(PageTest):
    def fast_forward_to(self, condition: str) -> None:
        self.page.keyboard.down("F7")
        self.until(condition)
        self.page.keyboard.up("F7")

    def leave_the_lesson(self) -> None:
        self.until_state("level")
        self.fast_forward_to("seen.status.frames > 90")  # until the link has typed its code
        self.page.keyboard.press("Enter")

    def lose(self) -> None:
        """A player who stands still is eaten three times."""
        self.fast_forward_to("seen.status.state === 'lose'")
        self.wait_frames(40)

    def assert_plays(self, code: str) -> None:
        self.until("['generate', 'ready', 'play'].includes(seen.status.state)")
        game = self.game()
        self.assertEqual((game["code"], game["level"], game["score"]), (code, 1, 0))


class GameOver(AgainTest):
    def test_keys_and_a_controller_go_again_in_a_challenge_and_pass_it_on(self) -> None:
        page = self.open(CHALLENGE, GAMEPADS + "make(0);")
        self.leave_the_lesson()
        self.assertFalse(page.is_visible("#try-again"))
        self.lose()
        for key in ("ArrowRight", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        page.locator("#sharing").wait_for()
        self.assertTrue(page.input_value("#challenge-link").endswith("code=1A2B&edition=3"))
        page.keyboard.press("Escape")
        self.wait_frames(5)
        self.assertEqual(self.status()["state"], "lose")

        page.keyboard.press("Space")
        self.assert_plays("1A2B")
        self.lose()
        for button in (RIGHT, START):
            held = page.evaluate(PUSH, [0, "buttons", button, {"pressed": True}, PATIENCE_MS])
            self.assertEqual(held, [])
        self.assert_plays("1A2B")
        self.assertEqual(page.text_content("#status"), "Score to beat: 4200")

    def test_a_finger_sends_a_challenge_and_tries_a_drawn_maze_again(self) -> None:
        page = self.open("#mode=lasso&edition=3", SEND, **PHONE)
        self.leave_the_lesson()
        self.lose()
        code = self.game()["code"]
        picture, offers = (page.locator(each).bounding_box() for each in ("#picture", "#offers"))
        self.assertGreaterEqual(offers["y"], picture["y"] + picture["height"])
        page.tap("#challenge")
        page.tap("#challenge-send")
        self.assertIn(f"#mode=lasso&code={code}&edition=3", page.evaluate("seen.sent.url"))
        page.tap("#sharing .close")
        page.tap("#try-again")
        self.assert_plays(code)


class Daily(AgainTest):
    def fetch_a_key(self) -> None:
        """The help stops the game, which is then run from here, so that no timing matters."""
        self.fast_forward_to("seen.status.frames > 90")
        self.page.click("#do-help")
        self.page.evaluate(HOLD_FOR, ["Start", 180])
        for _ in range(100):
            game = self.game()
            if game["score"] > 0:
                break
            self.page.evaluate(HOLD_FOR, [way_to(game["keys"], game), 6])
        self.assertGreater(self.game()["score"], 0)
        self.page.keyboard.press("Escape")

    def test_a_day_has_one_maze_in_every_time_zone_and_the_next_has_another(self) -> None:
        for zone, time, code in (
            ("Pacific/Auckland", "2027-03-01T23:59Z", "C896"),
            ("America/Los_Angeles", "2027-03-01T00:00Z", "C896"),
            ("America/Los_Angeles", "2027-03-02T00:00Z", "94F3"),
        ):
            self.context = None
            with self.subTest(time), self.open("", on_day(time), timezone_id=zone, **PHONE) as page:
                page.tap("#daily")
                self.leave_the_lesson()
                self.assert_plays(code)
                self.assertEqual(page.text_content("#status"), f"Maze of the day, {time[:10]}")

    def test_the_days_best_is_kept_for_that_day_and_the_menu_has_every_score(self) -> None:
        page = self.open("#daily", on_day("2027-03-01T12:00Z"))
        page.evaluate("localStorage['mazerunner.daily'] = '2027-02-28 9000'")
        self.fetch_a_key()
        self.lose()
        score = str(self.status()["score"])
        self.assertEqual(page.text_content("#status"), f"Maze of the day: your best is {score}")
        page.reload()
        self.until("seen.status")
        page.click("#do-menu")
        shown = page.locator("#best-scores td").all_text_contents()
        self.assertEqual(shown, [score, "none yet", "none yet", score])


class Idle(AgainTest):
    def test_a_demonstration_shows_lasso_and_leaves_the_run_and_the_scores_alone(self) -> None:
        page = self.open(**PHONE)
        self.fast_forward_to("seen.status.demonstration")
        self.until("document.getElementById('status').textContent.includes('Demonstration')")
        self.until(f"({SHOWS_STATUS_BAR})()")
        log = self.native("--no-video", replay=self.recording())
        self.assertEqual({each["state"] for each in log}, {"title"})
        self.assertEqual(page.evaluate("localStorage.length"), 0)
        page.tap("#picture")
        self.until("seen.status.state === 'menu' && !seen.status.demonstration")
        self.assertFalse(page.evaluate(SHOWS_STATUS_BAR))

    def test_it_says_that_it_is_loading_until_there_is_a_picture(self) -> None:
        page = self.browser.new_page(**PHONE)
        self.addCleanup(page.close)
        page.add_init_script(SLOW_WORKER)
        page.goto(URL)
        self.assertIn("Loading", page.inner_text("#screen"))
        page.evaluate("finishLoading()")
        page.locator("#picture[aria-label$=title]").wait_for(timeout=PATIENCE_MS)
        self.assertNotIn("Loading", page.inner_text("#screen"))
