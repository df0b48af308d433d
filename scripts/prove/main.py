"""The command `./run prove`: proves each assertion by k-induction, then reaches each cover."""

import argparse
import shutil
import time

from flow.boards import ROOT
from flow.tools import FlowError, exit_with
from prove import circuits, solver
from prove.proofs import PROOFS, Proof
from prove.waveform import write_waveform

FAILURES = {
    "base": "fails soon after power-up",
    "step": "is not proved: either it can fail, or a lemma must rule out the run's first state",
}


def prove(proof: Proof) -> str:
    """Returns a line that says what was proved, or raises one that says what was not."""
    shutil.rmtree(ROOT / proof.out, ignore_errors=True)
    (ROOT / proof.out).mkdir(parents=True)
    circuits.write_circuits(proof)
    assertions = circuits.labels_in(proof, "base")
    if not assertions:
        raise FlowError("it has no assertions")

    for circuit, meaning in FAILURES.items():
        if failure := solver.find_failure(proof, circuit):
            label = circuits.labels_in(proof, circuit)[failure.output]
            waveform = write_waveform(proof.out / circuit, failure)
            raise FlowError(f"{label} {meaning}; see {waveform}")

    goals = circuits.labels_in(proof, "covers")
    reached = solver.reach_covers(proof)
    if missed := [label for output, label in enumerate(goals) if output not in reached]:
        raise FlowError(f"may be vacuous, as no random run reached {', '.join(missed)}")
    return (
        f"proved with k = {proof.depth}. Assertions: {len(assertions)}, "
        f"covers: {len(goals) - len(assertions)}, all reached by clock {max(reached.values()):,}"
    )


def main() -> None:
    names = [proof.name for proof in PROOFS]
    parser = argparse.ArgumentParser(prog="./run prove", description="See docs/proofs.md.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(names)}; default all")
    chosen = parser.parse_args().names or names
    if unknown := [name for name in chosen if name not in names]:
        parser.error(f"there is no proof '{unknown[0]}'; there are {', '.join(names)}")

    failed = []
    for proof in PROOFS:
        if proof.name not in chosen:
            continue
        start = time.monotonic()
        try:
            verdict = prove(proof)
        except FlowError as error:
            verdict = f"FAILED: {error}"
            failed.append(proof.name)
        print(f"{proof.name:10} {time.monotonic() - start:4.0f} s  {verdict}", flush=True)
    if failed:
        raise FlowError(f"not proved: {', '.join(failed)}")


if __name__ == "__main__":
    exit_with(main)
