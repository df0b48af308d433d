"""Reads the netlist that `ghdl --synth --out=dump` prints.

GHDL can also write Verilog, but every version has faults there. Its gates are few and simple, and
are described in its source, in netlists-gates.ads.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field

NET = re.compile(r"\{n(\d+)w(\d+)\}")
MODULE = re.compile(r"module \{m\d+\} (.*)")
INSTANCE = re.compile(r"instance (.*)\{i\d+\}: (.*)")
PORT = re.compile(r"(input|output) \\(.*?)(?:\[(\d+):0\]|(\[\?\]))?;")
# These pass on their first input.
WIRES = {"signal", "isignal", "output", "ioutput", "port", "nop", "enable"}


class CannotTranslate(Exception):
    """The netlist has something for which no Verilog is known."""


@dataclass(frozen=True)
class Net:
    number: int
    width: int


@dataclass(eq=False)
class Gate:
    name: str
    kind: str  # such as "add"; for an instance of a module, that module's name after a backslash
    place: str = ""  # FILE:LINE
    column: int = 0
    parameters: list[str] = field(default_factory=list)
    inputs: list[Net | None] = field(default_factory=list)
    outputs: list[Net] = field(default_factory=list)

    @property
    def output(self) -> Net:
        return self.outputs[0]

    def input(self, index: int) -> Net:
        net = self.inputs[index]
        if net is None:
            raise CannotTranslate(f"{self.place}: a {self.kind} gate lacks an input")
        return net

    def number(self, index: int) -> int:
        return int(self.parameters[index])


@dataclass(eq=False)
class Module:
    name: str
    inputs: dict[str, int] = field(default_factory=dict)  # the ports' widths
    outputs: dict[str, int] = field(default_factory=dict)
    # It stands for all that is outside: its outputs are the module's inputs, and the other way
    # round. A component that has no entity has none.
    outside: Gate | None = None
    gates: list[Gate] = field(default_factory=list)
    drivers: dict[Net, Gate] = field(default_factory=dict)
    readers: dict[Net, list[Gate]] = field(default_factory=lambda: defaultdict(list))

    def source_of(self, net: Net) -> Net:
        """The first net of a chain of wires. A signal that nothing drives has its first value."""
        passed = set()
        while (gate := self.drivers[net]).kind in WIRES and net not in passed:
            passed.add(net)
            net = next((each for each in gate.inputs if each and each not in passed), net)
        return net

    def signal_driven_by(self, net: Net) -> tuple[str, str] | None:
        """Its place, if it is no port, and its name."""
        assert self.outside
        for gate in self.readers[net]:
            if gate is self.outside:
                return "", [*self.outputs][gate.inputs.index(net)]
            if gate.kind in WIRES and gate.inputs[0] == net:
                return gate.place, re.sub(r".*\\", "", gate.name)
            if gate.kind.startswith("concat") and (found := self.signal_driven_by(gate.output)):
                return found
        return None

    def constant(self, net: Net) -> int | None:
        return value_of(self.drivers[self.source_of(net)])


def joined(words: list[int]) -> int:
    """Of words of 32 bits, the lowest first."""
    return int.from_bytes(b"".join(word.to_bytes(4, "little") for word in words), "little")


def value_of(gate: Gate) -> int | None:
    """None if it is no constant. A bit that is neither 0 nor 1 is 0."""
    if not gate.kind.startswith("const_"):
        return None
    words = [int(each) for each in gate.parameters]
    all_ones = (1 << gate.output.width) - 1
    match gate.kind:
        case "const_UB32" | "const_bit":
            return joined(words) & all_ones
        case "const_SB32":
            return (words[0] ^ 1 << 31) - (1 << 31) & all_ones
        case "const_UL32" | "const_log":  # each word is followed by a mask of its X and Z
            return joined(words[::2]) & ~joined(words[1::2]) & all_ones
        case "const_X" | "const_Z" | "const_0":
            return 0
    raise CannotTranslate(f"{gate.place}: the constant {gate.kind} is not known")


def part_with(concatenation: Gate, bit: int) -> tuple[Net | None, int]:
    """The input that has this bit of the output, and its place there."""
    for part in filter(None, reversed(concatenation.inputs)):
        if bit < part.width:
            return part, bit
        bit -= part.width
    return None, 0


def nets_in(text: str) -> list[Net]:
    return [Net(int(number), int(width)) for number, width in NET.findall(text)]


def read_netlist(dump: str) -> list[Module]:
    """The top comes first."""
    modules: list[Module] = []
    module = Module("")
    gate = Gate("", "")
    place, column = "", "0"
    for line in map(str.strip, dump.split("\n")):
        word = line.partition(" ")[0]
        if word == "connect":
            continue  # the inputs say the same
        if word == "#":
            place, _, column = line[2:].rpartition(":")
        elif word == "parameters":
            gate.parameters = [each.rpartition("=")[2] for each in line.split()[1:]]
        elif word == "outputs":
            gate.outputs = nets_in(line)
            module.drivers.update(dict.fromkeys(gate.outputs, gate))
        elif word == "input" and " <-" in line:
            nets = nets_in(line)
            gate.inputs.append(nets[0] if nets else None)
            for net in nets:
                module.readers[net].append(gate)
        elif match := INSTANCE.fullmatch(line):
            gate = Gate(match[1], match[2].removeprefix("$"), place, int(column))
            if module.outside:
                module.gates.append(gate)
            elif gate.kind != "top":  # that is the end of the dump, and not of the last module
                module.outside = gate
        elif match := PORT.fullmatch(line):
            ports = module.inputs if match[1] == "input" else module.outputs
            ports[match[2]] = 0 if match[4] else int(match[3] or 0) + 1
        elif match := MODULE.fullmatch(line):
            module = Module(match[1].removeprefix("\\"))
            if match[1].startswith("\\"):  # GHDL's own gates begin with $
                modules.append(module)
    return modules
