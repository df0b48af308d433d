"""Has Yosys turn a proof into and-inverter graphs for ABC."""

import json

from flow import tools
from flow.boards import ROOT
from flow.synthesis import READ_SLANG
from prove.proofs import Proof

GOALS = "techmap -max_iter 1 -map scripts/prove/goals.techmap"
STEP = "techmap -max_iter 1 -map scripts/prove/step.techmap"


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
        "delete c:*contract_*",  # left to simulation: they depend on what the real RAMs hold
        *proof.preparation,
        "async2sync",  # for assertions in clocked blocks
        "memory_map",
        "setundef -undriven -anyseq",  # whatever is undefined may be anything
        "chformal -lower",
        "opt_expr -keepdc",
        "opt_clean",
        "dffunmap",
        "formalff -clk2ff",
        "check -assert",
        "rename -witness",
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
        write = "write_aiger -zinit -no-startoffset"
        commands.append(f"{write} -ywmap {stem}.json {stem}.aig")
        if circuit != "covers":  # only a counterexample is replayed into a waveform
            commands.append(f"{write} -ascii -vmap {stem}.map {stem}.aag")
    tools.run_yosys(proof.out, "circuits", commands)


def labels_in(proof: Proof, circuit: str) -> list[str]:
    """The labels of a circuit's assertions, in the order of its outputs."""
    names = json.loads((ROOT / proof.out / f"{circuit}.json").read_text())
    return [".".join(path).replace("\\", "") for path in names["asserts"]]
