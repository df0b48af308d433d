"""Updates what is copied from elsewhere: the FuseSoC file list and the table of resources."""

import argparse
import re

from flow import summary, synthesis, tools
from flow.boards import BOARDS, ROOT, core_sources
from flow.summary import Summary, out_of

CORE_FILE = ROOT / "mazerunner.core"
MANUAL = ROOT / "docs/boards.md"
HEADER = "| Build | Cells | Block RAMs | Pixel clock Fmax |"


def with_core_sources(core_file: str) -> str:
    listed = "".join(f"      - {path}\n" for path in core_sources())
    return re.sub(r"(?<=    files:\n)(      - .*\n)*", listed, core_file, count=1)


def figures(result: Summary) -> list[str]:
    rams = out_of(result.block_rams, result.block_rams_available)
    if result.single_port_rams:
        rams += f", and {result.single_port_rams} SPRAMs"
    fmax = f"{result.fmax['pixel']:.1f} MHz" if result.fmax else "not timed"
    return [out_of(result.cells, result.cells_available), rams, fmax]


def with_figures(manual: str, results: dict[str, Summary]) -> str:
    """Replaces the figures in those boards' rows, and keeps the columns after them."""
    before, header, table = manual.partition(HEADER)
    for name, result in results.items():
        row = " | ".join([f"| `{name}`", *figures(result)]) + " |"
        table = re.sub(rf"(?m)^\| `{name}` \|(?:[^|]*\|){{3}}", row, table, count=1)
    return before + header + table


def update_manual() -> None:
    results = {}
    for board in BOARDS.values():
        if synthesis.is_fresh(board.out / "summary.json"):
            results[board.name] = summary.load(ROOT / board.out / "summary.json")
            print(f"{board.name}: {results[board.name]}")
        else:
            print(f"{board.name}: not built from these sources; its row stays")
    MANUAL.write_text(with_figures(MANUAL.read_text(), results))


def main() -> None:
    argparse.ArgumentParser(prog="./run refresh", description=__doc__).parse_args()
    CORE_FILE.write_text(with_core_sources(CORE_FILE.read_text()))
    update_manual()


if __name__ == "__main__":
    tools.exit_with(main)
