"""The boards, as rtl/boards/*/board.toml describe them. docs/porting.md explains each key."""

import hashlib
import re
import tomllib
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from flow.families import FAMILIES, Family

# Paths are relative to the project, where the tools run. So a bitstream does not depend on where
# the clone is, and the WebAssembly tools, which have a /tmp of their own, work in a clone there.
ROOT = Path(__file__).resolve().parents[2]
RTL = Path("rtl")
CONSTRAINTS = Path("constraints")
DESIGN_SHELL = RTL / "boards/design"  # what a user's design has in place of board_shell
VIDEO = ("vga", "parallel-dvi", "tmds")


@dataclass(frozen=True)
class Board:
    """One bitstream's worth of choices."""

    name: str
    folder: Path
    title: str
    family: Family
    top: str
    constraints: Path
    programmer: str  # openFPGALoader's name for the board
    usb_id: str  # of the serial bridge, as lsusb prints it
    usb_interface: int
    video: str
    pixel_mhz: float
    device: str = ""  # nextpnr's options
    synthesis_options: str = ""
    pack_options: str = ""
    internal_flash: bool = False  # the FPGA boots from a flash of its own, which cannot be read
    flash_warning: str = ""  # shown before the flash is written
    # The least MHz at which each clock must be constrained and close.
    clocks: dict[str, float] = field(default_factory=dict)
    max_cells: int | None = None
    colour_bits: int = 4
    pad_ports: int = 2
    buttons: bool = False  # enough of its own to play with
    gamepad_pmod: bool = False
    i2s: bool = False  # in place of the audio pin
    snap_off: bool = False
    seed: int = 1  # the placer's
    hdmi: bool = False  # sets the top's parameter Hdmi
    has_users_design: bool = False  # in place of the game

    @property
    def out(self) -> Path:
        return Path("build") / self.name

    @property
    def bitstream(self) -> Path:
        stem = "design" if self.has_users_design else "mazerunner"
        return self.out / f"{stem}{self.family.bitstream_suffix}"

    @property
    def design(self) -> tuple[object, ...]:
        """All that its netlist depends on."""
        return self.top, self.hdmi, self.family, self.synthesis_options, self.constraints

    def with_hdmi(self) -> "Board":
        return replace(self, name=f"{self.name}-hdmi", hdmi=True)

    def with_users_design(self) -> "Board":
        return replace(self, name=f"{self.name}-design", has_users_design=True, max_cells=None)

    def own_sources(self) -> list[Path]:
        """What the boards of its family share, if anything, and then its own folder."""
        folders = dict.fromkeys([RTL / "boards" / self.family.name, self.folder])
        paths = [path for folder in folders for path in sorted((ROOT / folder).glob("*.sv"))]
        return [path.relative_to(ROOT) for path in paths]

    def sources(self) -> list[Path]:
        if self.has_users_design:
            package, shell = self.out / "design_pkg.sv", self.out / "board_shell.sv"
            return [package, *design_shell_sources(), shell, *self.own_sources()]
        return core_sources() + shared_sources() + self.own_sources()


def read_source_list(path: Path) -> list[Path]:
    return [RTL / line for line in (ROOT / path).read_text().split()]


def core_sources() -> list[Path]:
    return read_source_list(RTL / "sources.f")


def shared_sources() -> list[Path]:
    """What the boards add to the core."""
    return read_source_list(RTL / "boards/sources.f")


def design_shell_sources() -> list[Path]:
    """What design_shell and the boards' tops need."""
    return read_source_list(DESIGN_SHELL / "sources.f")


def sources_id() -> int:
    """What a board and the PC must have in common. cmake/SourcesId.cmake works it out too."""
    link = sorted((ROOT / RTL).glob("link/*.sv"))
    files = [*core_sources(), *link, RTL / "boards/common/board_shell.sv"]
    hashes = "".join(hashlib.sha256((ROOT / file).read_bytes()).hexdigest() for file in files)
    return int(hashlib.sha256(hashes.encode()).hexdigest()[:8], 16)


def check_keys(keys: dict[str, Any]) -> None:
    derived = ("name", "folder", "hdmi", "has_users_design")
    known = {each.name: each for each in fields(Board) if each.name not in derived}
    if unknown := keys.keys() - known.keys():
        raise ValueError(f"there is no key '{min(unknown)}'")
    written_as: dict[Any, Any] = {
        Family: str,
        Path: str,
        float: int | float,
        dict[str, float]: dict,
    }
    for key, wanted in known.items():
        kind = written_as.get(wanted.type, wanted.type)
        if key not in keys and wanted.default is wanted.default_factory is MISSING:
            raise ValueError(f"'{key}' is missing")
        if key in keys and not isinstance(keys[key], kind):
            raise ValueError(f"'{key}' cannot be {keys[key]!r}")
    for key, choices in (("family", FAMILIES), ("video", VIDEO)):
        if keys[key] not in choices:
            raise ValueError(f"'{key}' must be one of {', '.join(choices)}")
    if not re.fullmatch(r"[0-9a-f]{4}:[0-9a-f]{4}", keys["usb_id"]):
        raise ValueError("'usb_id' must look like 0403:6010")


def find_constraints(folder: Path, name: str) -> Path:
    """A port that is kept outside the project may have the file in its own folder."""
    for path in (folder / name, CONSTRAINTS / name):
        if (ROOT / path).is_file():
            return path
    raise ValueError(f"there is no {name} in {CONSTRAINTS}/")


def described_in(folder: Path) -> list[Board]:
    """Each table under `builds` adds to the keys at the top. With none, the folder is one build."""
    shared = tomllib.loads((ROOT / folder / "board.toml").read_text())
    boards = []
    for name, own in shared.pop("builds", {folder.name: {}}).items():
        if not isinstance(own, dict):
            raise ValueError(f"'builds.{name}' must be a table")
        keys = shared | own
        check_keys(keys)
        if not (ROOT / folder / f"{keys['top']}.sv").is_file():
            raise ValueError(f"there is no {keys['top']}.sv beside it")
        keys["family"] = FAMILIES[keys["family"]]
        keys["constraints"] = find_constraints(folder, keys["constraints"])
        boards.append(Board(name=name, folder=folder, **keys))
    return boards


def find_boards() -> dict[str, Board]:
    boards: dict[str, Board] = {}
    for description in sorted((ROOT / RTL).glob("boards/*/board.toml")):
        try:
            for board in described_in(description.parent.relative_to(ROOT)):
                if boards.setdefault(board.name, board) is not board:
                    raise ValueError(f"{boards[board.name].folder} also builds '{board.name}'")
        except ValueError as error:
            raise SystemExit(f"run: {description.relative_to(ROOT)}: {error}") from None
    return boards


def one_for_each_top() -> list[Board]:
    """Leaves out the builds that only put an earlier one's design on another chip."""
    first: dict[str, Board] = {}
    for board in BOARDS.values():
        first.setdefault(board.top, board)
    return list(first.values())


def hdmi_builds(boards: Iterable[Board]) -> list[Board]:
    return [board.with_hdmi() for board in boards if board.video == "tmds"]


BOARDS = find_boards()
