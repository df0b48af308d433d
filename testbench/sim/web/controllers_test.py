"""Playing with nothing but a controller."""

from page import COUNT_SOUND, PATIENCE_MS, SMALL_PUZZLE, PageTest

# Chromium cannot make up a controller, so this stands in for its list of them.
GAMEPADS = """
window.gamepads = [];
window.polls = 0;
navigator.getGamepads = () => ++polls && gamepads;
const announce = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
window.make = (index, mapping = "standard", count = 17, axes = [0, 0, 0, 0]) =>
  (gamepads[index] = { index, mapping, axes, buttons: Array.from({ length: count }, () => ({})) });
window.plug = (...description) => announce("gamepadconnected", make(...description));
window.unplug = (index) => announce("gamepaddisconnected", gamepads.splice(index, 1, null)[0]);
"""
# Sets a button or an axis for one poll at least, and gives what the page then holds.
PUSH = """async ([index, kind, number, value, patience]) => {
  window.calls = [];
  const inputs = gamepads[index][kind];
  for (const each of [value, inputs[number]]) {
    inputs[number] = each;
    for (const [before, end] = [polls, performance.now() + patience]; polls === before; ) {
      if (performance.now() > end) throw new Error("the page does not poll");
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  const held = calls.flatMap((call) => /^hold (.*)/.exec(call)?.[1] ?? []);
  return held.filter((pads) => pads !== "- -");
}"""
A, B, SELECT, START, UP, DOWN = 0, 1, 8, 9, 12, 13
HAT = ["Up", "Up+Right", "Right", "Right+Down", "Down", "Down+Left", "Left", "Up+Left"]


class Controllers(PageTest):
    def press(self, number, index=0):
        return self.page.evaluate(PUSH, [index, "buttons", number, {"pressed": True}, PATIENCE_MS])

    def lean(self, axis, value):
        return self.page.evaluate(PUSH, [0, "axes", axis, value, PATIENCE_MS])

    def test_a_controller_wins_a_puzzle(self):
        self.open(SMALL_PUZZLE, GAMEPADS).evaluate("plug(0)")
        ways = {"Up": lambda: self.press(UP), "Down": lambda: self.press(DOWN)}
        ways |= {"Left": lambda: self.lean(0, -1), "Right": lambda: self.lean(0, 1)}
        self.walk_to_the_win(lambda way: ways[way]())

    def test_the_second_is_pad_2_and_unplugging_pauses(self):
        self.open(SMALL_PUZZLE, GAMEPADS).evaluate("plug(0), plug(1)")
        self.until_state("play")
        self.press(B, index=1)
        self.page.evaluate("unplug(1)")
        self.until_state("paused")
        self.assertRegex(self.recording(), r"\n\d+ +\S+ +B\n")

    def test_each_kind_of_unknown_controller_has_its_directions_and_start(self):
        page = self.open(script=GAMEPADS)
        page.evaluate("plug(0, '', 11, [0, 0, -1, 0, 0, -1, 0, 0])")
        for axis, value, way in ((6, -1, "Left"), (6, 1, "Right"), (7, -1, "Up"), (7, 1, "Down")):
            self.assertEqual(self.lean(axis, value), [f"{way} -"])
        self.assertEqual(self.press(7), ["Start -"])

        page.evaluate("unplug(0), plug(0, '', 12, [...Array(9).fill(0), 9 / 7])")
        for step, way in enumerate(HAT):
            self.assertEqual(self.lean(9, step * 2 / 7 - 1), [f"{way} -"])

        page.evaluate("unplug(0), plug(0, '', 16)")
        for number, way in zip(range(12, 16), ("Up", "Down", "Left", "Right"), strict=True):
            self.assertEqual(self.press(number), [f"{way} -"])

        page.evaluate("unplug(0), plug(0, '', 2)")
        self.assertEqual(self.press(1), ["Start -"])

    def test_a_device_with_throttles_takes_no_pad_until_it_is_used(self):
        page = self.open(script=GAMEPADS)
        page.evaluate("plug(0, '', 12, [0, 0, 0, 0, 0, 0, -1, -1, 0, -1]), plug(1)")
        self.assertEqual(self.press(B, index=1), ["B -"])
        self.assertEqual(self.press(B, index=0), ["- B"])

    def test_one_that_was_there_first_starts_the_sound_and_keeps_the_screen_on(self):
        wake_lock = "navigator.wakeLock.request = async (type) => { seen.lock = type; };"
        self.open(script=f"{GAMEPADS}{COUNT_SOUND}{wake_lock} make(0);")
        for state in ("menu", "level", "play"):
            self.press(START)
            self.until_state(state)
        self.until("seen.sounds > 0")
        self.assertEqual(self.page.evaluate("seen.lock"), "screen")

    def test_a_browser_that_holds_the_sound_back_is_named(self):
        held_back = """Object.defineProperty(AudioContext.prototype, "state", {
          get: () => "suspended",
        });"""
        self.open(script=f"{GAMEPADS}{held_back} make(0);")
        self.press(START)
        self.until("document.getElementById('notice-text').textContent.includes('starts sound')")

    def test_it_closes_an_error_and_works_the_menu_unseen_by_the_game(self):
        page = self.open(SMALL_PUZZLE, GAMEPADS + "make(0);")
        self.until_state("play")
        page.evaluate("location.hash = 'mode=chess'")
        page.locator("#notice.error").wait_for()
        self.press(SELECT)
        self.assertFalse(page.is_visible("#notice"))
        self.assertEqual(self.press(A), [])
        self.assertFalse(page.is_visible("#menu"))

        self.press(SELECT)
        self.assertEqual(self.press(DOWN) + self.press(START), [])  # New game
        self.until_state("title")
        self.assertFalse(page.is_visible("#menu"))
        self.assertEqual(self.press(START), ["Start -"])
