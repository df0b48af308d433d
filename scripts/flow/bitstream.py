"""Builds bitstreams: synthesis, place and route, checks, packing."""

import argparse
import json
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from flow import causes, design, gowin_ram, pins, summary, synthesis, tools, vivado
from flow.boards import BOARDS, ROOT, Board, sources_id
from flow.families import GOWIN, ICE40
from flow.tools import FlowError

FURTHER_SEEDS = 2


class TooSlow(FlowError):
    """The pixel clock misses its rate."""


def say(board: Board, news: object) -> None:
    print(f"{board.name}: {news}\n", end="", flush=True)  # one write, as builds run side by side


def draft_of(board: Board) -> Path:
    """The packer writes here, so that one that fails leaves no part of a bitstream to flash."""
    return board.bitstream.with_stem("draft")


def require(product: Path, log: Path) -> None:
    if not (ROOT / product).exists() or (ROOT / product).stat().st_size == 0:
        raise FlowError(f"nothing was written to {product}; see {log}")


def run_tool(board: Board, template: str, log: Path) -> None:
    program, *options = template.format(
        out=board.out,
        folder=board.folder,
        constraints=board.constraints,
        bitstream=draft_of(board),
        pack_options=board.pack_options,
    ).split()
    tools.run(program, options, log)


def place_and_route(board: Board) -> summary.Summary:
    report, log = board.out / "report.json", board.out / "place_and_route.log"
    if board.family is GOWIN:
        gowin_ram.check(json.loads((ROOT / synthesis.netlist_of(board)).read_text()))
    # Timing is judged below, so that a build that misses it still prints its figures.
    options = f"--json {synthesis.netlist_of(board)} --report {report} --timing-allow-fail"
    if board.has_users_design:  # by default, the placer tries for an hour where there is no room
        options += " --placer-heap-cell-placement-timeout 400"
    command = f"{board.family.place_and_route} {board.device} {options} --seed {board.seed}"
    try:
        run_tool(board, f"{command} --quiet --log {log}", log)
    except FlowError:
        if board.has_users_design:
            causes.check_fits(board, (ROOT / log).read_text())
        raise

    timing = json.loads((ROOT / report).read_text())
    result = summary.from_report(board, timing)
    say(board, f"{result} (seed {board.seed})")
    if result.paths:
        paths = ", ".join(f"{kind} {delay:.1f}" for kind, delay in sorted(result.paths.items()))
        say(board, f"longest paths in ns: {paths}")
    faults = summary.shortfalls(board, result)
    if faults and board.has_users_design:
        faults += causes.slow_paths(board, timing)
    messages = (ROOT / log).read_text()
    if "time violation" in messages:
        faults.append("a hold time is violated")
    for reason in pins.ignored_constraints(messages, (ROOT / board.constraints).read_text()):
        faults.append(f"a constraint was ignored: {reason}")
    if faults:
        is_slow = result.fmax.get("pixel", 0) < board.pixel_mhz
        raise (TooSlow if is_slow else FlowError)(f"{'; '.join(faults)}; see {log}")
    return result


def finish_with_vivado(board: Board) -> None:
    script = vivado.write_project(board) if board.has_users_design else board.folder / "build.tcl"
    if not shutil.which("vivado"):
        say(board, f"no bitstream: that needs Vivado on PATH, to run {script}")
        return
    log = board.out / "vivado.log"
    arguments = "bitstream" if board.has_users_design else sources_id()
    run_tool(
        board, f"vivado -mode batch -nolog -nojournal -source {script} -tclargs {arguments}", log
    )
    require(board.bitstream, log)
    say(board, f"wrote {board.bitstream}; Vivado's reports are beside it")


def route_with_some_seed(board: Board) -> summary.Summary:
    """On a Gowin, a few placements leave one net with no route, however empty the chip is."""
    for _ in range(FURTHER_SEEDS if board.family is GOWIN else 0):
        try:
            return place_and_route(board)
        except FlowError as error:
            if "Routing design failed" not in str(error):
                raise
        say(board, f"seed {board.seed} does not route; trying seed {board.seed + 1}")
        board = replace(board, seed=board.seed + 1)
    return place_and_route(board)


def route_design(board: Board) -> summary.Summary:
    """A user's design gets a second try, where another synthesis may help."""
    try:
        return route_with_some_seed(board)
    except TooSlow:
        if board.family is not ICE40 or not (stages := design.pipeline(board)):
            raise
        say(board, f"too slow; trying again with the colour's logic in {stages + 1} stages")
    except causes.TooManyMultipliers:
        say(board, "too many multipliers; trying again with logic in their place")
        board = replace(board, synthesis_options=f"{board.synthesis_options} -nodsp")
    synthesis.synthesize(board)
    return route_with_some_seed(board)


def finish_with_nextpnr(board: Board) -> None:
    say(board, "placing and routing")
    result = route_design(board) if board.has_users_design else route_with_some_seed(board)
    log = board.out / "pack.log"
    run_tool(board, board.family.pack, log)
    require(draft_of(board), log)
    (ROOT / draft_of(board)).rename(ROOT / board.bitstream)
    result.save(ROOT / board.out / "summary.json")
    say(board, f"wrote {board.bitstream}")


def build(board: Board) -> None:
    say(board, "synthesizing")
    cell_types = synthesis.synthesize(board)
    if board.family.place_and_route:
        finish_with_nextpnr(board)
        return
    result = summary.from_netlist(board, cell_types)
    result.save(ROOT / board.out / "summary.json")
    say(board, f"{result} by Yosys; not placed, not timed")
    finish_with_vivado(board)


def build_all(boards: list[Board], job: Callable[[Board], None] = build) -> None:
    """Builds one board a processor. One's failure does not stop the others."""

    def failure_of(board: Board) -> str | None:
        try:
            job(board)
        except FlowError as error:
            return f"{board.name}: {error}"
        return None

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = [failure for failure in pool.map(failure_of, boards) if failure]
    if failures:
        raise FlowError("\nrun: ".join(failures))


def build_sharing_netlists(boards: list[Board]) -> None:
    """Another seed or size of chip needs no new synthesis."""

    def first_like(board: Board) -> Board:
        return next(each for each in boards if each.design == board.design)

    def place_again(board: Board) -> None:
        synthesis.clear_folder(board)
        netlist = synthesis.netlist_of(first_like(board))
        shutil.copy(ROOT / netlist, ROOT / synthesis.netlist_of(board))
        finish_with_nextpnr(board)

    build_all([board for board in boards if first_like(board) is board])
    build_all([board for board in boards if first_like(board) is not board], place_again)


def add_hdmi_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hdmi", action="store_true", help="send HDMI with sound, not DVI; under build/BOARD-hdmi/"
    )


def chosen(name: str, *, hdmi: bool, has_users_design: bool = False) -> Board:
    board = BOARDS[name]
    if hdmi and board.video != "tmds":
        able = ", ".join(each.name for each in BOARDS.values() if each.video == "tmds")
        raise FlowError(f"{name} has no TMDS output, so it cannot send HDMI; these can: {able}")
    board = board.with_hdmi() if hdmi else board
    return board.with_users_design() if has_users_design else board


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bitstream", description=__doc__)
    parser.add_argument(
        "boards", nargs="+", choices=BOARDS, metavar="BOARD", help="%(choices)s (ulx3s is the 12F)"
    )
    parser.add_argument("--seed", type=int, help="the placer's seed")
    add_hdmi_option(parser)
    design.add_options(parser)
    arguments = parser.parse_args()
    wiring = design.arguments_for_builder(parser, arguments)
    boards = [
        chosen(name, hdmi=arguments.hdmi, has_users_design=bool(wiring))
        for name in dict.fromkeys(arguments.boards)
    ]
    if arguments.seed is not None:
        boards = [replace(board, seed=arguments.seed) for board in boards]
    if wiring:
        design.prepare(boards, wiring)
    build_all(boards)


if __name__ == "__main__":
    tools.exit_with(main)
