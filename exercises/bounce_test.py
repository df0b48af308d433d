"""The ball of bounce.sv bounces off all four edges."""

import subprocess
import sys
import tempfile
import unittest

from PIL import Image


def bounced(start, frames, room):
    place = (start + 8 * frames) % (2 * room)
    return min(place, 2 * room - place)


class Bounce(unittest.TestCase):
    def test_the_ball_is_where_it_would_have_bounced_to(self):
        for frames in (10, 50, 130):  # before any edge, after two, and after all four
            with tempfile.NamedTemporaryFile(suffix=".png") as file:
                command = [
                    sys.executable,
                    "-m",
                    "builder",
                    "bounce.sv",
                    "../examples/course/vga_timing.sv",
                ]
                options = ["--headless", f"--frames={frames}", f"--screenshot={file.name}"]
                subprocess.run([*command, *options], check=True)
                with Image.open(file.name) as picture:
                    box = picture.getbbox()
            self.assertIsNotNone(box, f"the ball is off the screen in frame {frames}")
            expected = bounced(320, frames, 640 - 16), bounced(240, frames, 480 - 16)
            # A frame may be spent at each edge.
            off = max(abs(box[0] - expected[0]), abs(box[1] - expected[1]))
            self.assertLessEqual(off, 24, f"in frame {frames} it is at {box[:2]}, not {expected}")
