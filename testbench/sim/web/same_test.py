"""The page's core gives what the desktop program gives."""

import hashlib
import subprocess
import wave

from page import PageTest

from web.browser import with_core
from web.bundle import ROOT

# Drawing every frame of every example takes minutes, so most are run with the pixel clock stopped.
DRAW_EVERY = 600
# Every `keepEvery`th picture is compared, counting back from the last.
REPLAY = """async (core, [text, drawsAll, keepEvery]) => {
  const hash = async (parts) => {
    const digest = await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer());
    return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  };
  core.start({ seed: 0, link: "", replayName: "example", replay: text, onBoard: false });
  const [log, sound, pictures] = [[], [], []];
  for (let left = core.status().replayFrames; left-- > 0; ) {
    const isKept = left % keepEvery === 0;
    core.runFrame(drawsAll || isKept);
    log.push(core.stateLine());
    sound.push(core.samples());
    if (!isKept) continue;
    pictures.push(new Uint8Array(core.pixels(0).slice().buffer).filter((_, i) => i % 4 < 3));
  }
  return { log: await hash(log), sound: await hash(sound), pictures: await hash(pictures) };
}"""
DECODE_PNG = """async (bytes) => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(640, 480).getContext("2d");
  context.drawImage(image, 0, 0);
  window.expected = context.getImageData(0, 0, 640, 480).data;
  const digest = await crypto.subtle.digest("SHA-256", expected.filter((_, i) => i % 4 < 3));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}"""


def hash_of(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


class Examples(PageTest):
    def start_native(self, replay):
        outputs = ["--state-log", "log", "--screenshot", "png", "--wav", "wav"]
        command = [ROOT / "build/mazerunner", "--headless", "--replay", replay, *outputs]
        return subprocess.Popen(command, cwd=self.folder)

    def native_hashes(self, program):
        self.assertEqual(program.wait(), 0)
        with wave.open(str(self.folder / "wav")) as sound:
            samples = sound.readframes(sound.getnframes())
        return {
            "log": hash_of(self.folder / "log"),
            "sound": hashlib.sha256(samples).hexdigest(),
            "pictures": self.page.evaluate(DECODE_PNG, list((self.folder / "png").read_bytes())),
        }

    def test_with_every_frame_drawn_it_gives_the_desktops_log_picture_and_samples(self):
        self.open().click("#do-help")  # which stops the page's own game
        replay = ROOT / "examples/first-steps.replay"
        with self.start_native(replay) as program:
            hashes = with_core(self.page, REPLAY, [replay.read_text(), True, 2**32])
            self.assertEqual(hashes, self.native_hashes(program))

    def test_each_gives_the_native_log_pictures_and_samples(self):
        self.open().click("#do-help")
        examples = sorted(ROOT.glob("examples/*.replay"))
        self.assertGreaterEqual(len(examples), 5)
        for replay in examples:
            with self.subTest(replay.name), replay.open() as text:
                desktop = [ROOT / "build/mazerunner", "--no-video", "--replay", replay]
                subprocess.run([*desktop, "--state-log", self.folder / "log"], check=True)
                command = [ROOT / "build/testbench/sim/web/play_natively", str(DRAW_EVERY)]
                with subprocess.Popen(command, stdin=text, cwd=self.folder) as program:
                    hashes = with_core(self.page, REPLAY, [replay.read_text(), False, DRAW_EVERY])
                self.assertEqual(program.returncode, 0)
                parts = ("log", "sound", "pictures")
                self.assertEqual(hashes, {part: hash_of(self.folder / part) for part in parts})

    def test_a_dropped_replay_shows_the_native_picture(self):
        replay = self.folder / "short.replay"
        replay.write_text("seed 9\n3 -\n1 Start\n2 -\n1 Down\n")
        page = self.open(viewport={"width": 1400, "height": 590})
        page.keyboard.press("F2")
        page.keyboard.press("F5")
        self.drop(replay.name, replay.read_bytes())
        self.until("seen.status.replayFrames === 7")
        for frames in range(2, 8):
            page.keyboard.press("F6")
            self.until(f"seen.status.frames === {frames}")
        with self.start_native(replay) as program:
            self.native_hashes(program)
        shown = "document.getElementById('picture').getContext('2d').getImageData(0, 0, 640, 480)"
        self.assertTrue(page.evaluate(f"{shown}.data.every((byte, i) => byte === expected[i])"))
