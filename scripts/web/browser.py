"""Opens the page in headless Chromium, for the tests and the benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from web.bundle import PAGE

URL = PAGE.as_uri()

# Keeps what the worker last reported, and lets a test call it as the page does. Once a test
# has made an array `calls`, the page's own calls are added to it.
LISTEN = """
window.Worker = class extends Worker {
  constructor(url) {
    super(url);
    window.seen ??= { worker: this, pictures: 0, sounds: 0, lastId: 0 };
    this.addEventListener("message", ({ data }) => {
      if (data.status) Object.assign(seen, { status: data.status, inside: data.inside });
      if (data.kind === "picture" && seen.pictures++ === 0) seen.firstPicture = performance.now();
    });
  }
  postMessage(call, transfer) {
    window.calls?.push([call.method, ...call.args].join(" "));
    super.postMessage(call, transfer);
  }
};
window.call = (method, ...args) => new Promise((resolve) => {
  const id = --seen.lastId;
  seen.worker.addEventListener("message", function answer({ data }) {
    if (data.id !== id) return;
    seen.worker.removeEventListener("message", answer);
    resolve(data.value);
  });
  seen.worker.postMessage({ id, method, args });
});
"""

IN_A_WORKER = """
async ([source, argument]) => {
  const unpack = (id) => {
    const binary = atob(document.getElementById(id).textContent);
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  };
  const script = `;self.onmessage = async ({ data: [wasmBinary, argument] }) => {
    try { postMessage({ value: await (${source})(await loadCore({ wasmBinary }), argument) }); }
    catch (error) { postMessage({ error: String(error) }); }
  };`;
  const worker = new Worker(URL.createObjectURL(new Blob([await unpack("worker"), script])));
  worker.postMessage([await unpack("wasm"), argument]);
  const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve));
  worker.terminate();
  if (data.error) throw new Error(data.error);
  return data.value;
}
"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def with_core(page: Page, function: str, argument: object = None) -> Any:
    """Calls a JavaScript function of (core, argument) on a second copy of the page's core."""
    return page.evaluate(IN_A_WORKER, [function, argument])
