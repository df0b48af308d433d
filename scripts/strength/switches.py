"""Writes many faults into one copy of the RTL, each behind a switch, so that it is built once."""

from collections.abc import Iterable
from pathlib import Path

from strength.faults import Fault

PACKAGE = Path("rtl/fault_switches.svh")


def variable(fault: Fault) -> str:
    """The environment variable that switches it on."""
    return f"FAULT_{fault.name}"


def lookup(name: str) -> str:
    """C++ that says whether it is set, quoted for a SystemVerilog string."""
    return f'(std::getenv(\\"{name}\\") != nullptr)'


def switched(fault: Fault) -> str:
    switch = f"fault_switches::{variable(fault)}"
    if fault.file.is_relative_to("rtl/boards"):
        # These files have initial values, which may be set before the package's, and primitives,
        # on whose pins Verilator 5.006 cannot find a package's variable.
        switch = f'$c1("[] {{ static bool on = {lookup(variable(fault))}; return on; }}()")'
    if not fault.new:
        return f"begin if (!{switch}) {fault.old} end"
    return f"({switch} ? ({fault.new}) : ({fault.old}))"


def package(faults: Iterable[Fault]) -> str:
    switches = "".join(f'  bit {name} = $c1("{lookup(name)}");\n' for name in map(variable, faults))
    return (
        "`ifndef FAULT_SWITCHES\n`define FAULT_SWITCHES\n"
        f"package fault_switches;\n{switches}endpackage\n`endif\n"
    )


def with_switches(faults: list[Fault], copy: Path) -> dict[Path, bytes]:
    """The files that differ in the copy. Their lines keep their numbers."""
    files = {fault.file: fault.file.read_bytes() for fault in faults}
    for fault in sorted(faults, key=lambda fault: -fault.start):
        text = files[fault.file]
        files[fault.file] = text[: fault.start] + switched(fault).encode() + text[fault.end :]
    include = f'`include "{copy.resolve() / PACKAGE}" '.encode()
    return {PACKAGE: package(faults).encode()} | {
        file: include + text for file, text in files.items()
    }
