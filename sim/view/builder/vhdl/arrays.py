"""Writes the reads of a netlist's arrays as Verilog, and the tables and RAMs behind them."""

from builder.scratch import Scratch
from builder.vhdl.gates import MULTIPLEXERS, choices_of, chosen
from builder.vhdl.memories import (
    SMALLEST,
    Access,
    Ram,
    access_of,
    arrays_into,
    ram_of,
    word_for,
    words_of,
)
from builder.vhdl.netlist import Module, Net
from builder.vhdl.registers import Registers
from builder.vhdl.wires import Wires, bits


class Arrays:
    def __init__(
        self, module: Module, wires: Wires, registers: Registers, scratch: Scratch
    ) -> None:
        self._module = module
        self._wires = wires
        self._registers = registers
        self._scratch = scratch
        self._tables: dict[tuple[Net, int], str] = {}
        self.rams: dict[Net, Ram] = {}  # by each net that is a state of one
        for gate in module.gates:
            if ram := ram_of(module, gate):
                self.rams |= {each.output: ram for each in (gate, *ram.steps)}

    def _sum(self, offset: int, terms: list[tuple[Net, int]]) -> str:
        return " + ".join(
            [str(offset), *(f"{self._wires.value_of(net)} * {step}" for net, step in terms)]
        )

    def _address(self, access: Access, word: int) -> str:
        terms = [(each.net, each.step // word) for each in access.indexes if each.step % word == 0]
        return self._wires.new_wire(32, self._sum(access.offset // word, terms))

    def part(self, access: Access, word: int | None = None) -> str:
        """The bits within that word, or within the whole net."""
        terms = [(each.net, each.step) for each in access.indexes if not word or each.step % word]
        offset = access.offset % word if word else access.offset
        return f"[{self._sum(offset, terms)} +: {access.width}]"

    def _declare_array(self, name: str, value: int, size: int, word: int) -> None:
        self._wires.declarations.append(f"reg {bits(word)} {name} [0:{size // word - 1}];")
        if value:
            table = self._scratch.write_table(words_of(value, size, word))
            self._wires.statements.append(f'initial $readmemh("{table}", {name});')

    def read(self, array: Net, access: Access) -> str:
        if ram := self.rams.get(array):
            word = self._word_in(ram, array, self._address(access, ram.word), {})
            return word + self.part(access, ram.word)
        source = self._module.source_of(array)
        if array.width >= SMALLEST and (width := word_for([access], array.width)):
            if (source, width) not in self._tables:
                constant = self._module.constant(source)
                if constant is None:
                    return self._wires.name_of(array) + self.part(access)
                self._tables[source, width] = f"_table{len(self._tables)}"
                self._declare_array(self._tables[source, width], constant, array.width, width)
            address = self._address(access, width)
            return f"{self._tables[source, width]}[{address}]{self.part(access, width)}"
        return self._wires.name_of(array) + self.part(access)

    def _word_in(self, ram: Ram, state: Net, address: str, known: dict[Net, str]) -> str:
        """A variable can be read after a write, in the same clock."""
        if state in known:
            return known[state]
        gate = self._module.drivers[state]
        if gate is ram.register:
            return self._wires.new_wire(ram.word, f"{self._wires.name_of(state)}[{address}]")
        words = [self._word_in(ram, net, address, known) for net in arrays_into(gate) if net]
        if gate.kind == "dyn_insert":
            write = access_of(self._module, gate)
            known[state] = name = f"_w{len(self._wires.declarations)}"
            self._wires.declarations.append(f"reg {bits(ram.word)} {name};")
            self._wires.statements.append(
                f"always @* begin {name} = {words[0]}; "
                f"if ({self._address(write, ram.word)} == {address}) "
                f"{name}{self.part(write, ram.word)} = {self._wires.value_of(gate.input(1))}; end"
            )
        elif gate.kind in MULTIPLEXERS:
            choices = choices_of(gate, self._wires.name_of(gate.input(0)))
            known[state] = self._wires.new_wire(ram.word, chosen(choices, words))
        else:
            known[state] = words[0]
        return known[state]

    def write_ram(self, ram: Ram) -> None:
        register = ram.register
        name = self._wires.name_of(register.output)
        self._declare_array(
            name, self._registers.first_value(register), register.output.width, ram.word
        )
        # From the last step back: when is each state of the array part of the one that is stored?
        ways: dict[Net | None, list[str]] = {register.input(1): ["1'b1"]}
        writes = []
        for gate in reversed(ram.steps):
            if gate.output not in ways:
                continue
            is_stored = self._wires.new_wire(1, " || ".join(ways[gate.output]))
            choices = ["1'b1"]
            if gate.kind in MULTIPLEXERS:
                choices = choices_of(gate, self._wires.name_of(gate.input(0)))
            for net, choice in zip(arrays_into(gate), choices, strict=True):
                ways.setdefault(net, []).append(f"{is_stored} && {choice}")
            if gate.kind == "dyn_insert":
                write = access_of(self._module, gate)
                target = f"{name}[{self._address(write, ram.word)}]{self.part(write, ram.word)}"
                writes.append(
                    f"  if ({is_stored}) {target} <= {self._wires.value_of(gate.input(1))};"
                )
        edge = self._registers.edge(register.input(0))
        self._wires.statements += [f"always @({edge}) begin", *reversed(writes), "end"]
