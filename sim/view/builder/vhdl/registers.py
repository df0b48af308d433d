"""Writes a netlist's flip-flops and latches as Verilog, with their first values."""

from builder.vhdl.netlist import CannotTranslate, Gate, Module, Net
from builder.vhdl.wires import Wires, bits, literal

# For each kind of register, which of its inputs is its first value.
REGISTERS = {"dff": None, "idff": 2, "adff": None, "iadff": 4, "dlatch": None}


class Registers:
    def __init__(self, module: Module, wires: Wires) -> None:
        self._module = module
        self._wires = wires
        self._first_values: dict[Gate, int] = {}
        for gate in module.gates:
            if gate.kind == "isignal" and gate.inputs[0]:
                self._hand_down(gate.input(0), module.constant(gate.input(1)) or 0)

    def _hand_down(self, net: Net, value: int) -> None:
        """Gives a signal's first value to the registers that drive it. GHDL forgets a latch's."""
        gate = self._module.drivers[net]
        if gate.kind in REGISTERS:
            self._first_values[gate] = value
        elif gate.kind.startswith("concat"):
            for part in filter(None, reversed(gate.inputs)):
                self._hand_down(part, value & (1 << part.width) - 1)
                value >>= part.width

    def first_value(self, gate: Gate) -> int:
        index = REGISTERS[gate.kind]
        if index is None:
            return self._first_values.get(gate, 0) if gate.kind == "dlatch" else 0
        return self._folded(gate.input(index))

    def _folded(self, net: Net) -> int:
        """A first value may be a part of a constant, or several joined."""
        gate = self._module.drivers[net]
        if gate.kind == "extract":
            return self._folded(gate.input(0)) >> gate.number(0) & (1 << net.width) - 1
        if gate.kind.startswith("concat"):
            value = 0
            for part in filter(None, gate.inputs):
                value = value << part.width | self._folded(part)
            return value
        constant = self._module.constant(net)
        if constant is None:
            raise CannotTranslate(f"{gate.place}: a first value is not constant")
        return constant

    def edge(self, net: Net) -> str:
        gate = self._module.drivers[net]
        if gate.kind not in ("posedge", "negedge"):
            raise CannotTranslate(f"{gate.place}: a clock comes from a {gate.kind} gate")
        return f"{gate.kind} {self._wires.name_of(gate.input(0))}"

    def write(self, gate: Gate) -> None:
        width = gate.output.width
        _, signal = self._module.signal_driven_by(gate.output) or ("", "unnamed")
        kept = self._wires.unique(f"{signal}_reg")
        first = literal(self.first_value(gate), width)
        self._wires.declarations.append(f"reg {bits(width)} {kept} = {first};")
        output = kept
        if gate.kind == "dlatch":
            data, enable = map(self._wires.value_of, gate.inputs)
            statement = f"always_latch if ({enable}) {kept} = {data};"
        elif gate.kind in ("dff", "idff"):
            data = self._wires.value_of(gate.input(1))
            statement = f"always @({self.edge(gate.input(0))}) {kept} <= {data};"
        else:
            reset, level, edge = self._reset_of(gate.input(2))
            value = self._wires.value_of(gate.input(3))
            statement = (
                f"always @({self.edge(gate.input(0))} or {edge} {reset}) if ({level}) "
                f"{kept} <= {value}; else {kept} <= {self._wires.value_of(gate.input(1))};"
            )
            # The value may change during the reset. But one that is made from the register itself,
            # as a random seed can be, would never come to rest.
            is_constant = self._module.constant(gate.input(3)) is not None
            if not is_constant and not self._follows(gate.input(3), gate):
                output = f"{level} ? {value} : {kept}"
        self._wires.statements.append(statement)
        self._wires.assign(gate.output, output)

    def _follows(self, net: Net, register: Gate) -> bool:
        """Whether the net is made from that register, with no other between."""
        waiting = [self._module.drivers[net]]
        seen = {*waiting}
        while waiting:
            gate = waiting.pop()
            if gate.kind not in REGISTERS and not gate.kind.startswith("\\"):
                sources = {self._module.drivers[each] for each in gate.inputs if each} - seen
                seen |= sources
                waiting += sources
        return register in seen

    def _reset_of(self, net: Net) -> tuple[str, str, str]:
        """Its signal, condition and edge. The fast engine knows the top's reset, but no inverse."""
        gate = self._module.drivers[net]
        name = self._wires.name_of(gate.input(0) if gate.kind == "not" else net)
        return (name, f"!{name}", "negedge") if gate.kind == "not" else (name, name, "posedge")
