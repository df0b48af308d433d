"""One entity with one set of generics, through GHDL's synthesis and through its simulator."""

import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from builder import DesignError
from builder.scratch import Scratch
from builder.tools import does_not_build
from builder.vhdl import edits, simulator_edits, synthesis_edits
from builder.vhdl.copy import Copy
from builder.vhdl.generics import Bits, from_text, from_verilog
from builder.vhdl.ghdl import STANDARDS, errors_in, run_ghdl
from builder.vhdl.latches import mend_latches
from builder.vhdl.library import Needs
from builder.vhdl.netlist import CannotTranslate, Module, read_netlist
from builder.vhdl.operators import Operators
from builder.vhdl.port_ranges import with_ranges_mended
from builder.vhdl.port_types import with_types_mended
from builder.vhdl.signed_resize import mend_signed_resizes
from builder.vhdl.simulation import (
    CannotSimulate,
    DoesNotCompile,
    Sources,
    compile_bench,
    widths_of_ports,
)
from builder.vhdl.source_file import VhdlFile
from builder.vhdl.types import Types

# A value from the command line, or from an instance in Verilog.
Generic = str | Bits | float
# Without assertions, and without the two passes that turn arrays into memories or multiplexers.
SYNTHESIS = ("--no-formal", "--latches", "-dm", "-de")
UNDRIVEN = re.compile(r"(?m)^(.*:\d+):\d+:(warning: .*(?:never assigned|no assignment).*)$")
NEVER_ASSIGNED = re.compile(r'signal "(\w+)" is never assigned')


class EntityBuild:
    """It has a netlist unless `refusal` says why not."""

    def __init__(
        self,
        name: str,
        generics: dict[str, Generic],
        needs: Needs,
        scratch: Scratch,
        find_file: Callable[[str, Path], Path | None],
    ) -> None:
        self._name = name
        self._files = needs.files
        self.parts = needs.parts
        self.components = needs.components
        self._scratch = scratch
        self._find_file = find_file
        self._types = Types(needs.files)
        self._generics = self._in_vhdl(generics)
        self.notes = [*needs.notes]
        self.netlist: list[Module] = []
        self.refusal = ""
        self.widths: dict[str, int] = {}  # of the ports

        self._names = [scratch.name_for(file.path, ".vhd") for file in needs.files]
        self._standard = self._synthesise_and_mend()
        self._simulators_folder = self._write_copies(for_simulator=True)
        if self.netlist:
            widths = self.netlist[0].inputs | self.netlist[0].outputs
            self.widths = {name.lower(): width for name, width in widths.items()}

    def _in_vhdl(self, generics: dict[str, Generic]) -> dict[str, str]:
        entity = self._files[0].entities.get(self._name)
        declared = {each.name.lower(): each for each in entity.generics} if entity else {}
        values = {}
        for name, value in generics.items():
            generic = declared.get(name.lower())
            if generic is None:
                others = ", ".join(declared) or "none"
                raise DesignError(f"{self._name} has no generic {name}; give one of: {others}")
            kind = self._types.of(generic.subtype, self._files[0]).kind
            values[name.lower()] = (
                from_text(generic, kind, value)
                if isinstance(value, str)
                else from_verilog(generic, kind, value)
            )
        if lacking := [n for n, each in declared.items() if not each.default and n not in values]:
            options = " ".join(f"-G {name}=VALUE" for name in lacking)
            raise DesignError(
                f"{self._name} has generics with no value; give them, as in: {options}"
            )
        return values

    def _write_copies(self, for_simulator: bool) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratch.folder))
        entities = {name: each for file in self._files for name, each in file.entities.items()}
        components = {name: each for file in self._files for name, each in file.components.items()}
        has_clock_copy = for_simulator and (
            bool(self.parts) or any(map(simulator_edits.copies_a_clock, self._files))
        )
        simulated = {e.for_synthesis: e.for_simulator for e in self.parts if for_simulator}
        reads_files = any("file" in file.words for file in self._files)
        for original, name in zip(self._files, self._names, strict=True):
            file = simulated.get(original) or original
            copy = Copy(file, self._types)
            edits.refuse_foreign_code(copy)
            edits.use_one_library(copy)
            edits.mend_strings(copy, self._find_file if reads_files else None)
            edits.add_when_others(copy)
            edits.give_first_values(copy, to_all=for_simulator)
            if self._name in file.entities:
                edits.set_generics(copy, file.entities[self._name], self._generics)
            if for_simulator:
                if has_clock_copy:
                    simulator_edits.delay_registers(copy)
                simulator_edits.complete_sensitivity_lists(copy, entities)
                simulator_edits.let_lines_go(copy)
                self.notes += copy.warnings
            else:
                synthesis_edits.open_files_for_reading(copy)
                synthesis_edits.keep_latches(copy)
                synthesis_edits.keep_inouts(copy, entities, components)
                synthesis_edits.drive_idle_outputs(copy, entities)
            (folder / name).write_bytes(copy.text())
        return folder

    def _run_synthesis(self, standard: str, *options: str) -> tuple[str | None, str, str]:
        """Returns what it prints or None, its errors, and all its messages."""
        done = run_ghdl("--synth", standard, [*options, *map(str, self._paths), "-e", self._name])
        return None if done.returncode else done.stdout, errors_in(done), done.stderr

    def _synthesise_and_mend(self) -> str:
        """GHDL says where a port has another range or type than it should, which is then mended."""
        while True:
            folder = self._write_copies(for_simulator=False)
            self._paths = [folder / name for name in ("operators.vhd", *self._names)]
            try:
                return self._synthesise()
            except DesignError as error:
                files, warnings = with_ranges_mended(self._files, self._names, str(error))
                if not warnings:
                    files, warnings = with_types_mended(self._files, self._names, str(error))
                if not warnings:
                    raise
                self._files, self._types = files, Types(files)
                self.notes += warnings

    def _synthesise(self) -> str:
        """Returns the standard that the files are written in."""
        refusals = {}
        operators = Operators()
        self._paths[0].write_text(operators.package())
        for standard in STANDARDS:
            dump, errors, messages = self._run_synthesis(standard, *SYNTHESIS, "--out=dump")
            while dump is None and operators.supply(messages, self._paths[1:]):
                self._paths[0].write_text(operators.package())
                dump, errors, messages = self._run_synthesis(standard, *SYNTHESIS, "--out=dump")
            if dump is not None:
                self.notes += [": ".join(each) for each in UNDRIVEN.findall(messages)]
                try:
                    netlist = read_netlist(dump)
                    for module in netlist:
                        mend_signed_resizes(module)
                        self.notes += mend_latches(module, {*NEVER_ASSIGNED.findall(messages)})
                    self.netlist = netlist
                    return standard
                except CannotTranslate as error:
                    errors = str(error)
            refusals[standard] = errors

        mistakes = []
        for standard, errors in refusals.items():
            try:
                self._measure_ports(standard)
            except DoesNotCompile as error:
                mistakes.append(str(error))
                continue
            except CannotSimulate:
                mistakes.append(errors)
                continue
            self.refusal = errors.strip().partition("\n")[0]
            return standard
        raise does_not_build(min(mistakes, key=lambda each: each.count("\n")))

    def _sources(self, folder: Path, standard: str) -> Sources:
        copies = [VhdlFile(folder / name) for name in self._names]
        entity = copies[0].entities.get(self._name)
        if entity is None:
            raise CannotSimulate(f"the entity {self._name} is not understood")
        types = Types(copies)
        kinds = [types.of(port.subtype, copies[0]).kind for port in entity.ports]
        return Sources(folder, self._names, standard, entity, kinds)

    def _measure_ports(self, standard: str) -> None:
        """This also shows whether the simulator takes what synthesis has refused."""
        sources = self._sources(self._write_copies(for_simulator=False), standard)
        for command, arguments in (("-i", self._names), ("-m", ["-b", self._name])):
            done = run_ghdl(command, standard, arguments, sources.folder)
            if done.returncode != 0:
                raise DoesNotCompile(errors_in(done))
        names = [port.name.lower() for port in sources.entity.ports]
        self.widths = dict(zip(names, widths_of_ports(sources), strict=True))

    def ghdls_verilog(self) -> str:
        """It alone has the values that a component's generics are given."""
        text, errors, _ = self._run_synthesis(
            self._standard, "--no-formal", "--latches", "--out=verilog"
        )
        if text is None:
            raise CannotTranslate(errors.strip().partition("\n")[0])
        return text

    def compile_simulation(self) -> Path:
        sources = self._sources(self._simulators_folder, self._standard)
        widths = [self.widths.get(port.name.lower(), 0) for port in sources.entity.ports]
        return compile_bench(sources, widths, has_plls=bool(self.parts))
