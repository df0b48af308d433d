"""The Verilog of one module while it is written, and the name that each net has there.

Signals keep their names, for waveforms. A gate is written only once something asks for its output.
"""

import re

from builder.vhdl.netlist import WIRES, Gate, Module, Net

LONGEST_NUMBER = 4096  # in bits. Verilator has a limit.


def escaped(name: str) -> str:
    """So that it may be a keyword of Verilog's, as `edge` is."""
    return "\\" + re.sub(r"\W", "_", name, flags=re.ASCII) + " "


def bits(width: int) -> str:
    return f"[{max(width, 1) - 1}:0]"


def literal(value: int, width: int) -> str:
    if width <= LONGEST_NUMBER:
        return f"{max(width, 1)}'h{value:x}"
    low = width // 2
    return f"{{{literal(value >> low, width - low)}, {literal(value & (1 << low) - 1, low)}}}"


class Wires:
    def __init__(self, module: Module) -> None:
        assert module.outside
        self._module = module
        self.declarations: list[str] = []
        self.statements: list[str] = []
        self.waiting: list[Gate] = []  # to be written
        self._reached = {module.outside}
        self._names = dict(zip(module.outside.outputs, map(escaped, module.inputs), strict=True))
        self._taken = {escaped(name) for name in (*module.inputs, *module.outputs)}

    def reach(self, gate: Gate) -> None:
        if gate not in self._reached:
            self._reached.add(gate)
            self.waiting.append(gate)

    def unique(self, name: str) -> str:
        if escaped(name) in self._taken:
            name += f"_{len(self._taken)}_"  # no name in VHDL ends so
        self._taken.add(escaped(name))
        return escaped(name)

    def name_of(self, net: Net) -> str:
        if net not in self._names:
            gate = self._module.drivers[net]
            is_named = gate.kind in WIRES and "\\" in gate.name
            own = re.sub(r"\\|^(%\d+\.)+", "", gate.name)
            self._names[net] = self.unique(own) if is_named else f"_{net.number}"
            self.reach(gate)
        return self._names[net]

    def value_of(self, net: Net | None) -> str:
        if net is None or net.width == 0:
            return "1'b0"
        constant = self._module.constant(net)
        return self.name_of(net) if constant is None else literal(constant, net.width)

    def new_wire(self, width: int, value: str) -> str:
        name = f"_w{len(self.declarations)}"
        self.declarations.append(f"wire {bits(width)} {name};")
        self.statements.append(f"assign {name} = {value};")
        return name

    def assign(self, net: Net, value: str) -> None:
        self.declarations.append(f"wire {bits(net.width)} {self.name_of(net)};")
        self.statements.append(f"assign {self.name_of(net)} = {value};")
