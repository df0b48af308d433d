"""Asks ABC whether a circuit's outputs can become 1. Anything but a clear answer is an error."""

import re
import shutil
from dataclasses import dataclass

from flow import tools
from flow.boards import ROOT
from prove.proofs import Proof

TIME_LIMIT = 300  # seconds of processor time for one question


@dataclass(frozen=True)
class Counterexample:
    output: int
    inputs: list[str]  # a string of bits for each clock


def _ask(proof: Proof, circuit: str, commands: str) -> str:
    log = proof.out / f"{circuit}.log"
    abc = "berkeley-abc" if shutil.which("berkeley-abc") else "yosys-abc"
    tools.run(abc, ["-c", f"read {proof.out}/{circuit}.aig; {commands}"], log)
    return (ROOT / log).read_text()


def find_failure(proof: Proof, circuit: str) -> Counterexample | None:
    """Tries every input for `depth` + 1 clocks, less the runs that break what is given."""
    clocks = proof.depth + 1
    trace = proof.out / f"{circuit}.aiw"
    search = f"bmc3 -g -F {clocks} -T {TIME_LIMIT}"
    reply = _ask(proof, circuit, f"fold; {search}; write_cex -a {trace}")
    if failed := re.search(r"Output (\d+) of miter .* was asserted in frame", reply):
        rows = re.findall(r"^[01]+", (ROOT / trace).read_text(), re.MULTILINE)
        return Counterexample(int(failed[1]), rows[1:])
    if f"No output asserted in {clocks} frames" not in reply:
        raise tools.FlowError(f"ABC gave no verdict; see {proof.out}/{circuit}.log")
    return None


def reach_covers(proof: Proof) -> dict[int, int]:
    """Makes seeded random runs from power-up. Returns the first clock of each output reached."""
    runs = f"-W {proof.cover_runs // 64} -F {proof.cover_clocks} -R 1"
    reply = _ask(proof, "covers", f"scleanup; sim3 -a {runs} -T {TIME_LIMIT}")
    reached = re.findall(r"Output +(\d+) was asserted in frame +(\d+)", reply)
    return {int(output): int(clock) for output, clock in reached}
