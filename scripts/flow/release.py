"""Gathers the programs, the bitstreams, the page and the Verilog export in build/release/."""

import argparse
import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from flow import bitstream, export, flash, synthesis, tools
from flow.boards import BOARDS, ROOT, Board, hdmi_builds
from flow.tools import FlowError

FOLDER = Path("build/release")
INSTRUCTIONS = """Each bitstream is written to its board's flash by one command of openFPGALoader.
None has run on hardware. Read docs/boards.md before you wire anything: 5 V destroys an FPGA.
Check the files first: sha256sum --check --ignore-missing SHA256SUMS
"""


def builds() -> list[Board]:
    open_flow = [board for board in BOARDS.values() if board.family.pack]
    return open_flow + hdmi_builds(open_flow)


def file_name(board: Board) -> str:
    return f"mazerunner-{board.name}{board.family.bitstream_suffix}"


def instructions(boards: list[Board]) -> str:
    text = INSTRUCTIONS
    for board in boards:
        command = [*flash.command_for(board, temporary=False)[:-1], file_name(board)]
        warning = f"# Warning: {board.flash_warning}\n" if board.flash_warning else ""
        text += f"\n# {board.title}\n{warning}{' '.join(command)}\n"
    return text


def checksums(folder: Path) -> str:
    """In the format of sha256sum."""
    files = sorted(folder.iterdir())
    return "".join(
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files
    )


def run_script(*arguments: str) -> None:
    if subprocess.run(["bash", *arguments], cwd=ROOT, check=False).returncode != 0:
        raise FlowError(f"{' '.join(arguments)} failed, as it says above")


def make_package(folder: Path) -> Path:
    run_script("scripts/package.sh", str(folder))
    return next(folder.glob("*.deb"))


def make_other_forms() -> dict[str, Path]:
    """Each by its name in the release."""
    run_script("run", "cross", "windows")
    run_script("run", "cross", "arm64")
    run_script("run", "web")
    export.export()
    return {
        "mazerunner.exe": ROOT / "build/cross/windows/mazerunner.exe",
        "mazerunner-arm64": ROOT / "build/cross/arm64/mazerunner",
        "mazerunner.html": ROOT / "build/web/mazerunner.html",
        "mazerunner.v": ROOT / export.FILE,
    }


def gather(boards: list[Board], folder: Path = ROOT / FOLDER) -> None:
    """An older release in the folder stays until the new one is whole."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "release")
        draft.mkdir()
        shutil.copy(make_package(Path(scratch)), draft)
        for name, path in make_other_forms().items():
            shutil.copy(path, draft / name)
        bitstream.build_sharing_netlists(
            [board for board in boards if not synthesis.is_fresh(board.bitstream)]
        )
        for board in boards:
            shutil.copy(ROOT / board.bitstream, draft / file_name(board))
        (draft / "FLASHING.txt").write_text(instructions(boards))
        (draft / "SHA256SUMS").write_text(checksums(draft))
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)


def main() -> None:
    argparse.ArgumentParser(prog="./run release", description=__doc__).parse_args()
    gather(builds())
    print(f"wrote {len(builds())} bitstreams, the programs, the page and the export to {FOLDER}/")


if __name__ == "__main__":
    tools.exit_with(main)
