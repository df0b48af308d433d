"""Joins the page, its scripts and the compiled core into one file."""

import base64
import gzip
import json
import re
import subprocess
import sys
from string import Template

from flow.boards import ROOT, one_for_each_top

SOURCES = ROOT / "sim/web/page"
FOLDER = ROOT / "build/web"
PAGE = FOLDER / "mazerunner.html"
LARGEST = 1_000_000


def compiled(name: str) -> str:
    command = ["esbuild", name, "--bundle", "--minify", "--log-level=warning", "--target=es2020"]
    done = subprocess.run(command, cwd=SOURCES, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"run: esbuild cannot compile {name}")
    return done.stdout


def packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def usb_bridges() -> str:
    """The boards, as boards.ts reads them."""
    bridges = {}
    for board in one_for_each_top():
        vendor, product = (int(part, 16) for part in board.usb_id.split(":"))
        bridges[board.title] = {
            "title": board.title,
            "usbVendorId": vendor,
            "usbProductId": product,
            "usbInterface": board.usb_interface,
        }
    return json.dumps(list(bridges.values()))


def module_sources(html: str) -> bytes:
    """The RTL of each module that a panel names, as source_view.ts reads it."""
    sources = {}
    for module in re.findall(r"<code>(\w+)</code>", html):
        [file] = ROOT.glob(f"rtl/**/{module}.sv")
        sources[module] = {"path": file.relative_to(ROOT).as_posix(), "text": file.read_text()}
    return json.dumps(sources).encode()


def page() -> bytes:
    worker = (FOLDER / "core.js").read_text() + "\n" + compiled("worker.ts")
    icon = (ROOT / "packaging/mazerunner.svg").read_bytes()
    template = Template((SOURCES / "index.html").read_text())
    return template.substitute(
        style=compiled("style.css"),
        script=compiled("main.ts"),
        boards=usb_bridges(),
        icon=base64.b64encode(icon).decode(),
        worker=packed(worker.encode()),
        wasm=packed((FOLDER / "core.wasm").read_bytes()),
        sources=packed(module_sources(template.template)),
        check=packed((ROOT / "examples/check.replay").read_bytes()),
        demonstration=packed((ROOT / "examples/triple.replay").read_bytes()),
    ).encode()


def main() -> None:
    html = page()
    if len(html) > LARGEST:
        sys.exit(f"run: the page has grown to {len(html):,} bytes, past its limit of {LARGEST:,}")
    PAGE.write_bytes(html)
    print(f"wrote {PAGE.relative_to(ROOT)}, {len(html):,} bytes")


if __name__ == "__main__":
    main()
