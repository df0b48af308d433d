"""What the browser's tests share: the page in Chromium, and the desktop program to compare with."""

import base64
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from benchmark.scenes import way_to
from web.browser import LISTEN, URL, chromium
from web.bundle import ROOT

PATIENCE_MS = 120_000  # no test measures time, so this only ends one that hangs
SMALL_PUZZLE = "#mode=puzzle&size=small&pace=quick&code=002A"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
COUNT_SOUND = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) seen.sounds++;
  start.call(this, when);
};
"""
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(chromium())

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.context = None
        self.faults = []

    def tearDown(self):
        self.assertEqual(self.faults, [])

    def open(self, fragment="", script="", **options):
        """A further call opens another tab of the same browser."""
        if not self.context:
            self.context = self.browser.new_context(**options)
            self.addCleanup(self.context.close)
            self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._check_request)
        self.page.add_init_script(LISTEN + script)
        self.page.goto(URL + fragment)
        self.until("seen.status")
        return self.page

    def open_with_score(self, mode, score, fragment=""):
        # Not in a script of open(): Chromium may give a page that touches localStorage so early
        # a storage of its own, which no other tab sees.
        self.open(fragment).evaluate(f"localStorage['mazerunner.best.{mode}.{score}'] = ''")
        self.page.reload()
        self.until("seen.status")
        return self.page

    def _check_request(self, request):
        if not request.url.startswith((URL, "blob:", "data:")):
            self.faults.append(f"a request for {request.url}")

    def until(self, condition):
        # The page forbids eval(), which Playwright's own waiting needs.
        self.page.evaluate(f"""async () => {{
          const end = performance.now() + {PATIENCE_MS};
          while (!(window.seen && ({condition}))) {{
            if (performance.now() > end) throw new Error(JSON.stringify(window.seen?.status));
            await new Promise((resolve) => setTimeout(resolve, 5));
          }}
        }}""")

    def until_state(self, state):
        self.until(f"seen.status.state === '{state}'")

    def status(self):
        return self.page.evaluate("seen.status")

    def wait_frames(self, frames):
        # The status comes with a picture, so on a busy machine it is behind the game.
        steps = [line.split()[0] for line in self.recording().splitlines() if line[:1].isdigit()]
        self.until(f"seen.status.frames >= {sum(map(int, steps)) + frames}")

    def notice(self):
        self.page.locator("#notice").wait_for()
        text = self.page.locator("#notice-text").text_content()
        self.page.click("#notice-close")
        return text

    def menu(self, action):
        if not self.page.locator("#menu").is_visible():
            self.page.click("#do-menu")
        self.page.click(f"#{action}")

    def download(self, action):
        with self.page.expect_download() as download:
            self.menu(action)
        return Path(download.value.path())

    def choose_file(self, action, name, contents):
        (self.folder / name).write_bytes(contents)
        with self.page.expect_file_chooser() as chooser:
            self.menu(action)
        chooser.value.set_files(self.folder / name)

    def drop(self, name, contents):
        self.page.evaluate(DROP, [name, base64.b64encode(contents).decode()])

    def recording(self):
        return self.page.evaluate("call('recording')")

    def native(self, *options, replay):
        """The state log's lines, each with the walls and the chalk as they last were."""
        command = [ROOT / "build/mazerunner", *options, "--replay", "-", "--state-log", "-"]
        log = subprocess.run(command, input=replay, capture_output=True, text=True, check=True)
        states = [{}]
        for line in log.stdout.splitlines():
            states.append(states[-1] | json.loads(line))
        return states[1:]

    def game(self):
        """How the page's run stands, by its recording."""
        return self.native("--no-video", replay=self.recording())[-1]

    def walk_to_the_win(self, tap):
        """Taps one direction at a time, and looks where that has led."""
        self.until_state("play")
        while (game := self.game())["state"] != "win":
            way = way_to(game["keys"] or [game["exit"]], game)
            self.assertIsNotNone(way, "no way to a goal")
            tap("Up" if way == "-" else way)
            self.wait_frames(11)
        self.until_state("win")
