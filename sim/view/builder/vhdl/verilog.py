"""Writes a module of GHDL's netlist as Verilog. Signals keep their names, for waveforms."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from builder.scratch import Scratch
from builder.vhdl.gates import MULTIPLEXERS, choices_of, chosen, expression_of
from builder.vhdl.memories import (
    READS,
    SMALLEST,
    Access,
    Ram,
    access_of,
    arrays_into,
    ram_of,
    word_for,
    words_of,
)
from builder.vhdl.netlist import WIRES, CannotTranslate, Gate, Module, Net

# For each kind of register, which of its inputs is its first value.
REGISTERS = {"dff": None, "idff": 2, "adff": None, "iadff": 4, "dlatch": None}
INOUTS = ("inout", "iinout")
# Messages about this text get this name, but for those about an instance, which get the user's line.
OWN_NAME = "translated-vhdl"
OWN_LINES = f'\n`line 1 "{OWN_NAME}" 0\n'
LONGEST_NUMBER = 4096  # in bits. Verilator has a limit.


@dataclass(frozen=True)
class Instance:
    """How a module is named where it is used."""

    head: str  # its name, and any parameters
    inputs: list[str]
    outputs: list[str]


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


class Body:
    """The text between a module's ports and its end, but for the assignments to its outputs."""

    def __init__(self, module: Module, scratch: Scratch, instance: Callable[[Gate], Instance]):
        assert module.outside
        self._module = module
        self._scratch = scratch
        self._instance = instance
        self._declarations: list[str] = []
        self._statements: list[str] = []
        self._names = dict(zip(module.outside.outputs, map(escaped, module.inputs), strict=True))
        self._taken = {escaped(name) for name in (*module.inputs, *module.outputs)}
        self._waiting: list[Gate] = []
        self._reached = {module.outside}
        self._tables: dict[tuple[Net, int], str] = {}
        self._rams: dict[Net, Ram] = {}  # by each net that is a state of one
        for gate in module.gates:
            if ram := ram_of(module, gate):
                self._rams |= {each.output: ram for each in (gate, *ram.steps)}
        self._first_values: dict[Gate, int] = {}
        for gate in module.gates:
            if gate.kind == "isignal" and gate.inputs[0]:
                self._hand_down(gate.input(0), module.constant(gate.input(1)) or 0)

        ports = list(zip(module.outputs, module.outside.inputs, strict=True))
        self._inouts = {
            module.drivers[net]: escaped(name)
            for name, net in ports
            if net and module.drivers[net].kind in INOUTS
        }
        self.inouts = set(self._inouts.values())
        self.outputs = {name: self._value(net) for name, net in ports}
        for gate in module.gates:
            if gate.kind in ("signal", "isignal") and gate.output not in self._rams:
                if module.constant(gate.output) is None:
                    self._name(gate.output)
            elif gate.kind.startswith("\\"):
                self._reach(gate)
        while self._waiting:
            self._write(self._waiting.pop())

    def __str__(self) -> str:
        return "".join(f"  {line}\n" for line in (*self._declarations, *self._statements))

    # --- Names. A gate is written once something asks for its output.

    def _reach(self, gate: Gate) -> None:
        if gate not in self._reached:
            self._reached.add(gate)
            self._waiting.append(gate)

    def _unique(self, name: str) -> str:
        while escaped(name) in self._taken:
            name += "_"
        self._taken.add(escaped(name))
        return escaped(name)

    def _name(self, net: Net) -> str:
        if net not in self._names:
            gate = self._module.drivers[net]
            is_named = gate.kind in WIRES and "\\" in gate.name
            own = re.sub(r"\\|^(%\d+\.)+", "", gate.name)
            self._names[net] = self._unique(own) if is_named else f"_{net.number}"
            self._reach(gate)
        return self._names[net]

    def _value(self, net: Net | None) -> str:
        if net is None or net.width == 0:
            return "1'b0"
        constant = self._module.constant(net)
        return self._name(net) if constant is None else literal(constant, net.width)

    def _wire(self, width: int, value: str) -> str:
        name = f"_w{len(self._declarations)}"
        self._declarations.append(f"wire {bits(width)} {name};")
        self._statements.append(f"assign {name} = {value};")
        return name

    # --- Gates

    def _write(self, gate: Gate) -> None:
        if gate.kind.startswith("\\"):
            self._write_instance(gate)
        elif gate.kind in INOUTS:
            self._write_inout(gate)
        elif gate.output in self._rams:
            self._write_ram(self._rams[gate.output])
        elif gate.kind in REGISTERS:
            self._write_register(gate)
        elif gate.kind == "dyn_insert":
            name, part = self._name(gate.output), self._part(access_of(self._module, gate))
            whole, data = self._value(gate.input(0)), self._value(gate.input(1))
            self._declarations.append(f"reg {bits(gate.output.width)} {name};")
            self._statements.append(f"always @* begin {name} = {whole}; {name}{part} = {data}; end")
        elif gate.kind != "pmux" or not self._write_case(gate):
            self._assign(gate.output, self._expression(gate))

    def _assign(self, net: Net, value: str) -> None:
        self._declarations.append(f"wire {bits(net.width)} {self._name(net)};")
        self._statements.append(f"assign {self._name(net)} = {value};")

    def _expression(self, gate: Gate) -> str:
        if (constant := self._module.constant(gate.output)) is not None:
            return literal(constant, gate.output.width)
        if gate.kind in READS:
            return self._read(gate.input(0), access_of(self._module, gate))
        if gate.kind in WIRES:
            return self._value(gate.inputs[0])
        inputs = [self._value(net) for net in gate.inputs]
        if gate.kind in ("pmux", "signed_resize"):
            inputs[0] = self._name(gate.input(0))  # a number has no bits to select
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
                    labels[-1].append(self._value(test.input(1)))
                else:
                    return False
        if len(subjects) != 1:
            return False
        name = self._name(gate.output)
        self._declarations.append(f"reg {bits(gate.output.width)} {name};")
        self._statements.append(f"always_comb case ({self._name(subjects.pop())})")
        for each, net in zip([*labels, ["default"]], [*gate.inputs[2:], gate.inputs[1]], strict=True):
            self._statements.append(f"  {', '.join(each)}: {name} = {self._value(net)};")
        self._statements.append("endcase")
        return True

    def _write_instance(self, gate: Gate) -> None:
        instance = self._instance(gate)
        for net in gate.outputs:
            self._declarations.append(f"wire {bits(net.width)} {self._name(net)};")
        signals = [*map(self._value, gate.inputs), *map(self._name, gate.outputs)]
        pins = zip([*instance.inputs, *instance.outputs], signals, strict=True)
        connections = ", ".join(f".{escaped(port)}({signal})" for port, signal in pins)
        file, _, line = gate.place.rpartition(":")
        label = self._unique(gate.name.replace("\\", ""))
        statement = f"{instance.head} {label}({connections});"
        self._statements.append(f'\n`line {line} "{file}" 0\n{statement}{OWN_LINES}')

    def _write_inout(self, gate: Gate) -> None:
        port = self._inouts.get(gate)
        if port is None:
            raise CannotTranslate(f"{gate.place}: an inout leads to no port")
        self._assign(gate.outputs[0], port)
        self._assign(gate.outputs[1], self._value(gate.inputs[0]))
        for bit in range(gate.output.width):
            driven = self._is_driven(gate.inputs[0], bit)
            value = self._name(gate.outputs[1])
            self._statements.append(f"assign {port}[{bit}] = {driven} ? {value}[{bit}] : 1'bz;")

    def _is_driven(self, net: Net | None, bit: int) -> str:
        """The condition under which that bit is not Z."""
        gate = self._module.drivers[self._module.source_of(net)] if net else None
        if gate is None or gate.kind == "const_Z":
            return "1'b0"
        if gate.kind == "tri":
            return self._value(gate.inputs[0])
        if gate.kind in MULTIPLEXERS:
            choices = choices_of(gate, self._name(gate.input(0)))
            return f"({chosen(choices, [self._is_driven(each, bit) for each in gate.inputs[1:]])})"
        if gate.kind.startswith("concat"):
            for part in filter(None, reversed(gate.inputs)):
                if bit < part.width:
                    return self._is_driven(part, bit)
                bit -= part.width
        return "1'b1"

    # --- Registers

    def _hand_down(self, net: Net, value: int) -> None:
        """Gives a signal's first value to the registers that drive it. GHDL forgets a latch's."""
        gate = self._module.drivers[net]
        if gate.kind in REGISTERS:
            self._first_values[gate] = value
        elif gate.kind.startswith("concat"):
            for part in filter(None, reversed(gate.inputs)):
                self._hand_down(part, value & (1 << part.width) - 1)
                value >>= part.width

    def _first_value(self, gate: Gate) -> int:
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

    def _edge(self, net: Net) -> str:
        gate = self._module.drivers[net]
        if gate.kind not in ("posedge", "negedge"):
            raise CannotTranslate(f"{gate.place}: a clock comes from a {gate.kind} gate")
        return f"{gate.kind} {self._name(gate.input(0))}"

    def _write_register(self, gate: Gate) -> None:
        width = gate.output.width
        kept = f"_kept{gate.output.number}"
        first = literal(self._first_value(gate), width)
        self._declarations.append(f"reg {bits(width)} {kept} = {first};")
        output = kept
        if gate.kind == "dlatch":
            data, enable = map(self._value, gate.inputs)
            statement = f"always_latch if ({enable}) {kept} = {data};"
        elif gate.kind in ("dff", "idff"):
            statement = f"always @({self._edge(gate.input(0))}) {kept} <= {self._value(gate.input(1))};"
        else:
            reset, level, edge = self._reset_of(gate.input(2))
            value = self._value(gate.input(3))
            statement = (
                f"always @({self._edge(gate.input(0))} or {edge} {reset}) if ({level}) "
                f"{kept} <= {value}; else {kept} <= {self._value(gate.input(1))};"
            )
            if self._module.constant(gate.input(3)) is None:  # it may change during the reset
                output = f"{level} ? {value} : {kept}"
        self._statements.append(statement)
        self._assign(gate.output, output)

    def _reset_of(self, net: Net) -> tuple[str, str, str]:
        """Its signal, condition and edge. The fast engine knows the top's reset, but no inverse."""
        gate = self._module.drivers[net]
        name = self._name(gate.input(0) if gate.kind == "not" else net)
        return (name, f"!{name}", "negedge") if gate.kind == "not" else (name, name, "posedge")

    # --- Arrays

    def _sum(self, offset: int, terms: list[tuple[Net, int]]) -> str:
        return " + ".join([str(offset), *(f"{self._value(net)} * {step}" for net, step in terms)])

    def _address(self, access: Access, word: int) -> str:
        terms = [(each.net, each.step // word) for each in access.indexes if each.step % word == 0]
        return self._wire(32, self._sum(access.offset // word, terms))

    def _part(self, access: Access, word: int | None = None) -> str:
        """The bits within that word, or within the whole net."""
        terms = [(each.net, each.step) for each in access.indexes if not word or each.step % word]
        offset = access.offset % word if word else access.offset
        return f"[{self._sum(offset, terms)} +: {access.width}]"

    def _declare_array(self, name: str, value: int, size: int, word: int) -> None:
        self._declarations.append(f"reg {bits(word)} {name} [0:{size // word - 1}];")
        if value:
            table = self._scratch.write_table(words_of(value, size, word))
            self._statements.append(f'initial $readmemh("{table}", {name});')

    def _read(self, array: Net, access: Access) -> str:
        if ram := self._rams.get(array):
            word = self._word_in(ram, array, self._address(access, ram.word), {})
            return word + self._part(access, ram.word)
        source = self._module.source_of(array)
        if array.width >= SMALLEST and (width := word_for([access], array.width)):
            if (source, width) not in self._tables:
                constant = self._module.constant(source)
                if constant is None:
                    return self._name(array) + self._part(access)
                self._tables[source, width] = f"_table{len(self._tables)}"
                self._declare_array(self._tables[source, width], constant, array.width, width)
            address = self._address(access, width)
            return f"{self._tables[source, width]}[{address}]{self._part(access, width)}"
        return self._name(array) + self._part(access)

    def _word_in(self, ram: Ram, state: Net, address: str, known: dict[Net, str]) -> str:
        """A variable can be read after a write, in the same clock."""
        if state in known:
            return known[state]
        gate = self._module.drivers[state]
        if gate is ram.register:
            return self._wire(ram.word, f"{self._name(state)}[{address}]")
        words = [self._word_in(ram, net, address, known) for net in arrays_into(gate) if net]
        if gate.kind == "dyn_insert":
            write = access_of(self._module, gate)
            known[state] = name = f"_w{len(self._declarations)}"
            self._declarations.append(f"reg {bits(ram.word)} {name};")
            self._statements.append(
                f"always @* begin {name} = {words[0]}; "
                f"if ({self._address(write, ram.word)} == {address}) "
                f"{name}{self._part(write, ram.word)} = {self._value(gate.input(1))}; end"
            )
        elif gate.kind in MULTIPLEXERS:
            choices = choices_of(gate, self._name(gate.input(0)))
            known[state] = self._wire(ram.word, chosen(choices, words))
        else:
            known[state] = words[0]
        return known[state]

    def _write_ram(self, ram: Ram) -> None:
        register = ram.register
        name = self._name(register.output)
        self._declare_array(name, self._first_value(register), register.output.width, ram.word)
        # From the last step back: when is each state of the array part of the one that is stored?
        ways: dict[Net | None, list[str]] = {register.input(1): ["1'b1"]}
        writes = []
        for gate in reversed(ram.steps):
            if gate.output not in ways:
                continue
            is_stored = self._wire(1, " || ".join(ways[gate.output]))
            choices = ["1'b1"]
            if gate.kind in MULTIPLEXERS:
                choices = choices_of(gate, self._name(gate.input(0)))
            for net, choice in zip(arrays_into(gate), choices, strict=True):
                ways.setdefault(net, []).append(f"{is_stored} && {choice}")
            if gate.kind == "dyn_insert":
                write = access_of(self._module, gate)
                target = f"{name}[{self._address(write, ram.word)}]{self._part(write, ram.word)}"
                writes.append(f"  if ({is_stored}) {target} <= {self._value(gate.input(1))};")
        edge = self._edge(register.input(0))
        self._statements += [f"always @({edge}) begin", *reversed(writes), "end"]
