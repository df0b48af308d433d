"""Turns a project's VHDL into Verilog, through GHDL's synthesis."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from view import DesignError
from view.ghdl_faults import mended
from view.hierarchy import Hierarchy, Top
from view.ports import likeness_to_video, words_of
from view.project import VHDL, Project, has_suffix, nearest
from view.tools import ROOT, attempt, does_not_build

# The later standard has keywords, such as `default`, that older designs use for names.
STANDARDS = ("--std=08", "--std=93c")
OPTIONS = ("-fsynopsys", "-fexplicit", "-frelaxed")
# These three read GHDL's messages.
MISSING_UNIT = re.compile(r'unit "(\w+)" not found|component "(\w+)" is not bound')
OPEN_GENERIC = re.compile(r'generic "(\w+)" has no default value')
UNDRIVEN = re.compile(r"(?m)^.*warning: .*(?:never assigned|no assignment).*$")


@dataclass
class Translation:
    files: list[Path] = field(default_factory=list)  # of Verilog, one for each possible top
    warnings: list[str] = field(default_factory=list)
    failure: DesignError | None = None  # of a possible top, which may be one that nothing needs

    def choose(self, hierarchy: Hierarchy) -> Top:
        """A failure counts only if no other top looks like a video design."""
        try:
            top = hierarchy.top()
        except DesignError as error:
            raise self.failure or error from None
        if self.failure and not likeness_to_video(top.file.units[top.name].ports):
            raise self.failure
        return top


def need_ghdl() -> None:
    """It is large, so it is installed only once there is VHDL to show."""
    if not shutil.which("ghdl"):
        script = ['source "$0"; need_packages ghdl', str(ROOT / "scripts/setup.sh")]
        subprocess.run(["bash", "-c", *script], check=False)
    if not shutil.which("ghdl"):
        raise DesignError("VHDL needs GHDL; install it, and try again")


def entities_in(path: Path) -> list[str] | None:
    """Those that are no testbench, or None if the file does not parse."""
    for standard in STANDARDS:
        listing = attempt(["ghdl", "-f", standard, str(path)])
        if listing.returncode == 0:
            # A line is "entity NAME", and one with no ports has a mark after that.
            lines = [line.split() for line in listing.stdout.splitlines()]
            names = [line[1] for line in lines if len(line) == 2 and line[0] == "entity"]
            return [name for name in names if "tb" not in words_of(name)]
    return None


def possible_tops(entities: dict[Path, list[str]]) -> list[str]:
    """The entities that no other entity's file mentions. GHDL has no command that tells."""
    mentioned = set()
    for path, names in entities.items():
        lines = path.read_text(errors="replace").lower().splitlines() if names else []
        code = " ".join(line.partition("--")[0] for line in lines)
        mentioned |= set(re.findall(r"\w+", code)) - set(names)
    every = [name for names in entities.values() for name in names]
    return [name for name in every if name not in mentioned] or every


def synthesize(
    top: str, files: list[Path], generics: dict[str, str], project: Project
) -> tuple[str, list[str]]:
    """Returns Verilog and warnings. It adds to `files` those that it has to look for."""
    failures = []
    for standard in STANDARDS:
        command = ["ghdl", "--synth", standard, *OPTIONS]
        command += [f"-g{name}={value}" for name, value in generics.items()]
        while True:
            inputs = [*map(str, files), "-e", top]
            done = attempt([*command, "--out=verilog", *inputs])
            missing = [unit or component for unit, component in MISSING_UNIT.findall(done.stderr)]
            found = [nearest(project.files_named(name, VHDL), files[0]) for name in sorted({*missing})]
            more = [path for path in found if path and not any(map(path.samefile, files))]
            if not more:
                break
            files += more
        if done.returncode == 0:
            as_vhdl = attempt([*command, "--out=raw-vhdl", *inputs]).stdout
            return mended(done.stdout, as_vhdl), UNDRIVEN.findall(done.stderr)
        failures.append(done.stderr)

    messages = min(failures, key=lambda each: each.count("\n"))
    if names := OPEN_GENERIC.findall(messages):
        options = " ".join(f"-G {name}=VALUE" for name in names)
        raise DesignError(f"{top} has generics with no value; give them, as in: {options}")
    raise does_not_build(messages)


def translate(
    project: Project, generics: dict[str, str], scratch: Path, watched: set[Path]
) -> Translation:
    translation = Translation()
    given = [path for path in project.files if has_suffix(path, VHDL)]
    if not given:
        return translation
    need_ghdl()

    entities = {}
    for path in given:
        if (names := entities_in(path)) is not None:
            entities[path] = names
        elif not translation.failure:
            messages = attempt(["ghdl", "-f", STANDARDS[0], str(path)]).stderr
            translation.failure = does_not_build(messages)

    asked = (project.top or "").lower()
    is_asked = any(asked in names for names in entities.values())
    for top in [asked] if is_asked else possible_tops(entities):
        files = list(entities)
        try:
            verilog, warnings = synthesize(top, files, generics, project)
        except DesignError as error:
            translation.failure = translation.failure or error
            continue
        finally:
            watched.update(files)
        path = scratch / f"{top}.v"
        path.write_text(verilog)
        translation.files.append(path)
        translation.warnings += [f"it also needs {os.path.relpath(f)}" for f in files[len(entities) :]]
        translation.warnings += warnings
    return translation
