"""The text of FuseSoC's core files: the game with a target for each board, and its parts."""

import re
from collections import Counter
from pathlib import Path

from flow.boards import ROOT, Board, core_sources, one_for_each_top, shared_sources

_FILE_TYPES = {".pcf": "PCF", ".lpf": "LPF", ".cst": "CST", ".xdc": "xdc"}
_CORE = """CAPI=2:
# ./run refresh writes this file from rtl/sources.f and rtl/boards/.
# The version is not the program's. It stays, because a design may depend on exactly this name.
name: ::mazerunner:1.0.0
description: A two-player maze game with 640x480 video, Genesis pads, sound and scores in SPI flash

filesets:
{filesets}
targets:
  default:
    filesets: [rtl]
    toplevel: mazerunner

  lint:
    description: Verilator with every warning
    filesets: [rtl]
    toplevel: mazerunner
    flow: lint
    flow_options:
      tool: verilator
      verilator_options: [-Wall]

  sim:
    description: Runs the core in Verilator, and writes its first picture as picture.ppm
    filesets: [rtl, testbench]
    toplevel: picture_tb
    flow: sim
    flow_options:
      tool: verilator
      mode: binary
      verilator_options: [--timing]
{targets}"""
_PART = """CAPI=2:
# ./run refresh writes this file.
name: mazerunner:parts:{name}:1.0.0
description: {description}

filesets:
{fileset}{depend}
targets:
  default:
    filesets: [rtl]
{lint}"""
_PART_LINT = """
  lint_{top}:
    filesets: [rtl]
    toplevel: {top}
    flow: lint
    flow_options:
      tool: verilator
      verilator_options: [-Wall, -Wno-UNUSEDPARAM]
"""
# Each part has these modules, and whatever they use.
PARTS = {
    "maze": ("A maze generator and solver with no stack", ("maze",)),
    "hdmi": ("DVI, and HDMI with sound", ("dvi_encoder", "hdmi_encoder", "tmds_gearbox")),
    "pads": ("Readers of Genesis pads and of the Gamepad Pmod", ("pad_reader", "gamepad_pmod")),
    "flash_log": ("Best scores in an SPI flash, safe against power cuts", ("saved_scores",)),
}


def fileset(name: str, files: list[Path]) -> str:
    def entry(path: Path) -> str:
        kind = _FILE_TYPES.get(path.suffix)
        return f"      - {path}" + (f": {{file_type: {kind}}}\n" if kind else "\n")

    return f"  {name}:\n    file_type: systemVerilogSource\n    files:\n" + "".join(
        map(entry, files)
    )


def target(board: Board) -> str:
    return (
        f"\n  {board.name}:\n"
        f"    description: The top and pins for the {board.title}, for a tool of your choice\n"
        f"    filesets: [rtl, boards, {board.name}]\n"
        f"    toplevel: {board.top}\n"
    )


def core_file() -> str:
    boards = one_for_each_top()
    filesets = [fileset("rtl", core_sources()), fileset("boards", shared_sources())]
    filesets += [fileset(each.name, [*each.own_sources(), each.constraints]) for each in boards]
    filesets.append(fileset("testbench", [Path("testbench/export/picture_tb.v")]))
    return _CORE.format(filesets="\n".join(filesets), targets="".join(map(target, boards)))


def sources_of(tops: tuple[str, ...]) -> list[Path]:
    """In compile order. Each file has the name of its module or package."""
    files = {path.stem: path for path in core_sources() + shared_sources()}
    names = list(tops)
    for name in names:
        text = re.sub(r"//.*", "", (ROOT / files[name]).read_text())
        used = re.findall(r"\b(\w+)(?=::|\s+#\(|\s+u_)", text)
        names += sorted(files.keys() & set(used) - set(names))
    return [path for name, path in files.items() if name in names]


def part_files() -> dict[Path, str]:
    """What two parts share is a core of its own, so that a design can use both."""
    sources = {name: sources_of(tops) for name, (_, tops) in PARTS.items()}
    users = Counter(path for paths in sources.values() for path in paths)
    shared = [path for path in core_sources() + shared_sources() if users[path] > 1]

    def text(name: str, description: str, paths: list[Path], tops: tuple[str, ...]) -> str:
        return _PART.format(
            name=name,
            description=description,
            fileset=fileset("rtl", [path.relative_to("rtl") for path in paths]),
            depend='    depend: ["mazerunner:parts:common"]\n' if tops else "",
            lint="".join(_PART_LINT.format(top=top) for top in tops),
        )

    texts = {"common": text("common", "What the other parts share", shared, ())}
    for name, (description, tops) in PARTS.items():
        texts[name] = text(name, description, [p for p in sources[name] if users[p] == 1], tops)
    return {Path(f"rtl/{name}.core"): each for name, each in texts.items()}
