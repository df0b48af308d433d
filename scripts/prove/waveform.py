"""Replays a counterexample on its and-inverter graph, and writes the named signals as a VCD file.

Yosys's own `sim` would do this, but its WebAssembly build has none.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from flow.boards import ROOT
from flow.tools import FlowError
from prove.solver import Counterexample

Literal = int  # twice a node's number, plus 1 if inverted; 0 and 1 are constants
Levels = dict[Literal, int]


def replay(graph: Path, failure: Counterexample) -> Iterator[Levels]:
    """Every literal's level in each clock. The graph is in ASCII AIGER, with latches from 0."""
    header, *lines = graph.read_text().splitlines()
    sizes = [int(word) for word in header.split()[2:]]
    input_count, latch_count, output_count, gate_count, *check_counts = sizes
    rows = ([int(word) for word in line.split()] for line in lines)
    inputs = [row[0] for row in islice(rows, input_count)]
    latches = list(islice(rows, latch_count))
    checks = [row[0] for row in islice(rows, output_count + sum(check_counts))]
    gates = list(islice(rows, gate_count))

    held = {latch: 0 for latch, _ in latches}
    levels: Levels = {}
    for bits in failure.inputs:
        levels = {0: 0, **held, **dict(zip(inputs, map(int, bits), strict=True))}
        levels |= {literal + 1: 1 - level for literal, level in levels.items()}
        for gate, left, right in gates:
            levels[gate] = levels[left] & levels[right]
            levels[gate + 1] = 1 - levels[gate]
        held = {latch: levels[source] for latch, source in latches}
        yield levels
    if not levels[checks[failure.output]]:
        raise FlowError(f"ABC's counterexample does not break {graph.name} when it is replayed")


def named_signals(names: Path) -> dict[str, dict[int, Literal]]:
    """Each signal's bits, from `write_aiger -vmap`. Yosys's own wires are left out."""
    signals: dict[str, dict[int, Literal]] = defaultdict(dict)
    for line in names.read_text().splitlines():
        if line.startswith("wire ") and "$" not in line and "_witness_" not in line:
            _, literal, index, name = line.split(maxsplit=3)
            signals[name][int(index)] = int(literal)
    return dict(sorted(signals.items()))


def declaration(number: int, name: str, width: int) -> list[str]:
    *scopes, leaf = ["proof", *name.split(".")]
    return [
        *(f"$scope module {scope} $end" for scope in scopes),
        f"$var wire {width} s{number} {leaf} $end",
        *("$upscope $end" for _ in scopes),
    ]


def write_waveform(circuit: Path, failure: Counterexample) -> Path:
    """One unit of time is one clock. A bit that synthesis removed is unknown."""
    signals = named_signals(ROOT / circuit.with_suffix(".map"))
    lines = ["$timescale 1ns $end"]
    for number, (name, bits) in enumerate(signals.items()):
        lines += declaration(number, name, max(bits) + 1)
    lines.append("$enddefinitions $end")
    for clock, levels in enumerate(replay(ROOT / circuit.with_suffix(".aag"), failure)):
        lines.append(f"#{clock}")
        for number, bits in enumerate(signals.values()):
            digits = (str(levels[bits[i]]) if i in bits else "x" for i in range(max(bits), -1, -1))
            lines.append(f"b{''.join(digits)} s{number}")
    lines.append(f"#{len(failure.inputs)}")
    waveform = circuit.with_suffix(".vcd")
    (ROOT / waveform).write_text("\n".join(lines) + "\n")
    return waveform
