"""A single game has three coins. Each is drawn, and gives 50 points and a sound."""

import tempfile
import unittest
import wave
from array import array
from pathlib import Path

from PIL import Image
from playing import playing

GAME = ["--edition=1", "--monsters=0", "--keys=4", "--size=small", "--pace=quick", "--code=1"]


def take_a_coin(player):
    coins = player.now.get("coins", [])
    while coins and player.now["coins"] == coins:
        player.step_towards(coins)
    return coins


class Coin(unittest.TestCase):
    def setUp(self):
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory()), "output")

    def test_three_are_placed_and_drawn(self):
        with playing("--headless", f"--screenshot={self.file}", *GAME) as player:
            cells = {(coin["x"], coin["y"]) for coin in player.now.get("coins", [])}
        self.assertEqual(len(cells), 3, "the state log's `coins` should list three cells")
        with Image.open(self.file) as picture:
            for x, y in cells:
                left, top = 134 + 32 * x, 126 + 32 * y
                corridor = picture.crop((left, top, left + 20, top + 20))
                self.assertIsNotNone(corridor.getbbox(), f"nothing is drawn at {x}, {y}")

    def test_one_that_is_walked_on_goes_and_gives_50_points(self):
        with playing("--no-video", *GAME) as player:
            left = take_a_coin(player)
            self.assertEqual(player.now["score"], 50)
            left.remove({axis: player.now["players"][0][axis] for axis in "xy"})
            self.assertEqual(player.now["coins"], left)

    def test_it_sounds_for_longer_than_a_footstep(self):
        with playing("--headless", f"--wav={self.file}", *GAME) as player:
            self.assertTrue(take_a_coin(player), "there is no coin")
            player.hold("-", 5)
        with wave.open(str(self.file)) as sound:
            last_frame = array("h", sound.readframes(sound.getnframes()))[-800:]
        self.assertGreater(max(last_frame), 1000)
