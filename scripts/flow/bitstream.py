"""Builds bitstreams: synthesis, place and route, checks, packing."""

import argparse
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from flow import summary, synthesis, tools
from flow.boards import BOARDS, ROOT, Board
from flow.tools import FlowError

DEFAULT_SEED = 1


def say(board: Board, news: object) -> None:
    print(f"{board.name}: {news}\n", end="", flush=True)  # one write, as builds run side by side


def command_for(board: Board, template: str) -> list[str]:
    program, *options = template.format(
        out=board.out, constraints=board.constraints, bitstream=board.bitstream
    ).split()
    return [tools.locate(program), *options]


def place_and_route(board: Board, seed: int) -> summary.Summary:
    report, log = board.out / "report.json", board.out / "place_and_route.log"
    # Timing is judged below, so that a build that misses it still prints its figures.
    options = f"--json {synthesis.netlist_of(board)} --report {report} --timing-allow-fail"
    command = f"{board.family.place_and_route} {board.device} {options} --seed {seed}"
    tools.run(command_for(board, command), log)

    result = summary.from_report(board, json.loads((ROOT / report).read_text()))
    say(board, f"{result} (seed {seed})")
    faults = summary.shortfalls(board, result)
    if "time violation" in (ROOT / log).read_text():
        faults.append("a hold time is violated")
    if faults:
        raise FlowError(f"{'; '.join(faults)}; see {log}")
    return result


def finish_with_vivado(board: Board) -> None:
    script = f"rtl/boards/{board.folder}/build.tcl"
    if not shutil.which("vivado"):
        say(board, f"no bitstream: that needs Vivado on PATH, to run {script}")
        return
    batch = ["vivado", "-mode", "batch", "-nolog", "-nojournal", "-source", script]
    tools.run(batch, board.out / "vivado.log")
    say(board, f"wrote {board.bitstream}; Vivado's reports are beside it")


def build(board: Board, seed: int = DEFAULT_SEED) -> None:
    """Starts from nothing, so that a failed build leaves no older bitstream to be flashed."""
    shutil.rmtree(ROOT / board.out, ignore_errors=True)
    (ROOT / board.out).mkdir(parents=True)
    say(board, "synthesizing")
    cell_types = synthesis.synthesize(board)
    if board.family.place_and_route:
        say(board, "placing and routing")
        result = place_and_route(board, seed)
        tools.run(command_for(board, board.family.pack), board.out / "pack.log")
        say(board, f"wrote {board.bitstream}")
    else:
        result = summary.from_netlist(board, cell_types)
        say(board, f"{result} by Yosys; not placed, not timed")
        finish_with_vivado(board)
    result.save(ROOT / board.out / "summary.json")


def build_all(boards: list[Board], seed: int = DEFAULT_SEED) -> None:
    """Builds one board a processor. One's failure does not stop the others."""

    def failure_of(board: Board) -> str | None:
        try:
            build(board, seed)
        except FlowError as error:
            return f"{board.name}: {error}"
        return None

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = [failure for failure in pool.map(failure_of, boards) if failure]
    if failures:
        raise FlowError("\nrun: ".join(failures))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bitstream", description=__doc__)
    parser.add_argument(
        "boards", nargs="+", choices=BOARDS, metavar="BOARD", help="%(choices)s (ulx3s is the 12F)"
    )
    parser.add_argument("--seed", type=int, default=DEFAULT_SEED, help="the placer's seed")
    arguments = parser.parse_args()
    build_all([BOARDS[name] for name in dict.fromkeys(arguments.boards)], arguments.seed)


if __name__ == "__main__":
    tools.exit_with(main)
