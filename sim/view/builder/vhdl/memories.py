"""Finds the tables and RAMs in a netlist, so that each can be an array in Verilog.

In the netlist an array is one wide net, and a write makes a new one. That is right, but a frame
buffer would be copied at each clock. GHDL's own search for memories is turned off, as version 2.0
gets the address wrong for rows that are no power of two long.
"""

from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from builder.vhdl.gates import MULTIPLEXERS
from builder.vhdl.netlist import WIRES, CannotTranslate, Gate, Module, Net

SMALLEST = 65  # in bits. Anything less is fastest as one number.
READS = ("dyn_extract", "extract")


@dataclass(frozen=True)
class Index:
    net: Net
    step: int  # in bits
    highest: int


@dataclass(frozen=True)
class Access:
    """The bits from offset + the sum of index * step."""

    offset: int
    width: int
    indexes: list[Index]

    def stays_in_a_word(self, word: int) -> bool:
        reach = sum(each.step * each.highest for each in self.indexes if each.step % word)
        return self.offset % word + reach + self.width <= word


@dataclass(frozen=True)
class Ram:
    register: Gate
    word: int  # its width
    # The gates that lead from the register's output to its input, each after those that it reads.
    steps: list[Gate]


def indexes_of(module: Module, net: Net) -> list[Index]:
    gate = module.drivers[net]
    if gate.kind == "addidx":
        return indexes_of(module, gate.input(0)) + indexes_of(module, gate.input(1))
    if gate.kind != "memidx":
        raise CannotTranslate(f"{gate.place}: an index comes from a {gate.kind} gate")
    return [Index(gate.input(0), gate.number(0), gate.number(1))]


def access_of(module: Module, gate: Gate) -> Access:
    """Of a read or a write."""
    data = gate.input(1) if gate.kind == "dyn_insert" else gate.output
    indexes = [] if gate.kind == "extract" else indexes_of(module, gate.input(-1))
    return Access(gate.number(0), data.width, indexes)


def word_for(accesses: list[Access], size: int) -> int | None:
    """The narrowest with which each access is to one word."""
    steps = sorted({index.step for access in accesses for index in access.indexes if index.step})
    fitting = (step for step in steps if all(each.stays_in_a_word(step) for each in accesses))
    return next((step for step in fitting if size % step == 0), None)


def arrays_into(gate: Gate) -> list[Net | None]:
    """The inputs of a step that are whole arrays."""
    return gate.inputs[1:] if gate.kind in MULTIPLEXERS else gate.inputs[:1]


def ram_of(module: Module, register: Gate) -> Ram | None:
    """None unless the register's value is only ever read and written a word at a time."""
    if register.kind not in ("dff", "idff") or register.output.width < SMALLEST:
        return None
    arrays = {register.output}
    steps: list[Gate] = []
    accesses = []
    waiting = [register.output]
    while waiting:
        for gate in module.readers[net := waiting.pop()]:
            if gate.kind in READS:
                accesses.append(access_of(module, gate))
            elif gate.kind in (*WIRES, *MULTIPLEXERS, "dyn_insert") and net in arrays_into(gate):
                if gate.output not in arrays:
                    arrays.add(gate.output)
                    waiting.append(gate.output)
                    steps.append(gate)
            elif gate is not register:
                return None
    if not arrays >= {register.input(1), *(net for gate in steps for net in arrays_into(gate))}:
        return None
    accesses += [access_of(module, gate) for gate in steps if gate.kind == "dyn_insert"]
    word = word_for(accesses, register.output.width)
    earlier = {gate: [module.drivers[net] for net in arrays_into(gate) if net] for gate in steps}
    try:
        ordered = [gate for gate in TopologicalSorter(earlier).static_order() if gate in earlier]
    except CycleError:
        return None
    return Ram(register, word, ordered) if word else None


def words_of(value: int, size: int, word: int) -> list[int]:
    """From the lowest. Shifting a large number once for each word would take too long."""
    bits = f"{value:0{size}b}"
    return [int(bits[end - word : end], 2) for end in range(size, 0, -word)]
