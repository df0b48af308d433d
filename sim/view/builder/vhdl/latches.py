"""Finds a netlist's latches. GHDL leaves most as a loop: multiplexers that choose their own output.

Verilator would give such a loop no first value, and no fast engine, so each becomes a latch gate.
"""

from itertools import count

from builder.vhdl.gates import MULTIPLEXERS
from builder.vhdl.netlist import CannotTranslate, Gate, Module, Net

WARNING = "{}: warning: {} is a latch, as some path through its process gives it no value"
new_numbers = count(1 << 31)


def origin_of(module: Module, net: Net) -> Net:
    """It looks through wires, and through a part that is taken from where it was put."""
    net = module.source_of(net)
    gate = module.drivers[net]
    if gate.kind != "extract":
        return net
    whole = module.drivers[module.source_of(gate.input(0))]
    offset = 0
    for part in filter(None, reversed(whole.inputs if whole.kind.startswith("concat") else [])):
        if (offset, part.width) == (gate.number(0), net.width):
            return module.source_of(part)
        offset += part.width
    return net


def add_gate(module: Module, like: Gate, kind: str, inputs: list[Net | None], width: int) -> Net:
    output = Net(next(new_numbers), width)
    module.drivers[output] = Gate("", kind, like.place, like.column, ["1"], inputs, [output])
    return output


def close_loop(module: Module, last: Gate) -> None:
    """If `last` can choose its own output, it becomes a latch."""
    known: dict[Net, tuple[Net | None, Net | None] | None] = {}

    def opened(net: Net) -> tuple[Net | None, Net | None] | None:
        """Its value and whether it has one, where None is 0. None if no loop goes through it."""
        gate = module.drivers[net]
        if known and origin_of(module, net) == last.output:
            return None, None
        if net in known or gate.kind not in MULTIPLEXERS:
            return known.get(net)
        known[net] = None
        ways = [opened(each) if each else None for each in gate.inputs[1:]]
        if any(ways):
            high = add_gate(module, gate, "const_UB32", [], 1)
            pairs = [way or (each, high) for way, each in zip(ways, gate.inputs[1:], strict=True)]
            values, enables = ([gate.inputs[0], *column] for column in zip(*pairs, strict=True))
            known[net] = (
                add_gate(module, gate, gate.kind, values, net.width),
                add_gate(module, gate, gate.kind, enables, 1),
            )
        return known[net]

    if inputs := opened(last.output):
        last.kind, last.inputs = "dlatch", [*inputs]


def mend_latches(module: Module, never_assigned: set[str]) -> list[str]:
    """Returns a warning for each."""
    warnings = []
    for gate in module.gates:
        if not gate.outputs or not (signal := module.signal_driven_by(gate.output)):
            continue
        place, name = gate.place or signal[0], signal[1]
        if gate.kind in MULTIPLEXERS:
            close_loop(module, gate)
        if gate.kind == "dlatch":
            warnings.append(WARNING.format(place, name))
        # GHDL 2.0 puts X in place of a latch that it wrongly takes for unused.
        if gate.kind == "const_X" and signal[0] and name not in never_assigned:
            raise CannotTranslate(f"{signal[0]}: {name} is a latch, or is always X")
    return warnings
