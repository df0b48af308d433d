"""The Verilog modules that stand for an entity."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from builder.parts.clocks import MOST_CLOCKS
from builder.scratch import Scratch
from builder.vhdl.entity_build import EntityBuild, Generic
from builder.vhdl.generics import Bits
from builder.vhdl.netlist import CannotTranslate, Gate, Module
from builder.vhdl.simulation import MOST_BITS
from builder.vhdl.verilog import OWN_LINES, Body, Instance
from builder.vhdl.wires import bits, escaped

# A parameter has this value until an instance gives it another.
NOT_SET = "64'h5EE_7AE_DEFA_0175"
# In GHDL's own Verilog: the start of a module, or an instance with parameters.
MODULE_OR_PARAMETERS = re.compile(r"(?m)^module (\S+)|^  (\S+) (#\(\n(?:    \..*\n)+)")
# The module that gives the simulator the clocks of its PLLs.
CLOCK_LINES = "view_clock_lines"
# Where the simulator does not know a bit, the translation's is taken.
FROM_SIMULATOR = """  int view_simulator = -1;
  bit [{top}:0] view_new_value, view_new_known;
  reg {outputs_bits} view_value = 0, view_known = 0;
  wire {inputs_bits} view_inputs = {{{inputs}}};
  always @(view_inputs) begin
    view_simulator <= view_simulate({index}, view_simulator, view_inputs,
                                    view_new_value, view_new_known);
    view_value <= view_new_value;
    view_known <= view_new_known;
  end
  wire {outputs_bits} view_outputs = view_value | {{{translated}}} & ~view_known;
"""


@dataclass(frozen=True)
class Head:
    """An entity's names, as the project's Verilog spells them."""

    name: str
    generics: list[str]
    ports: dict[str, str]  # the mode of each

    def direction(self, port: str) -> str:
        return {"in": "input", "inout": "inout"}.get(self.ports[port], "output")

    def start(self) -> str:
        ports = ", ".join(map(escaped, self.ports))
        parameters = "".join(
            f"  parameter {escaped(each)} = {NOT_SET};\n" for each in self.generics
        )
        return f"module {escaped(self.name)}({ports});\n{parameters}"


def shell(head: Head, uses: set[str]) -> str:
    """Enough to choose a top by, and to learn which values the generics get."""
    ports = "".join(f"  {head.direction(port)} {escaped(port)};\n" for port in head.ports)
    instances = "".join(f" {escaped(name)} u{index}();" for index, name in enumerate(sorted(uses)))
    return f"{head.start()}{ports}  if (0) begin{instances} end\nendmodule\n"


def in_verilog(value: Generic) -> str:
    if isinstance(value, Bits):
        sign = "s" * (value.value < 0)
        return f"{value.width}'{sign}h{value.value & (1 << value.width) - 1:x}"
    return repr(value)


def chooser(head: Head, variants: list[tuple[str, dict[str, Generic], dict[str, int]]]) -> str:
    """A variant is a module's name, the generics that it was made with, and its ports' widths."""
    tests = []
    for _, generics, _ in variants:
        values = {name: in_verilog(value) for name, value in generics.items()}
        equal = [f"{escaped(name)} == {values.get(name, NOT_SET)}" for name in head.generics]
        tests.append(" && ".join(equal) or "1")
    lines = []
    for port in head.ports:
        choices = zip(tests, (widths.get(port.lower(), 1) for *_, widths in variants), strict=True)
        width = "".join(f"{test} ? {max(width, 1)} : " for test, width in choices)
        lines.append(f"{head.direction(port)} [({width}1) - 1:0] {escaped(port)};")
    connections = ", ".join(f".{escaped(port)}({escaped(port)})" for port in head.ports)
    lines.append(
        " else ".join(
            f"if ({test}) begin {name} vhdl({connections}); end"
            for test, (name, _, _) in zip(tests, variants, strict=True)
        )
    )
    return head.start() + "".join(f"  {line}\n" for line in lines) + "endmodule\n"


class Variant:
    """The modules of one EntityBuild."""

    def __init__(
        self,
        name: str,
        head: Head,
        build: EntityBuild,
        scratch: Scratch,
        spell: Callable[[Module], Instance],
    ) -> None:
        self.name = name
        self.build = build
        self._head = head
        self._spell = spell
        self._parameters: dict[tuple[str, str], list[str]] | None = None
        self._parts = ""
        self._body = ""
        self._values: dict[str, str] = {}
        self._inouts: set[str] = set()
        self._by_name: dict[str, Module] = {}
        try:
            self._translate(scratch)
        except CannotTranslate as error:
            self.give_up(str(error))

    def give_up(self, refusal: str) -> None:
        """It is then for the simulator alone."""
        self._parts, self._body, self._values, self._inouts = "", "", {}, set()
        self.build.refusal = self.build.refusal or refusal

    @property
    def components(self) -> list[str]:
        """Those that have no entity, so that the simulator lacks them."""
        names = [module.name for module in self.build.netlist if not module.outside]
        if not self.build.netlist:  # which would have shown that some are never used
            names = self.build.components
        parts = {f"{each.name}_model": each for each in self.build.parts}
        lacking = [each.kind for each in parts.values() if each.for_simulator is None]
        return lacking + [name for name in names if name not in parts]

    def _translate(self, scratch: Scratch) -> None:
        for module in self.build.netlist:
            if self._by_name.setdefault(module.name, module) is not module and module.outside:
                raise CannotTranslate(f"{module.name} is used with two architectures")
        if not self.build.netlist:
            return
        top, *parts = self.build.netlist
        spelled = {port.lower(): port for port in self._head.ports}
        if spelled.keys() != {port.lower() for port in (*top.inputs, *top.outputs)}:
            raise CannotTranslate(f"the ports of {top.name} are not understood")
        top.inputs = {spelled[port.lower()]: width for port, width in top.inputs.items()}
        top.outputs = {spelled[port.lower()]: width for port, width in top.outputs.items()}
        body = Body(top, scratch, lambda gate: self._instance(top, gate))
        self._body, self._values, self._inouts = str(body), body.outputs, body.inouts
        self._parts = "".join(self._part(module, scratch) for module in parts if module.outside)

    def _name_of(self, module: Module) -> str:
        return escaped(f"{self.name}__{module.name}")

    def _part(self, module: Module, scratch: Scratch) -> str:
        body = Body(module, scratch, lambda gate: self._instance(module, gate))
        ports = [f"input {bits(width)} {escaped(name)}" for name, width in module.inputs.items()]
        assignments = ""
        for name, width in module.outputs.items():
            is_inout = escaped(name) in body.inouts
            ports.append(f"{'inout' if is_inout else 'output'} {bits(width)} {escaped(name)}")
            assignments += f"  assign {escaped(name)} = {body.outputs[name]};\n" * (not is_inout)
        return (
            f"module {self._name_of(module)}({', '.join(ports)});\n{body}{assignments}endmodule\n"
        )

    def _instance(self, parent: Module, gate: Gate) -> Instance:
        module = self._by_name[gate.kind.removeprefix("\\")]
        if module.outside:
            return Instance(self._name_of(module), [*module.inputs], [*module.outputs])
        instance = self._spell(module)
        if not gate.parameters:
            return instance
        if self._parameters is None:
            self._parameters = {}
            inside = ""
            for start, kind, values in MODULE_OR_PARAMETERS.findall(self.build.ghdls_verilog()):
                inside = start or inside
                self._parameters.setdefault((inside, kind), []).append(values)
        alike = [each for each in parent.gates if each.kind == gate.kind]
        values = self._parameters.get((parent.name, module.name), [])
        if len(values) != len(alike):
            raise CannotTranslate(f"{gate.place}: the generics of {module.name} are not understood")
        text = " ".join(values[alike.index(gate)].split())
        return Instance(f"{instance.head} {text}", instance.inputs, instance.outputs)

    def text(self, simulation: int | None) -> str:
        """With the number of a simulation, the outputs come from that."""
        head = self._head
        widths = {port: max(self.build.widths.get(port.lower(), 1), 1) for port in head.ports}
        ports = ", ".join(f"{head.direction(p)} {bits(widths[p])} {escaped(p)}" for p in head.ports)
        outputs = [port for port in head.ports if head.ports[port] != "in"]
        values = {port: self._values.get(port, f"{widths[port]}'h0") for port in outputs}
        if simulation is None:
            driven = (port for port in outputs if escaped(port) not in self._inouts)
            ending = "".join(f"  assign {escaped(port)} = {values[port]};\n" for port in driven)
        else:
            ending = self._from_simulator(simulation, widths, values)
        own = f"module {escaped(self.name)}({ports});\n{self._body}{ending}endmodule\n"
        return OWN_LINES + self._parts + own

    def _from_simulator(self, index: int, widths: dict[str, int], values: dict[str, str]) -> str:
        """`values` has each output as the translation gives it."""
        modes = self._head.ports
        inputs = [port for port in modes if modes[port] in ("in", "inout")]
        clocks = ""
        if self.build.parts:
            inputs, widths = [*inputs, "view_lines"], widths | {"view_lines": MOST_CLOCKS}
            clocks += f"  wire {bits(MOST_CLOCKS)} view_lines;\n"
            clocks += f"  {CLOCK_LINES} view_clocks(.lines(view_lines));\n"
        text = clocks + FROM_SIMULATOR.format(
            index=index,
            top=MOST_BITS - 1,
            inputs=", ".join(map(escaped, inputs)) or "1'b0",
            inputs_bits=bits(sum(widths[port] for port in inputs)),
            outputs_bits=bits(sum(widths[port] for port in values)),
            translated=", ".join(values.values()),
        )
        lowest = 0
        for port in reversed(values):
            name, width = escaped(port), widths[port]
            if modes[port] != "inout":
                text += f"  assign {name} = view_outputs[{lowest} +: {width}];\n"
            elif name not in self._inouts:  # or else the translation drives it
                for bit, place in enumerate(range(lowest, lowest + width)):
                    level = f"view_known[{place}] ? view_value[{place}] : 1'bz"
                    text += f"  assign {name}[{bit}] = {level};\n"
            lowest += width
        return text
