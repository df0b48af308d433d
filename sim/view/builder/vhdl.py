"""Turns a project's VHDL into Verilog, through GHDL's synthesis."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from builder import DesignError
from builder.ghdl import run_ghdl
from builder.ghdl_faults import mended
from builder.hierarchy import Hierarchy, Top, is_testbench_name
from builder.ports import likeness_to_video
from builder.project import VHDL, Project, has_suffix, nearest
from builder.stand_ins import CLOCK_MAKER, NOTE, VHDL_TEMPLATE
from builder.tools import ROOT, does_not_build

# The later standard has keywords, such as `default`, that older designs use for names.
STANDARDS = ("--std=08", "--std=93c")
OPTIONS = ("-fsynopsys", "-fexplicit", "-frelaxed")
# AMD's templates use this package even where nothing in it is needed.
UNISIM = """library ieee; use ieee.std_logic_1164.all;
package vcomponents is
  component BUFG port (O : out std_ulogic; I : in std_ulogic); end component;
end;
"""
# These three read GHDL's messages.
MISSING_UNIT = re.compile(r'unit "(\w+)" not found|component "(\w+)" is not bound')
OPEN_GENERIC = re.compile(r'generic "(\w+)" has no default value')
UNDRIVEN = re.compile(r"(?m)^.*warning: .*(?:never assigned|no assignment).*$")


@dataclass
class Translation:
    # A file of Verilog for each possible top, with what to tell the user if it is used.
    files: dict[Path, list[str]] = field(default_factory=dict)
    # By the name of the entity or of its file. It may well be one that nothing needs.
    failures: dict[str, DesignError] = field(default_factory=dict)

    def choose(self, hierarchy: Hierarchy) -> Top:
        """A failure counts only if no other top looks like a video design."""
        failure = next(iter(self.failures.values()), None)
        try:
            top = hierarchy.top()
        except DesignError as error:
            raise failure or error from None
        if failure and not likeness_to_video(top.file.units[top.name].ports):
            raise failure
        return top

    def failure_of(self, module: str, is_surely_vhdl: bool) -> DesignError | None:
        """Why a module is missing, if it is for a fault in VHDL."""
        first = next(iter(self.failures.values()), None) if is_surely_vhdl else None
        return self.failures.get(module.lower(), first)


def need_ghdl() -> None:
    """It is large, so it is installed only once there is VHDL to show."""
    if not shutil.which("ghdl"):
        script = ['source "$0"; need_packages ghdl', str(ROOT / "scripts/setup.sh")]
        subprocess.run(["bash", "-c", *script], check=False)
    if not shutil.which("ghdl"):
        raise DesignError("VHDL needs GHDL; install it, and try again")


def syntax_errors_in(path: Path, scratch: Path) -> str:
    """Empty if it parses in one of the standards."""
    messages = []
    for standard in STANDARDS:
        done = run_ghdl(["-i", standard, *OPTIONS, f"--workdir={scratch}", path])
        if done.returncode == 0:
            return ""
        messages.append(done.stderr)
    return messages[0]


def entities_in(path: Path) -> list[str]:
    """Those that are no testbench. A file that GHDL cannot list is taken for one of its name."""
    for standard in STANDARDS:
        listing = run_ghdl(["-f", standard, path])
        if listing.returncode == 0:
            # A line is "entity NAME", and one with no ports has a mark after that.
            lines = [line.split() for line in listing.stdout.splitlines()]
            names = [line[1] for line in lines if len(line) == 2 and line[0] == "entity"]
            return [name for name in names if not is_testbench_name(name)]
    return [path.stem.lower()]


def possible_tops(entities: dict[Path, list[str]]) -> list[str]:
    """The entities that no other's file mentions, likeliest first. GHDL has no command for it."""
    mentioned = set()
    likeness: dict[str, int] = {}
    for path, names in entities.items():
        lines = path.read_text(errors="replace").lower().splitlines() if names else []
        words = set(re.findall(r"\w+", " ".join(line.partition("--")[0] for line in lines)))
        mentioned |= words - set(names)
        likeness |= dict.fromkeys(names, likeness_to_video(words))
    every = sorted(likeness, key=lambda name: -likeness[name])
    return [name for name in every if name not in mentioned] or every


def open_generics_in(vhdl: str) -> list[str]:
    """Those of the top that have no default. GHDL 2 refuses them, but GHDL 5 makes up a value.

    GHDL's VHDL begins with the top's entity, which has a line for each declaration.
    """
    generics = vhdl.lower().partition("\n  port (")[0].partition("\n  generic (")[2]
    lines = [line for line in generics.splitlines() if ":" in line and ":=" not in line]
    return [name.split()[-1] for line in lines for name in line.partition(":")[0].split(",")]


def ask_for(top: str, generics: list[str]) -> None:
    if generics:
        options = " ".join(f"-G {name}=VALUE" for name in generics)
        raise DesignError(f"{top} has generics with no value; give them, as in: {options}")


@dataclass
class Synthesis:
    project: Project
    scratch: Path
    files: list[Path]  # it adds those that it has to look for
    notes: list[str] = field(default_factory=list)

    def verilog_of(self, top: str, generics: dict[str, str]) -> str:
        unisim = self.scratch / "unisim.vhd"
        unisim.write_text(UNISIM)
        failures = []
        for standard in STANDARDS:
            command = ["--synth", standard, *OPTIONS]
            command += [f"-g{name}={value}" for name, value in generics.items()]
            while True:
                inputs: list[str | Path] = ["--work=unisim", unisim, "--work=work", *self.files]
                done = run_ghdl([*command, "--out=verilog", *inputs, "-e", top])
                if not self._add_missing(done.stderr):
                    break
            if done.returncode == 0:
                declared = run_ghdl([*command, "--out=vhdl", *inputs, "-e", top]).stdout
                given = {name.lower() for name in generics}
                ask_for(top, [name for name in open_generics_in(declared) if name not in given])
                self.notes += UNDRIVEN.findall(done.stderr)
                as_vhdl = run_ghdl([*command, "--out=raw-vhdl", *inputs, "-e", top])
                return mended(done.stdout, as_vhdl.stdout)
            failures.append(done.stderr)

        messages = min(failures, key=lambda each: each.count("\n"))
        ask_for(top, OPEN_GENERIC.findall(messages))
        raise does_not_build(messages)

    def _add_missing(self, messages: str) -> bool:
        """False if there is nothing more to add."""
        count = len(self.files)
        for entity, component in MISSING_UNIT.findall(messages):
            path = nearest(self.project.files_named(entity or component, VHDL), self.files[0])
            note = f"it also needs {os.path.relpath(path)}" if path else NOTE.format(name=entity)
            if not path and CLOCK_MAKER.fullmatch(entity):
                path = self.scratch / f"{entity}.vhd"
                path.write_text(VHDL_TEMPLATE.format(name=entity))
            if path and not any(map(path.samefile, self.files)):
                self.files.append(path)
                self.notes.append(note)
        return len(self.files) > count


def translate(
    project: Project, generics: dict[str, str], scratch: Path, watched: set[Path]
) -> Translation:
    translation = Translation()
    given = [path for path in project.files if has_suffix(path, VHDL)]
    given = [path for path in given if not is_testbench_name(path.stem)] or given
    if not given:
        return translation
    need_ghdl()

    entities = {path: entities_in(path) for path in given}
    errors = {path: syntax_errors_in(path, scratch) for path in given}
    sound = [path for path in given if not errors[path]]
    broken = {
        name: does_not_build(errors[path])
        for path in given
        for name in entities[path] or [path.stem.lower()]
        if errors[path]
    }

    asked = (project.top or "").lower()
    is_asked = any(asked in names for names in entities.values())
    for top in [asked] if is_asked else possible_tops(entities):
        if top in broken:
            translation.failures[top] = broken[top]
            continue
        synthesis = Synthesis(project, scratch, [*sound])
        try:
            path = scratch / f"{top}.v"
            path.write_bytes(os.fsencode(synthesis.verilog_of(top, generics)))
            translation.files[path] = synthesis.notes
        except DesignError as error:
            causes = [cause for name, cause in broken.items() if f'"{name}"' in str(error)]
            translation.failures[top] = causes[0] if causes else error
        watched.update(path for path in synthesis.files if path.parent != scratch)
    translation.failures |= broken
    return translation
