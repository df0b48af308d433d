"""Has Verilator read a design's text, and puts what it finds into plain words."""

import re
from pathlib import Path

from builder.rewrite import MODELS
from builder.tools import LENIENT, attempt, run, tool

FINDING = re.compile(r"(?m)^%Warning-(IMPLICIT|UNDRIVEN|LATCH): (.*?:\d+):\d+: .*?'([^']*)'(\S*)")
LINT_CODE = re.compile(r"/\*verilator lint_o(?:ff|n) (\w+)")
WORDS = {
    "IMPLICIT": "is not declared, so it is an implicit wire of one bit; is it misspelt?",
    "LATCH": "is a latch, as some path through its block gives it no value",
    "UNDRIVEN": "is undriven, so it stays at 0",
}


def lint(paths: list[Path], top: str, parameters: dict[str, str]) -> tuple[list[str], list[str]]:
    """Returns the arguments with which Verilator takes the design, and what to warn of."""
    # A design may turn off a warning that only a later Verilator has.
    codes = {code for path in paths for code in LINT_CODE.findall(path.read_text())}
    arguments = [*LENIENT, *(f"-Wfuture-{code}" for code in sorted(codes)), *map(str, paths)]
    command = [tool("verilator"), "--lint-only", "--top-module", top, "-DVIEW_LINT"]
    command += [f"-G{name}={value}" for name, value in parameters.items()]
    wanted = [f"-Wwarn-{kind}" for kind in WORDS]
    done = attempt([*command, *arguments, *wanted])
    if "BLKLOOPINIT" in done.stderr:  # a long loop that clears a memory, which must be unrolled
        arguments += ["--unroll-count", "65536", "--unroll-stmts", "10000000"]
    if done.returncode != 0:
        done = run([*command, *arguments, *wanted])
    warnings = (
        f"{place}: warning: {name}{bits} {WORDS[kind]}"
        for kind, place, name, bits in FINDING.findall(done.stderr)
        if not place.startswith(MODELS)
    )
    return arguments, list(dict.fromkeys(warnings))
