"""No click, layout or navigation costs a player the keys or the game, and a host loses nothing."""

import json
import random

from page import SMALL_PUZZLE, PageTest

from web.browser import LISTEN, URL

US_POSITIONS = [f"Key{letter}" for letter in "QWERTYUIOPASDFGHJKL"] + ["Semicolon"]
US_POSITIONS += [f"Key{letter}" for letter in "ZXCVBNM"]
PAD_2 = {"KeyW": "Up", "KeyA": "Left", "KeyS": "Down", "KeyD": "Right", "KeyE": "C"}
COLEMAK = dict(zip(US_POSITIONS, "qwfpgjluy;arstdhneiozxcvbkm", strict=True))
RUSSIAN = dict(zip(US_POSITIONS, "йцукенгшщзфывапролджячсмить", strict=True))

# What the page does about a key, as the calls that it makes to its worker.
TRY_KEY = """([code, key]) => {
  window.calls = [];
  const mute = document.getElementById("do-mute");
  const wasMuted = mute.ariaPressed;
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key }));
  if (mute.ariaPressed !== wasMuted) calls.push("mute");
  return calls.filter((call) => !["hold - -", "setSpeed normal"].includes(call));
}"""
LETTERS = {
    "b": "hold B -",
    "c": "hold C -",
    "m": "mute",
    "p": "pauseOrResume",
    "r": "setSpeed backwards",
}
IS_TAKEN = """(init) =>
  !document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }))"""


class Layouts(PageTest):
    def use_layout(self, layout):
        keys = json.dumps([*layout.items()])
        self.page.evaluate(f"navigator.keyboard.getLayoutMap = async () => new Map({keys})")
        # The page notices a switch when a position types something new.
        self.page.evaluate(TRY_KEY, ["Digit1", "&"])
        self.page.evaluate(TRY_KEY, ["Digit1", "1"])

    def label(self, letter):
        return self.page.text_content(f"#help [data-letter={letter}]").lower()

    def test_on_any_layout_each_key_in_the_help_does_what_it_says(self):
        self.open()
        chance = random.Random(1)
        letters = list(COLEMAK.values())
        shuffled = [chance.sample(letters, len(letters)) for _ in range(12)]
        for layout in COLEMAK, RUSSIAN, *(dict(zip(COLEMAK, s, strict=True)) for s in shuffled):
            with self.subTest("".join(layout.values())):
                self.use_layout(layout)
                position_of = {key: code for code, key in layout.items()}
                for letter, call in LETTERS.items():
                    key = self.label(letter)
                    self.assertEqual(self.page.evaluate(TRY_KEY, [position_of[key], key]), [call])
                for code, button in PAD_2.items():
                    key = self.page.text_content(f"[data-position={code}]").lower()
                    self.assertEqual(key, layout[code])
                    self.assertEqual(self.page.evaluate(TRY_KEY, [code, key]), [f"hold - {button}"])

    def test_a_browser_that_does_not_tell_learns_colemak_from_the_presses(self):
        page = self.open(script="delete Navigator.prototype.keyboard;")
        self.assertEqual(page.evaluate(TRY_KEY, ["KeyS", "r"]), ["hold - Down"])
        self.assertEqual(self.label("r"), "the us r")
        self.assertEqual(page.evaluate(TRY_KEY, ["KeyR", "p"]), [LETTERS["r"]])
        self.assertEqual(page.evaluate(TRY_KEY, ["KeyP", ";"]), [LETTERS["p"]])
        self.assertEqual((self.label("r"), self.label("p")), ("p", ";"))


class Focus(PageTest):
    def test_after_a_click_on_any_control_the_keys_are_the_games(self):
        page = self.open()
        page.keyboard.press("F2")
        for control in ("#span", "#step-pixel", "#do-mute", "#do-inside .wide"):
            with self.subTest(control):
                page.click(control)
                if control == "#span":
                    page.keyboard.press("Escape")  # closes its list, with nothing chosen
                    page.locator(control).focus()
                for key, button in (("Enter", "Start"), ("ArrowDown", "Down")):
                    self.assertIn(f"hold {button} -", self.calls_for(key))

    def test_an_arrow_takes_the_keys_back_from_a_button_that_tab_reached(self):
        self.open().keyboard.press("Shift+Tab")
        self.assertEqual(self.page.evaluate("document.activeElement.tagName"), "BUTTON")
        self.assertIn("hold Down -", self.calls_for("ArrowDown"))
        self.assertIn("hold Start -", self.calls_for("Enter"))

    def calls_for(self, key):
        self.page.evaluate("window.calls = []")
        self.page.keyboard.press(key)
        return self.page.evaluate("calls")

    def test_the_browsers_shortcuts_are_left_alone(self):
        page = self.open()
        self.assertFalse(page.evaluate(IS_TAKEN, {"key": "F5"}))
        self.assertTrue(page.evaluate(IS_TAKEN, {"key": "F2"}))
        for key, modifier in (
            ("F5", "shiftKey"),
            ("F5", "ctrlKey"),
            ("Escape", "shiftKey"),
            ("r", "ctrlKey"),
            ("r", "metaKey"),
            ("ArrowLeft", "altKey"),
            ("F11", "none"),
            ("F12", "none"),
        ):
            self.assertFalse(page.evaluate(IS_TAKEN, {"key": key, modifier: True}), (key, modifier))


class Navigation(PageTest):
    def test_back_from_a_refused_link_keeps_the_game(self):
        page = self.open(SMALL_PUZZLE)
        self.until_state("play")
        page.keyboard.press("Enter")
        self.until_state("paused")
        page.evaluate("location.hash = 'mode=chess'")
        page.locator("#notice").wait_for()
        page.go_back()
        page.locator("#notice").wait_for(state="hidden")
        self.assertEqual(self.game()["state"], "paused")

        self.menu("new-game")
        self.until_state("title")
        self.until("!location.hash")  # the title may show before the address is cleared
        self.assertEqual(page.evaluate("location.href"), URL)
        page.evaluate(f"location.hash = '{SMALL_PUZZLE}'")
        self.until_state("play")


class Frames(PageTest):
    def test_in_a_sandboxed_frame_it_plays_and_leaves_its_host_alone(self):
        host_file = self.folder / "host.html"
        host_file.write_text(f"""<input id="own"><script>own.focus()</script>
          <div style="height: 3000px"></div>
          <iframe sandbox="allow-scripts" width="900" height="650" src="{URL}{SMALL_PUZZLE}">""")
        self.context = self.enterContext(self.browser.new_context())
        host = self.context.new_page()
        host.on("pageerror", lambda error: self.faults.append(str(error)))
        host.add_init_script(LISTEN)
        host.goto(host_file.as_uri())
        self.page = host.frames[1]
        entries = host.evaluate("history.length")
        self.until("seen.status?.state === 'play'")
        self.assertEqual(host.evaluate("[document.activeElement.id, scrollY]"), ["own", 0])
        self.assertIn("Click the picture", self.page.text_content("#status"))

        self.page.click("#do-help")
        self.page.click("#help .close")
        self.menu("new-game")
        self.until("seen.status.state === 'title' && document.activeElement.id === 'picture'")
        scroll = host.evaluate("scrollY")
        for key in ("ArrowUp", "Enter"):
            host.keyboard.press(key)
        self.until_state("menu")
        self.assertEqual(host.evaluate("[scrollY, history.length]"), [scroll, entries])
        self.assertNotIn("No new game", self.page.text_content("#notice-text"))
