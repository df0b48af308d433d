"""Has Yosys turn a proof into and-inverter graphs for ABC, and a counterexample into a waveform."""

import json
from pathlib import Path
from typing import Any

from flow import tools
from flow.boards import ROOT
from flow.synthesis import READ_SLANG
from prove.proofs import Proof

GOALS = "techmap -max_iter 1 -map scripts/prove/goals.techmap"
STEP = "techmap -max_iter 1 -map scripts/prove/step.techmap"


def run_yosys(proof: Proof, job: str, commands: list[str]) -> None:
    script = proof.out / f"{job}.ys"
    (ROOT / script).write_text("\n".join(commands) + "\n")
    tools.run("yosys", ["-s", str(script)], proof.out / f"{job}.log")


def write_circuits(proof: Proof) -> None:
    """Writes three circuits whose outputs are 1 when an assertion fails: base, step and covers."""
    changes = {
        "base": ["chformal -cover -remove"],
        "step": [
            "chformal -cover -remove",
            "setattr -unset init",
            f"{STEP} -D DEPTH={proof.depth}",
        ],
        "covers": [GOALS],
    }
    sources = " ".join(str(proof.shrunk(source)) for source in proof.sources())
    commands = [
        f"{READ_SLANG} --top {proof.top} {sources}",
        "memory_map",
        "setundef -undriven -anyseq",  # whatever is undefined may be anything
        "chformal -lower",
        "opt_expr -keepdc",
        "opt_clean",
        "dffunmap",
        "formalff -clk2ff",
        "check -assert",
        "rename -witness",
        f"write_rtlil {proof.out}/design.il",
        "opt_merge -keepdc",
        "techmap",
        "opt_expr -keepdc",
        "opt_clean",
        "design -save gates",
    ]
    for circuit, change in changes.items():
        stem = proof.out / circuit
        commands += ["design -load gates", *change, "simplemap", "aigmap"]
        # -zinit lets a register with no initial value start with any.
        commands.append(f"write_aiger -zinit -no-startoffset -ywmap {stem}.json {stem}.aig")
    run_yosys(proof, "circuits", commands)


def _map_of(proof: Proof, circuit: str) -> Any:
    return json.loads((ROOT / proof.out / f"{circuit}.json").read_text())


def labels_in(proof: Proof, circuit: str) -> list[str]:
    """The labels of a circuit's assertions, in the order of its outputs."""
    return [".".join(path).replace("\\", "") for path in _map_of(proof, circuit)["asserts"]]


def write_waveform(proof: Proof, circuit: str, inputs: list[str]) -> Path:
    """Replays the circuit's inputs, a string of bits for each clock, on the design."""
    names = _map_of(proof, circuit)
    bits = [(bit, kind == "inits") for kind in ("inputs", "seqs", "inits") for bit in names[kind]]
    bits = [(bit, once) for bit, once in bits if "input" in bit]
    witness = {
        "format": "Yosys Witness Trace",
        "clocks": names["clocks"],
        "signals": [
            {"path": bit["path"], "offset": bit["offset"], "width": 1, "init_only": once}
            for bit, once in bits
        ],
        "steps": [{"bits": "".join(row[bit["input"]] for bit, _ in bits[::-1])} for row in inputs],
    }
    stem = proof.out / circuit
    (ROOT / f"{stem}.yw").write_text(json.dumps(witness))
    replay = f"sim -hdlname -r {stem}.yw -vcd {stem}.vcd"
    run_yosys(proof, "waveform", [f"read_rtlil {proof.out}/design.il", replay])
    return stem.with_suffix(".vcd")
