"""Writes a module of GHDL's netlist as Verilog."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from builder.scratch import Scratch
from builder.vhdl.arrays import Arrays
from builder.vhdl.gates import MULTIPLEXERS, choices_of, chosen, expression_of
from builder.vhdl.memories import READS, access_of
from builder.vhdl.netlist import WIRES, CannotTranslate, Gate, Module, Net, part_with
from builder.vhdl.registers import REGISTERS, Registers
from builder.vhdl.wires import Wires, bits, escaped, literal

INOUTS = ("inout", "iinout")
# Messages about this text get this name. Those about an instance get the user's line.
OWN_NAME = "translated-vhdl"
OWN_LINES = f'\n`line 1 "{OWN_NAME}" 0\n'


def with_users_lines(text: str) -> str:
    """Gives each gate the line that it came from. Synthesis needs that to name a slow one."""
    directives = re.sub(r"(?m)^  // from (.+):(\d+)$", r'`line \2 "\1" 0', text)
    return directives.replace("  // from \n", OWN_LINES)


@dataclass(frozen=True)
class Instance:
    """How a module is named where it is used."""

    head: str  # its name, and any parameters
    inputs: list[str]
    outputs: list[str]


class Body:
    """The text between a module's ports and its end, but for the assignments to its outputs."""

    def __init__(
        self, module: Module, scratch: Scratch, instance: Callable[[Gate], Instance]
    ) -> None:
        assert module.outside
        self._module = module
        self._instance = instance
        self._wires = Wires(module)
        self._registers = Registers(module, self._wires)
        self._arrays = Arrays(module, self._wires, self._registers, scratch)

        ports = list(zip(module.outputs, module.outside.inputs, strict=True))
        self._inouts = {
            module.drivers[net]: escaped(name)
            for name, net in ports
            if net and module.drivers[net].kind in INOUTS
        }
        self.inouts = set(self._inouts.values())
        # An instance's port that leads to an inout is joined to it, so that it can read the line.
        self._joined = {
            source: f"{port}[{bit}]"
            for gate, port in self._inouts.items()
            for bit in range(gate.output.width)
            if (source := self._from_instance(gate.inputs[0], bit))
        }
        self.outputs = {name: self._wires.value_of(net) for name, net in ports}
        for gate in module.gates:
            if gate.kind in ("signal", "isignal") and gate.output not in self._arrays.rams:
                if module.constant(gate.output) is None:
                    self._wires.name_of(gate.output)
            elif gate.kind.startswith("\\"):
                self._wires.reach(gate)
        while self._wires.waiting:
            gate = self._wires.waiting.pop()
            self._wires.statements.append(f"// from {gate.place}")
            self._write(gate)

    def __str__(self) -> str:
        return "".join(
            f"  {line}\n" for line in (*self._wires.declarations, *self._wires.statements)
        )

    def _write(self, gate: Gate) -> None:
        if gate.kind.startswith("\\"):
            self._write_instance(gate)
        elif gate.kind in INOUTS:
            self._write_inout(gate)
        elif gate.output in self._arrays.rams:
            self._arrays.write_ram(self._arrays.rams[gate.output])
        elif gate.kind in REGISTERS:
            self._registers.write(gate)
        elif gate.kind == "dyn_insert":
            name, part = (
                self._wires.name_of(gate.output),
                self._arrays.part(access_of(self._module, gate)),
            )
            whole, data = self._wires.value_of(gate.input(0)), self._wires.value_of(gate.input(1))
            self._wires.declarations.append(f"reg {bits(gate.output.width)} {name};")
            self._wires.statements.append(
                f"always @* begin {name} = {whole}; {name}{part} = {data}; end"
            )
        elif gate.kind != "pmux" or not self._write_case(gate):
            self._wires.assign(gate.output, self._expression(gate))

    def _expression(self, gate: Gate) -> str:
        if (constant := self._module.constant(gate.output)) is not None:
            return literal(constant, gate.output.width)
        if gate.kind in READS:
            return self._arrays.read(gate.input(0), access_of(self._module, gate))
        if gate.kind in WIRES:
            return self._wires.value_of(gate.inputs[0])
        inputs = [self._wires.value_of(net) for net in gate.inputs]
        if gate.kind in ("pmux", "signed_resize"):
            inputs[0] = self._wires.name_of(gate.input(0))  # a number has no bits to select
        return expression_of(gate, inputs)

    def _write_case(self, gate: Gate) -> bool:
        """Most came from a `case`. They become one again, as a large one can then be a table."""
        selector = self._module.drivers[gate.input(0)]
        if not selector.kind.startswith("concat") or len(selector.inputs) != gate.input(0).width:
            return False
        subjects = set()
        labels: list[list[str]] = []
        for bit in reversed(selector.inputs):
            labels.append([])
            waiting = [bit]
            while waiting:
                test = self._module.drivers[net] if (net := waiting.pop()) else gate
                if test.kind == "or":
                    waiting += test.inputs
                elif test.kind == "eq" and self._module.drivers[test.input(1)].kind == "const_UB32":
                    subjects.add(test.input(0))
                    labels[-1].append(self._wires.value_of(test.input(1)))
                else:
                    return False
        if len(subjects) != 1:
            return False
        name = self._wires.name_of(gate.output)
        self._wires.declarations.append(f"reg {bits(gate.output.width)} {name};")
        self._wires.statements.append(f"always_comb case ({self._wires.name_of(subjects.pop())})")
        for each, net in zip(
            [*labels, ["default"]], [*gate.inputs[2:], gate.inputs[1]], strict=True
        ):
            self._wires.statements.append(
                f"  {', '.join(each)}: {name} = {self._wires.value_of(net)};"
            )
        self._wires.statements.append("endcase")
        return True

    def _write_instance(self, gate: Gate) -> None:
        instance = self._instance(gate)
        for net in gate.outputs:
            self._wires.declarations.append(f"wire {bits(net.width)} {self._wires.name_of(net)};")
        signals = [*map(self._wires.value_of, gate.inputs), *map(self._connect, gate.outputs)]
        pins = zip([*instance.inputs, *instance.outputs], signals, strict=True)
        connections = ", ".join(f".{escaped(port)}({signal})" for port, signal in pins)
        file, _, line = gate.place.rpartition(":")
        label = self._wires.unique(gate.name.replace("\\", ""))
        statement = f"{instance.head} {label}({connections});"
        self._wires.statements.append(f'\n`line {line} "{file}" 0\n{statement}{OWN_LINES}')

    def _connect(self, net: Net) -> str:
        """Returns what an instance's output or inout is connected to."""
        name = self._wires.name_of(net)
        lines = {bit: line for bit in range(net.width) if (line := self._joined.get((net, bit)))}
        if not lines:
            return name
        self._wires.statements += [f"assign {name}[{bit}] = {e};" for bit, e in lines.items()]
        row = [lines.get(bit, f"{name}[{bit}]") for bit in reversed(range(net.width))]
        return f"{{{', '.join(row)}}}"

    def _from_instance(self, net: Net | None, bit: int) -> tuple[Net, int] | None:
        """The instance's output that this bit comes straight from, and its place there."""
        if net is None:
            return None
        source = self._module.source_of(net)
        gate = self._module.drivers[source]
        if gate.kind == "extract":
            return self._from_instance(gate.inputs[0], gate.number(0) + bit)
        if gate.kind.startswith("concat"):
            return self._from_instance(*part_with(gate, bit))
        is_instance = gate.kind.startswith("\\") and gate is not self._module.outside
        return (source, bit) if is_instance else None

    def _write_inout(self, gate: Gate) -> None:
        port = self._inouts.get(gate)
        if port is None:
            raise CannotTranslate(f"{gate.place}: an inout leads to no port")
        self._wires.assign(gate.outputs[0], port)
        self._wires.assign(gate.outputs[1], self._wires.value_of(gate.inputs[0]))
        for bit in range(gate.output.width):
            source = self._from_instance(gate.inputs[0], bit)
            if source and self._joined[source] == f"{port}[{bit}]":
                continue
            driven = self._is_driven(gate.inputs[0], bit)
            value = self._wires.name_of(gate.outputs[1])
            self._wires.statements.append(
                f"assign {port}[{bit}] = {driven} ? {value}[{bit}] : 1'bz;"
            )

    def _is_driven(self, net: Net | None, bit: int) -> str:
        """The condition under which that bit is not Z."""
        gate = self._module.drivers[self._module.source_of(net)] if net else None
        if gate is None or gate.kind == "const_Z":
            return "1'b0"
        if gate.kind == "tri":
            return self._wires.value_of(gate.inputs[0])
        if gate.kind in MULTIPLEXERS:
            choices = choices_of(gate, self._wires.name_of(gate.input(0)))
            return f"({chosen(choices, [self._is_driven(each, bit) for each in gate.inputs[1:]])})"
        if gate.kind.startswith("concat"):
            return self._is_driven(*part_with(gate, bit))
        if gate.kind == "extract":
            return self._is_driven(gate.inputs[0], gate.number(0) + bit)
        return "1'b1"
