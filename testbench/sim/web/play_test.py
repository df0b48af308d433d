"""Playing the page with keys and fingers, and in a browser that lacks things."""

from page import COUNT_SOUND, PHONE, SMALL_PUZZLE, PageTest


def touch(kind, x, y):
    return {"type": kind, "touchPoints": [{"x": x, "y": y}]}


class Keys(PageTest):
    def test_enter_leads_from_the_title_into_a_game_with_sound_which_p_pauses(self):
        keyboard = self.open(script=COUNT_SOUND).keyboard
        for state in ("menu", "level", "play"):
            keyboard.press("Enter")
            self.until_state(state)
        self.until("seen.sounds > 0")
        for key, state in (("p", "paused"), ("p", "play"), ("Escape", "paused")):
            keyboard.press(key)
            self.until_state(state)

    def test_each_key_is_the_desktops_button(self):
        keyboard = self.open("#mode=puzzle&size=huge").keyboard
        self.until_state("play")
        keys = {"Backspace": "A -", "b": "B -", "Numpad9": "Up+Right -", "a": "- Left", "e": "- C"}
        for key, buttons in (keys | {"Space": "C -"}).items():
            keyboard.press(key)
            self.wait_frames(4)
            lines = [" ".join(line.split()[1:]) for line in self.recording().splitlines()]
            self.assertEqual([line for line in lines if line != "- -"][-1], buttons)

    def test_r_rewinds_and_the_recording_follows(self):
        keyboard = self.open(SMALL_PUZZLE).keyboard
        self.until_state("play")
        self.wait_frames(60)
        keyboard.press("Enter")
        self.until_state("paused")
        paused_at = self.status()["frames"]
        keyboard.down("r")
        self.until(f"seen.status.frames < {paused_at - 20}")
        keyboard.up("r")
        self.until(f"seen.status.frames > {paused_at + 20}")
        states = {each["state"] for each in self.native("--no-video", replay=self.recording())}
        self.assertNotIn("paused", states)

    def test_tab_reaches_every_control(self):
        page = self.open(script="navigator.serial ??= {};")
        shown = (
            "[...document.querySelectorAll('button, select')].filter((e) => e.checkVisibility())"
        )
        reached = set()

        def tab_round():
            for _ in range(30):
                page.keyboard.press("Tab")
                reached.add(page.evaluate("document.activeElement.id"))
            self.assertLessEqual(set(page.evaluate(f"{shown}.map((e) => e.id)")), reached)

        page.keyboard.press("F2")
        tab_round()
        page.focus("#do-menu")
        page.keyboard.press("Enter")
        tab_round()
        self.assertLessEqual({"step-pixel", "span", "share-run", "board-check"}, reached)
        page.keyboard.press("Escape")
        self.until("document.activeElement.id === 'picture'")
        self.assertEqual(self.status()["state"], "title")
        page.keyboard.press("Enter")
        self.until_state("menu")


class Touch(PageTest):
    def test_the_touch_pad_wins_a_puzzle(self):
        page = self.open(SMALL_PUZZLE, **PHONE)

        def tap(direction):
            page.tap(f"#dpad .{direction.lower()}")

        self.walk_to_the_win(tap)
        page.tap("[data-button=Start]")
        self.until_state("title")

    def swipe(self, *strokes):
        """One finger on the picture, which goes each of these ways in turn without lifting."""
        finger = self.context.new_cdp_session(self.page)
        x, y = 195, 300
        finger.send("Input.dispatchTouchEvent", touch("touchStart", x, y))
        for stroke in strokes:
            dx, dy = {"Up": (0, -40), "Right": (40, 0), "Down": (0, 40), "Left": (-40, 0)}[stroke]
            x, y = x + dx, y + dy
            finger.send("Input.dispatchTouchEvent", touch("touchMove", x, y))
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def test_swipes_steer_and_taps_go_on_but_do_not_pause(self):
        page = self.open(**PHONE)
        for state in ("menu", "level", "play"):
            page.tap("#picture")
            self.until_state(state)
        page.tap("#picture")
        self.swipe("Up", "Right", "Down")
        self.swipe("Left")
        self.wait_frames(10)
        pressed = [line.split()[1] for line in self.recording().splitlines() if line[0].isdigit()]
        expected = ["Start", "Start", "Start", "Up", "Right", "Down", "Left"]
        self.assertEqual([each for each in pressed if each != "-"], expected)

    def test_an_upright_phone_keeps_the_pictures_shape_and_a_tap_takes_its_row(self):
        page = self.open(**PHONE)
        page.tap("#picture")
        self.until_state("menu")
        box = page.locator("#picture").bounding_box()
        self.assertAlmostEqual(box["height"], box["width"] * 3 / 4, delta=1)
        page.tap("#picture", position={"x": box["width"] / 2, "y": box["height"] * 176 / 480})
        self.until_state("options")
        self.assertEqual(self.game()["mode"], "puzzle")

        page.tap("#do-inside")
        self.assertGreater(page.locator("#inside").bounding_box()["height"], 844 / 2)
        page.tap("#do-help")
        self.assertIn("Swipe", page.inner_text("#help"))

    def test_a_tap_asks_for_sound_that_silent_mode_does_not_mute(self):
        page = self.open(script="navigator.audioSession = { type: 'auto' };", **PHONE)
        self.wait_frames(2)
        page.tap("[data-button=Start]")
        self.assertEqual(page.evaluate("navigator.audioSession.type"), "playback")

    def test_nothing_lies_off_a_phones_screen_or_under_a_notice(self):
        page = self.open("#mode=chess", **PHONE)
        page.locator("#notice").wait_for()
        for panel in ("closed", "open"):
            for width, height in ((390, 844), (844, 390)):
                page.set_viewport_size({"width": width, "height": height})
                self.wait_frames(5)
                has_pad = panel == "closed" or width > height
                for part in ("#picture", "nav", *(("#dpad", "#buttons") if has_pad else ())):
                    box = page.locator(part).bounding_box()
                    self.assertGreater(box["width"], 100, part)
                    self.assertGreaterEqual(min(box["x"], box["y"]), 0, part)
                    self.assertLessEqual(box["x"] + box["width"], width + 0.5, part)
                    self.assertLessEqual(box["y"] + box["height"], height + 0.5, part)
                for pad in ("#dpad .down", "[data-button=Rewind]", "[data-button=Start]"):
                    if has_pad:
                        page.tap(pad, trial=True)  # which waits while anything covers it
            page.tap("#do-inside")


class LassoLinks(PageTest):
    def test_a_new_link_stops_on_the_lesson_and_then_plays_its_maze(self):
        page = self.open("#mode=lasso&code=1A2B&edition=3")
        self.wait_frames(120)
        self.assertEqual(self.status()["state"], "level")
        page.keyboard.press("Enter")
        self.until_state("play")
        self.assertEqual(self.game()["code"], "1A2B")
        self.assertIn("mazerunner-replay 3", self.recording())
        self.assertFalse(page.is_visible("#edition"))

    def test_a_link_with_no_edition_is_of_the_second_and_gets_the_lesson_in_words(self):
        self.open("#mode=lasso&code=1A2B")
        self.assertIn("then cross your own line", self.notice())
        self.assertIn("mazerunner-replay 2", self.recording())
        self.until_state("play")
        self.assertRegex(
            self.page.inner_text("#edition"), "plays edition 2 .* edition 3, .*New game"
        )
        self.menu("new-game")
        self.page.locator("#edition").wait_for(state="hidden")
        self.assertIn("mazerunner-replay 3", self.recording())


class Browsers(PageTest):
    def test_it_plays_with_no_sound_and_no_storage(self):
        page = self.open(
            script="""
            delete window.AudioContext;
            Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } });
            """
        )
        self.assertIn("storage is blocked", self.notice())
        page.keyboard.press("Enter")
        self.until_state("menu")
        self.assertIn("no sound", self.notice())

    def test_a_hidden_tab_stands_still_and_comes_back_paused(self):
        page = self.open(SMALL_PUZZLE)
        hide = """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.until_state("play")
        page.evaluate(hide, True)
        before = self.recording()
        page.wait_for_timeout(200)
        self.assertEqual(self.recording(), before)
        page.evaluate(hide, False)
        self.until_state("paused")
