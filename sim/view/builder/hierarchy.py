"""Chooses a project's top module, and the files that it needs, in an order that builds."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from builder import DesignError
from builder.constraints import Constraints
from builder.ports import is_testbench_name, likeness_to_video, words_of
from builder.project import HEADERS, VERILOG, VHDL, Project, has_suffix, is_own, nearest
from builder.scratch import Scratch
from builder.source_file import SourceFile, Unit, read_source


@dataclass(frozen=True)
class Top:
    name: str
    file: SourceFile


@dataclass
class Needs:
    files: list[SourceFile] = field(default_factory=list)
    unknown: set[str] = field(default_factory=set)  # names that no file declares


def is_testbench(unit: Unit) -> bool:
    return unit.is_module and (is_testbench_name(unit.name) or not unit.ports)


def is_shell(unit: Unit | None) -> bool:
    """Libraries have these for the makers' cells. One would only give a black picture."""
    return unit is not None and unit.is_module and unit.is_empty


def ports_with_pins(unit: Unit, choices: list[Constraints]) -> int:
    """0 unless most have one, as any module may have a clk and a reset."""
    ports = {port.lower() for port in unit.ports}
    placed = ({name.partition("[")[0] for name in each.pins_by_lower_case} for each in choices)
    most = max((len(ports & names) for names in placed), default=0)
    return most if 2 * most > len(ports) else 0


class Hierarchy:
    def __init__(self, project: Project, defines: dict[str, str], scratch: Scratch) -> None:
        self._project = project
        self._scratch = scratch
        self._defines = defines
        self._read: dict[Path, SourceFile] = {}
        paths = [path for path in project.named if not has_suffix(path, VHDL)]
        paths += [path for path in project.found if has_suffix(path, VERILOG)]
        self._given = [self.source(path) for path in paths]

    def add(self, path: Path) -> None:
        self._given.append(self.source(path))

    def units(self) -> list[Unit]:
        """Of the files that were given."""
        return [unit for file in self._given for unit in file.units.values()]

    def module_named(self, name: str) -> Unit | None:
        """In upper or lower case, as VHDL would find it. An empty shell does not count."""
        files = (file for files in self._places_to_look(name) for file in files)
        units = (u for f in files if not self._scratch.holds(f.path) for u in f.units.values())
        return next((u for u in units if u.name.lower() == name.lower() and not is_shell(u)), None)

    def top(self, builds: Callable[[Top], bool], pins: list[Constraints]) -> Top:
        """The one asked for, or else the likeliest of the modules that no other uses."""
        name = self._project.top
        tops = self._tops_named(name) if name else self._projects_tops()
        tops = tops or self._likeliest_tops(pins)
        if len(tops) > 1:
            tops = [top for top in tops if builds(top)] or tops[:1]
        names = list(dict.fromkeys(top.name for top in tops))
        if len(names) > 1:
            raise self._no_top(f"choose the top with --top: {' or '.join(names)}")
        # A project may have the same top for several boards. The one that lacks least will do.
        return min(
            tops,
            key=lambda top: (len(self._needs(top, ()).unknown), top.file.path.stem != top.name),
        )

    def files_for(self, top: Top, also: Iterable[str]) -> list[SourceFile]:
        """`also` names modules that only showed once the files were read together."""
        needed = self._needs(top, also).files
        shared = [file for file in self._given if file not in needed and self._is_shared(file)]
        named = [self.source(path) for path in self._project.named]
        chosen = [file for file in named if file in needed or file in shared]
        files = list(dict.fromkeys([*chosen, *shared, *needed]))
        files.sort(key=lambda file: bool(file.units))  # files of definitions alone go first

        ordered: list[SourceFile] = []
        begun: set[SourceFile] = set()

        def add(file: SourceFile) -> None:
            if file not in begun:
                begun.add(file)
                for earlier in self._must_precede(file, files):
                    add(earlier)
                ordered.append(file)

        for file in files:
            add(file)
        return ordered

    def syntax_errors(self, besides: Iterable[SourceFile] = ()) -> list[str]:
        """A file that does not parse may be why a module seems absent, or unused."""
        return [
            f"warning: {file.syntax_error}"
            for file in self._given
            if file.syntax_error
            and file not in besides
            and not file.missing_macros
            and not is_testbench_name(file.path.stem)
        ][:3]

    def files_declaring(self, name: str) -> list[Path]:
        """Among those that the user gave, and leaving out what they include."""
        units = ((file.path, file.units.get(name)) for file in self._given)
        return [path for path, unit in units if unit and not unit.is_included]

    def _no_top(self, message: str) -> DesignError:
        if others := self._project.other_projects:
            message += f"; or name one of the projects: {', '.join(map(str, others))}"
        return DesignError("\n".join([*self.syntax_errors(), message]))

    def source(self, path: Path) -> SourceFile:
        if path.resolve() not in self._read:
            folders = [path.parent, *self._project.folders]
            self._read[path.resolve()] = read_source(path, folders, self._defines, self._scratch)
        return self._read[path.resolve()]

    def _own_modules(self) -> list[tuple[Unit, SourceFile]]:
        units = [(unit, file) for file in self._given for unit in file.units.values()]
        return [(unit, file) for unit, file in units if unit.is_module and not unit.is_included]

    def _tops_named(self, name: str) -> list[Top]:
        files = [file for unit, file in self._own_modules() if unit.name == name]
        if not files:  # VHDL does not mind the case
            modules = self._own_modules()
            if tops := [Top(u.name, file) for u, file in modules if u.name.lower() == name.lower()]:
                return tops
        if not files and (file := self._file_with(name, self._project.files[0], set())):
            files = [file]
        if not files:
            names = ", ".join(dict.fromkeys(unit.name for unit, _ in self._own_modules()))
            raise self._no_top(f"there is no module {name}; give --top one of: {names or 'none'}")
        return [Top(name, file) for file in files]

    def _projects_tops(self) -> list[Top]:
        """What the project's file names, unless that is left at a testbench.

        Quartus finds the top in a file of its name, even if the project does not list that.
        """
        own = self._project.file
        if not own or not (name := own.top):
            return []
        is_quartuss = has_suffix(own.path, (".qsf",))
        unlisted = map(self.source, self._project.files_named(name, VERILOG) if is_quartuss else [])
        for modules in (self._own_modules(), ((u, f) for f in unlisted for u in f.units.values())):
            named = [(unit, file) for unit, file in modules if unit.name.lower() == name.lower()]
            if named:
                return [Top(unit.name, file) for unit, file in named if not is_testbench(unit)]
        return []

    def _likeliest_tops(self, pins: list[Constraints]) -> list[Top]:
        modules = self._own_modules()
        # A file of nothing but includes may be all that was named.
        modules = modules or [(u, file) for file in self._given for u in file.units.values()]
        modules = [(unit, file) for unit, file in modules if not is_testbench(unit)] or modules
        used = {name for unit, _ in modules for name in unit.uses - {unit.name}}
        unused = [(unit, file) for unit, file in modules if unit.name not in used]
        if not unused:
            raise self._no_top("no module is found that could be the top; name its file too")

        def rank(unit: Unit) -> tuple[int, ...]:
            video = likeness_to_video(unit.ports)
            is_called_top = "top" in words_of(unit.name) or unit.name.lower().startswith("top")
            return unit.name.startswith("tt_um_"), video, ports_with_pins(unit, pins), is_called_top

        best = max(rank(unit) for unit, _ in unused)
        return [Top(unit.name, file) for unit, file in unused if rank(unit) == best]

    def _needs(self, top: Top, also: Iterable[str]) -> Needs:
        needs = Needs([top.file])
        waiting = [*also, *sorted(top.file.uses_outside_units), top.name]
        seen = set()
        pins: dict[str, set[str]] = {}
        while waiting:
            name = waiting.pop()
            if name in seen:
                continue
            seen.add(name)
            file = next((each for each in needs.files if name in each.units), None)
            file = file or self._file_with(name, top.file.path, pins.get(name, set()))
            if file is None:
                needs.unknown.add(name)
                continue
            if file not in needs.files:
                needs.files.append(file)
                waiting += sorted(file.uses_outside_units)
            waiting += sorted(file.units[name].uses)
            pins |= file.units[name].pins
        return needs

    def _file_with(self, name: str, near: Path, pins: set[str]) -> SourceFile | None:
        """Of several files that declare it, one that has the `pins`, and then the nearest."""

        def fit(file: SourceFile) -> tuple[bool, ...]:
            unit = file.units[name]
            return pins <= set(unit.ports), not is_shell(unit), not unit.is_included

        for files in self._places_to_look(name):
            if having := [file for file in files if name in file.units]:
                best = max(map(fit, having))
                paths = [file.path for file in having if fit(file) == best]
                # Of those as near, the first is taken, so one with the module's name goes first.
                path = nearest(sorted(paths, key=lambda each: each.stem != name), near)
                return self.source(path or having[0].path)
        return None

    def _places_to_look(self, name: str) -> Iterator[list[SourceFile]]:
        yield self._given
        namesakes = [self.source(path) for path in self._project.files_named(name, VERILOG)]
        yield [file for file in namesakes if not is_shell(file.units.get(name))]
        beside = [self.source(p) for p in self._project.files_beside if has_suffix(p, VERILOG)]
        yield [file for file in beside if is_own(file.path) or not is_shell(file.units.get(name))]
        further = map(self.source, self._project.files_beside_those_named(VERILOG))
        yield [file for file in further if not is_shell(file.units.get(name))]

    def _is_shared(self, file: SourceFile) -> bool:
        """Whether a file with no module that the top needs may hold macros or types for it."""
        if file.path in self._project.named:
            if any(map(is_testbench, file.units.values())):
                return False
            return not file.units or bool(file.defined_macros)
        is_included = any(file.path.resolve() in other.includes for other in self._given)
        return not (file.units or file.syntax_error or is_included)

    def _must_precede(self, file: SourceFile, chosen: list[SourceFile]) -> list[SourceFile]:
        """The files with the packages and the macros that it takes for granted."""
        uses = file.uses_outside_units.union(*(unit.uses for unit in file.units.values()))
        earlier = [
            other
            for other in chosen
            if any(unit.name in uses and not unit.is_module for unit in other.units.values())
        ]
        for macro in sorted(file.missing_macros):
            headers = (path for path in self._project.found if has_suffix(path, HEADERS))
            others = (*chosen, *self._given, *map(self.source, headers))
            earlier += [each for each in others if macro in each.defined_macros][:1]
        return earlier
