"""The panels that show the inside of the chip."""

import re

from page import SMALL_PUZZLE, PageTest

from web.bundle import ROOT


class Inside(PageTest):
    def inside(self, field):
        return self.page.evaluate(f"seen.inside.{field}")

    def test_the_diagram_has_every_state_and_each_panel_a_real_module(self):
        page = self.open()
        types = (ROOT / "sim/model/rtl_types.hpp").read_text()
        states = re.findall(r'"(\w+)"', re.search(r"name\(state_e value\) {\n(.*)", types)[1])
        self.assertCountEqual(page.locator("#states text").all_text_contents(), states)
        modules = {file.stem for file in ROOT.glob("rtl/**/*.sv")}
        for heading in page.locator("#inside h2").all():
            self.assertLessEqual(set(heading.locator("code").all_text_contents()) or {""}, modules)

    def test_each_panel_opens_its_modules_source(self):
        page = self.open()
        page.keyboard.press("F2")
        for button in page.locator("#inside h2 button").all():
            button.click()
            page.locator("#source").wait_for()
            [file] = ROOT.glob(f"rtl/**/{button.text_content()}.sv")
            lines = page.locator("#source-text > *").all_text_contents()
            self.assertEqual(lines, file.read_text().splitlines())
            page.keyboard.press("Escape")

    def test_the_last_transition_is_marked_in_the_state_machine(self):
        page = self.open(SMALL_PUZZLE)
        page.keyboard.press("F2")
        self.until_state("play")
        for key, state, words in (
            ("Enter", "paused", ["after_play = Paused", "Play, KeyFound, Caught:"]),
            ("Enter", "play", ["if (start || a) state_d = Play"]),
        ):
            page.keyboard.press(key)
            self.until(f"seen.inside?.to === '{state}'")
            page.click("#source-game-fsm")
            page.locator("#source").wait_for()
            marked = page.locator("#source mark").all_text_contents()
            for line, expected in zip(marked, words, strict=True):
                self.assertIn(expected, line)
            page.keyboard.press("Escape")
            self.until("document.activeElement.id === 'picture'")

    def test_the_ram_view_has_the_players_and_monsters(self):
        page = self.open("#players=2&monsters=3")
        page.keyboard.press("F2")
        self.until_state("play")
        page.keyboard.press("F5")
        game = self.game()
        self.until(f"seen.status.frames === {game['frame'] + 1}")
        self.assertEqual(self.inside("monsters"), game["monsters"])
        self.assertEqual(self.inside("players"), [{"x": 0, "y": 12}, {"x": 18, "y": 0}])

    def test_it_shows_what_the_state_log_says(self):
        page = self.open(SMALL_PUZZLE)
        self.assertIsNone(page.evaluate("seen.inside"))
        page.keyboard.press("F2")
        self.until_state("play")
        page.keyboard.press("F5")
        game = self.game()
        self.until(f"seen.status.frames === {game['frame'] + 1}")
        self.assertEqual(page.text_content("#states .on"), "play")
        self.assertEqual(page.text_content("#transition"), "generate → play")
        self.assertEqual(page.text_content("#periods .on"), str(game["period"]))
        self.assertEqual(
            "".join(f"{each:X}" for each in self.inside("walls")), "".join(game["walls"])
        )
        bits = page.evaluate("[...document.querySelectorAll('#bits span')].map((e) => e.className)")
        lfsr = int("".join("1" if each else "0" for each in bits), 2)
        self.assertEqual(f"{lfsr:08X}", page.text_content("#lfsr"))

    def test_the_steps_move_the_beam_by_their_clocks(self):
        page = self.open()
        page.keyboard.press("F2")

        def step(unit):
            page.click(f"#step-{unit}")
            self.recording()  # its answer follows the step's
            self.until("seen.inside.beam")
            page.evaluate("call('setScope', 'line')")
            return self.inside("beam.y") * 800 + self.inside("beam.x")

        place = step("line")
        for unit, clocks in (("line", 800), ("system", 32), ("pixel", 1)):
            place += clocks
            self.assertEqual(step(unit), place)
        frames = self.status()["frames"]
        page.click("#step-frame")
        self.until(f"seen.status.frames === {frames} && !seen.inside.beam")
        page.select_option("#speed", "lines")
        self.until("seen.inside.beam?.y >= 3")
        self.assertEqual(self.status()["frames"], frames + 1)
