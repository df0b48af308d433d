"""Finds a netlist's latches. GHDL leaves most as a loop: multiplexers that choose their own output.

Verilator would give such a loop no first value, and no fast engine, so each becomes a latch gate.
"""

from dataclasses import dataclass, replace
from itertools import count

from builder.vhdl.gates import MULTIPLEXERS
from builder.vhdl.netlist import CannotTranslate, Gate, Module, Net, part_with

WARNING = "{}: warning: {} is a latch, as some path through its process gives it no value"
new_numbers = count(1 << 31)


@dataclass(frozen=True)
class Slice:
    net: Net
    offset: int
    width: int


def traced(module: Module, bits: Slice, through_wires: bool) -> Slice:
    """The same bits, before they were put into wider nets and taken out of them."""
    net = module.source_of(bits.net) if through_wires else bits.net
    gate = module.drivers[net]
    if gate.kind == "extract":
        whole = Slice(gate.input(0), gate.number(0) + bits.offset, bits.width)
        return traced(module, whole, through_wires)
    if gate.kind.startswith("concat"):
        part, offset = part_with(gate, bits.offset)
        if part and offset + bits.width <= part.width:
            return traced(module, Slice(part, offset, bits.width), through_wires)
    return replace(bits, net=net)


def close_loop(module: Module, last: Gate) -> None:
    """If `last` can choose its own output, it becomes a latch.

    It may be a few bits of a signal whose other multiplexers choose the whole signal.
    """
    own = Slice(last.output, 0, last.output.width)
    known: dict[Slice, tuple[Net | None, Net | None] | None] = {}

    def add_gate(kind: str, inputs: list[Net | None], width: int, parameter: int = 0) -> Net:
        output = Net(next(new_numbers), width)
        gate = Gate("", kind, last.place, last.column, [str(parameter)], inputs, [output])
        module.drivers[output] = gate
        return output

    def net_of(bits: Slice) -> Net:
        is_whole = bits.width == bits.net.width
        return bits.net if is_whole else add_gate("extract", [bits.net], bits.width, bits.offset)

    def opened(bits: Slice) -> tuple[Net | None, Net | None] | None:
        """Its value and whether it has one, where None is 0. None if no loop goes through it."""
        if known and traced(module, bits, through_wires=True) == own:
            return None, None
        bits = traced(module, bits, through_wires=False)
        gate = module.drivers[bits.net]
        if bits in known or gate.kind not in MULTIPLEXERS:
            return known.get(bits)
        known[bits] = None
        choices = [replace(bits, net=each) if each else None for each in gate.inputs[1:]]
        ways = [opened(each) if each else None for each in choices]
        if any(ways):
            high = add_gate("const_UB32", [], 1, parameter=1)
            pairs = [
                way or (net_of(each) if each else None, high)
                for way, each in zip(ways, choices, strict=True)
            ]
            values, enables = ([gate.inputs[0], *column] for column in zip(*pairs, strict=True))
            known[bits] = add_gate(gate.kind, values, bits.width), add_gate(gate.kind, enables, 1)
        return known[bits]

    if inputs := opened(own):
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
