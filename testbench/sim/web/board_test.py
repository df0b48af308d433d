"""The page on a virtual board, through a stand-in for Web Serial."""

import base64
import gzip
import os
import subprocess
import tomllib

from page import PageTest

from web.bundle import ROOT

SERIAL = """
window.serial = { closed: 0 };
const port = {
  async open({ baudRate }) {
    serial.baudRate = baudRate;
    // As in Chromium, an error ends the stream, and the port then has a new one.
    const newStream = () => new WritableStream({
      write(bytes) {
        if (!serial.failsOnce) return writeToBoard([...bytes]);
        serial.failsOnce = false;
        port.writable = newStream();
        throw new DOMException("An unknown system error has occurred.", "UnknownError");
      },
    });
    this.writable = newStream();
    this.readable = new ReadableStream({
      async pull(stream) {
        let bytes = [];
        while (bytes.length === 0 && !serial.unplugged) {
          await new Promise((resolve) => setTimeout(resolve, 20));
          bytes = await readFromBoard();
        }
        if (!serial.unplugged) return stream.enqueue(new Uint8Array(bytes));
        port.readable = null;
        stream.error(new DOMException("The device has been lost.", "NetworkError"));
      },
    });
  },
  async close() { serial.closed++; },
};
const requestPort = async (options) => {
  serial.options = options;
  if (serial.cancels) throw new DOMException("No port selected by the user.", "NotFoundError");
  return port;
};
Object.defineProperty(navigator, "serial", { value: { requestPort } });
"""


class Board(PageTest):
    def open_with_port(self, path):
        port = os.open(path, os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK)
        self.addCleanup(os.close, port)

        def read():
            try:
                return list(os.read(port, 4096))
            except BlockingIOError:
                return []

        page = self.open(script=SERIAL)
        page.expose_function("readFromBoard", read)
        page.expose_function("writeToBoard", lambda data: os.write(port, bytes(data)))
        return page

    def open_with_board(self):
        command = [ROOT / "build/virtual/icebreaker"]
        board = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(board.kill)
        return self.open_with_port(board.stdout.readline().strip())

    def test_the_check_passes(self):
        """On the start of its replay: testbench/boards/virtual/check.sh runs the whole of it."""
        page = self.open_with_board()
        replay = (ROOT / "examples/check.replay").read_bytes()
        self.assertEqual(gzip.decompress(base64.b64decode(page.text_content("#check"))), replay)
        start = b"".join(replay.splitlines(keepends=True)[:30])
        frames = len(self.native("--no-video", replay=start.decode()))
        packed = base64.b64encode(gzip.compress(start)).decode()
        page.evaluate("(text) => document.getElementById('check').textContent = text", packed)
        self.menu("board-check")
        page.locator("#board-report").wait_for(timeout=600_000)
        report = page.text_content("#board-report")
        self.assertIn(f"{frames} frames on the board: every picture, sound and state", report)
        self.until("serial.closed === 1 && serial.baudRate === 19200")

    def test_keys_play_on_it_past_a_write_error_until_it_is_unplugged(self):
        page = self.open_with_board()
        self.menu("board-play")
        self.until("seen.status.board === 'icebreaker agrees'")
        page.evaluate("serial.failsOnce = true")
        for state in ("menu", "level"):
            page.keyboard.press("Enter")
            self.until_state(state)
        self.assertEqual(page.text_content("#status"), "icebreaker agrees")
        self.assertFalse(page.evaluate("serial.failsOnce"))
        page.evaluate("serial.unplugged = true")
        self.assertIn("the board has gone", self.notice())
        self.assertEqual(self.game()["state"], "level")
        self.menu("new-game")
        self.until_state("title")

    def test_the_list_has_the_boards_bridges_or_every_port(self):
        page = self.open(script=SERIAL + "serial.cancels = true;")
        self.menu("board-play")
        self.assertIn("List every serial port", self.notice())
        filters = page.evaluate("serial.options.filters")
        boards = [tomllib.loads(file.read_text()) for file in ROOT.glob("rtl/boards/*/board.toml")]
        self.assertEqual(
            {f"{each['usbVendorId']:04x}:{each['usbProductId']:04x}" for each in filters},
            {board["usb_id"] for board in boards},
        )
        for board in boards:
            which = ("first", "second")[board["usb_interface"]]
            advice = f"{board['title']}[^.]*{which} port"
            self.assertRegex(page.text_content("#board-advice"), advice)

        page.check("#any-port")
        self.menu("board-play")
        self.assertEqual(self.notice(), "No board: no port was chosen")
        self.assertEqual(page.evaluate("serial.options"), {})

    def test_a_silent_port_is_named_and_closed(self):
        near, far = os.openpty()
        self.addCleanup(os.close, near)
        self.addCleanup(os.close, far)
        self.open_with_port(os.ttyname(far))
        self.menu("board-check")
        self.assertRegex(self.notice(), "(?s)MazeRunner does not answer.*second port")
        self.assertEqual(self.page.evaluate("serial.closed"), 1)
