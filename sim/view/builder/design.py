"""Reads a project: all of a build that comes before the choice of ports and the compiler."""

import contextlib
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from builder import DesignError
from builder.elaboration import Elaboration
from builder.foreign_code import refuse_foreign_code
from builder.hierarchy import Hierarchy, Top
from builder.ports import Port
from builder.project import VERILOG, VHDL, Project, find_project, has_suffix, nearest
from builder.request import Request
from builder.rewrite import Rewrite
from builder.source_file import BEGIN_VERILOG, END_VERILOG, SourceFile, count_errors, read_source
from builder.stand_ins import NOTE
from builder.tools import LENIENT, attempt, run, tool
from builder.vhdl import translate

LOOSE_WIRE = re.compile(
    r"(?m)^%Warning-(IMPLICIT|UNDRIVEN|LATCH): (.*?:\d+):\d+: .*?'([^']*)'(\S*)"
)
REDEFINED_MACRO = re.compile(r"(?m)^%Warning-REDEFMACRO: (.*?):\d+:\d+: Redefining .*?'(\w+)'")
MOST_WARNINGS = 10


@dataclass(frozen=True)
class Design:
    top: str
    parameters: dict[str, str]
    verilator_arguments: list[str]  # with the file that holds all its Verilog
    signals: list[Port]
    pinout: dict[str, str]
    has_gamepad: bool
    memory_files: dict[str, Path]  # by the name that the design has for each
    notes: list[str]


def read_design(request: Request, scratch: Path, watched: set[Path]) -> Design:
    """Adds to `watched` each file whose change should start a new build, even if this one fails."""
    project = find_project(request, watched)
    translation = translate(project, request.parameters, scratch, watched)
    verilog = [path for path in project.named if not has_suffix(path, VHDL)]
    verilog += [path for path in project.found if has_suffix(path, VERILOG)]
    hierarchy = Hierarchy(project, [*verilog, *translation.files], request.defines)
    top = translation.choose(hierarchy)
    is_vhdl = top.file.path in translation.files
    parameters = {} if is_vhdl else request.parameters  # GHDL has had them

    # A macro of one file may bring in modules in another, so it can take several rounds.
    wanted: set[str] = set()
    while True:
        files = hierarchy.files_for(top, sorted(wanted))
        watched.update(path for file in files for path in (file.path, *file.includes))
        watched.difference_update(translation.files)
        text, redefined = preprocess(files, project, request.defines, scratch)
        design = Elaboration(text, top.name, parameters)
        if wanted >= design.missing.keys():
            break
        wanted |= design.missing.keys()

    rewrite = Rewrite(design, top.name)
    lacking = [name for name in design.missing if name not in rewrite.wires]
    if lacking and not count_errors(design.tree):  # or Verilator should speak first

        def lacks_with(macro: str) -> bool:
            text, _ = preprocess(files, project, request.defines | {macro: "1"}, scratch)
            return lacking[0] in Elaboration(text, top.name, parameters).missing

        if failure := translation.failure_of(lacking[0], is_vhdl):
            raise failure
        raise DesignError(
            f"{design.missing[lacking[0]]}: there is no module {lacking[0]}; "
            + advice_for_missing_module(files, project, lacks_with)
        )
    path = scratch / "design.sv"
    text = rewrite.text()
    refuse_foreign_code(text)
    path.write_text(text)
    arguments, warnings = check(path, top.name, parameters)
    memory_files, lost = find_memory_files(design, project, watched)

    notes = [*origins(top, files, project, [*translation.files]), *warnings, *lost]
    notes += [*rewrite.warnings[:MOST_WARNINGS], *redefined[:MOST_WARNINGS]]
    notes += second_definitions(rewrite, hierarchy, project, files)
    notes += [f"{error}; that file is left out" for error in hierarchy.syntax_errors(files)]
    left_out = list(translation.failures)[:MOST_WARNINGS]
    notes += [f"warning: {name} does not build; --top {name} says why" for name in left_out]
    notes += [NOTE.format(name=name) for name in sorted(rewrite.wires)]
    return Design(
        top.name,
        parameters,
        arguments,
        design.signals(),
        project.pinout,
        has_gamepad=any("gamepad" in name.lower() for name in design.names()),
        memory_files=memory_files,
        notes=[*notes, *(note for file in files for note in translation.files.get(file.path, []))],
    )


def preprocess(
    files: list[SourceFile], project: Project, defines: dict[str, str], scratch: Path
) -> tuple[str, list[str]]:
    """Returns the text, and a warning for each macro that is given a second value.

    Verilator does this, as it has macros of its own. Small files go between the user's.
    """
    begin, end, between = (scratch / f"{name}.sv" for name in ("begin", "end", "between"))
    begin.write_text(BEGIN_VERILOG)
    end.write_text(END_VERILOG)
    between.write_text("`default_nettype wire\n")  # or one file's `none` would hold for the next
    folders = dict.fromkeys([*(file.path.parent for file in files), *project.folders])
    command = [tool("verilator"), "-E", *LENIENT, *(f"-I{folder}" for folder in folders)]
    command += [f"-D{name}={value}" for name, value in defines.items()]
    for file in files:
        paths = (begin, file.path, end) if file.is_plain_verilog else (file.path,)
        command += [str(path) for path in (*paths, between)]
    done = run(command)
    warnings = [
        f"{place}: warning: the macro {name} gets another value, for all that is read later"
        for place, name in dict.fromkeys(REDEFINED_MACRO.findall(done.stderr))
    ]
    return "\n".join(map(in_ascii, done.stdout.split("\n"))), warnings


def in_ascii(line: str) -> str:
    """Writes each other byte as an octal escape, so that a string keeps it in any encoding."""
    if line.isascii():
        return line
    if line.startswith("`line"):  # only a name for messages
        return os.fsencode(line).decode(errors="replace")
    return "".join(chr(byte) if byte < 0x80 else f"\\{byte:o}" for byte in os.fsencode(line))


def check(path: Path, top: str, parameters: dict[str, str]) -> tuple[list[str], list[str]]:
    """Returns the arguments with which Verilator takes the design, and what to warn of."""
    arguments = [*LENIENT, str(path)]
    command = [tool("verilator"), "--lint-only", "--top-module", top]
    command += [f"-G{name}={value}" for name, value in parameters.items()]
    loose_wires = ["-Wwarn-IMPLICIT", "-Wwarn-UNDRIVEN", "-Wwarn-LATCH"]
    done = attempt([*command, *arguments, *loose_wires])
    if "BLKLOOPINIT" in done.stderr:  # a long loop that clears a memory, which must be unrolled
        arguments += ["--unroll-count", "65536", "--unroll-stmts", "10000000"]
    if done.returncode != 0:
        done = run([*command, *arguments, *loose_wires])

    warnings = []
    for kind, place, name, bits in LOOSE_WIRE.findall(done.stderr):
        if kind == "IMPLICIT":
            warning = "is not declared, so it is an implicit wire of one bit; is it misspelt?"
        elif kind == "LATCH":
            warning = "is a latch, as some path through its block gives it no value"
        else:
            warning = "is undriven, so it stays at 0"
        warnings.append(f"{place}: warning: {name}{bits} {warning}")
    return arguments, list(dict.fromkeys(warnings))[:MOST_WARNINGS]


def advice_for_missing_module(
    files: list[SourceFile], project: Project, lacks_with: Callable[[str], bool]
) -> str:
    """A maker's cell often has a plain version under some `ifdef. This looks for its macro."""
    includes = sorted({path for file in files for path in file.includes})
    files = [*files, *(read_source(path, project.folders, {}) for path in includes)]
    tested = {macro for file in files for macro in file.tested_macros}
    tested -= {macro for file in files for macro in file.defined_macros}
    for macro in sorted(tested, key=lambda name: ("SIM" not in name, "FPGA" not in name, name)):
        with contextlib.suppress(DesignError):
            if not lacks_with(macro):
                return f"an `ifdef leaves it out: try -D {macro}"
    return "add its file, or its folder with -I FOLDER, or choose a module below it with --top"


def find_memory_files(
    design: Elaboration, project: Project, watched: set[Path]
) -> tuple[dict[str, Path], list[str]]:
    """Returns those that are found, and a warning for each of the others."""
    found, lost = {}, []
    for name, place in design.memory_files().items():
        # The name may be from the owner's own computer, such as C:\\game\\font.mem.
        base = Path(name.replace("\\", "/")).name
        tries = [Path(name), *(folder / name for folder in (place.path.parent, *project.folders))]
        path = next((each for each in tries if each.is_file()), None)
        alike = [] if path else [each for each in project.files_around if each.name == base]
        path = path or nearest(alike, place.path)
        if path:
            found[name] = path.resolve()
        else:
            lost.append(f"{place}: warning: the memory file {name} is not found; try -I FOLDER")
        watched.update([path] if path else tries)
    return found, lost


def second_definitions(
    rewrite: Rewrite, hierarchy: Hierarchy, project: Project, files: list[SourceFile]
) -> list[str]:
    """Names each that was passed over, as the user may be editing that one."""
    read = {path.resolve() for file in files for path in (file.path, *file.includes)}
    notes = [
        f"{copy} is left out, as it looks like a copy of {original}"
        for copy, original in project.copies.items()
        if copy.resolve() not in read
    ][:MOST_WARNINGS]
    for name, (used, *in_text) in rewrite.definitions.items():
        others = [str(place) for place in in_text if place != used]
        others += [str(p) for p in hierarchy.files_declaring(name) if p.resolve() not in read]
        if others:
            notes.append(
                f"{used}: warning: this {name} is used, and not that in {', '.join(others)}"
            )
    return notes


def origins(top: Top, files: list[SourceFile], project: Project, made: list[Path]) -> list[str]:
    """Names the files that the user may not expect."""
    folders = {folder.resolve() for folder in project.folders}
    notes = [
        f"it also needs {os.path.relpath(file.path)}"
        for file in files
        if file.path.resolve().parent not in folders and file.path not in made
    ]
    if top.file.path in project.found:
        notes.insert(0, f"the top is in {top.file.path}")
    return notes
