"""Turns a project into a shared library for the viewer, with a trial run to settle its wiring."""

import contextlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from builder import DesignError
from builder.bits import Port
from builder.design import Design, Reader
from builder.library import Library, LibraryMaker
from builder.outputs import check_not_read
from builder.ports import COLOURS
from builder.request import Request
from builder.scratch import Scratch
from builder.tools import does_not_build
from builder.trial import TrialFailed, resets_from, run_trial, unknown_outputs, video_from
from builder.vhdl.simulation import CannotSimulate
from builder.wiring import BY_OPTION, BY_PINS, Found, Wiring, check_wiring, wire


@dataclass(frozen=True)
class Built:
    library: Path
    summary: str
    wiring: Wiring
    clocks: list[int]  # the numbers of those that it uses
    is_simulated: bool = False  # its VHDL runs in GHDL's simulator
    is_translated: bool = False  # its VHDL has become Verilog, which that simulator is to check


@dataclass
class Compiler:
    request: Request
    scratch: Scratch
    outputs: dict[str, Path] = field(default_factory=dict)  # by option
    # All that the builds have read or have looked for.
    watched: set[Path] = field(default_factory=set)
    _last: tuple[Reader, Wiring] | None = None
    # Finding the video takes a build of its own, so it is kept for as long as the ports stay.
    _video: tuple[list[Port], dict[str, str]] = ([], {})

    def __post_init__(self) -> None:
        self._maker = LibraryMaker(self.request, self.scratch)

    def build(self) -> Built:
        clocks: list[int] = []
        with self.scratch.real_names_in_errors():
            try:
                reader = Reader(self.request, self.scratch, self.watched)
                design = reader.read()
            finally:
                check_not_read(self.outputs, self.watched)
            if refusal := reader.vhdl.refusal:
                # With no translation, nothing shows which ports are used.
                wiring = wire(replace(design, dependencies=None), self.request, Found())
                warnings = check_wiring(design, wiring)
                self._last = reader, wiring
                try:
                    path = self._build_simulated()
                except CannotSimulate as error:
                    advice = f"nor can GHDL's simulator show it, as {error}"
                    raise does_not_build("\n".join([*design.notes, refusal]), advice) from None
                how = f"in GHDL's simulator, which is slow, as its synthesis stops at {refusal}"
            else:
                wiring, library = self._build_and_try(design)
                warnings = check_wiring(design, wiring)
                self._last = reader, wiring
                library.describe(design, wiring, is_translated=reader.vhdl.is_used)
                path, how = library.path, f"on the {library.engine}"
                clocks = list(library.engine.edges)
        summary = "\n  ".join([f"{design.top} {how}", str(wiring), *design.notes, *warnings])
        is_translated = reader.vhdl.is_used and not refusal
        summary = self.scratch.with_real_names(summary)
        return Built(path, summary, wiring, clocks, bool(refusal), is_translated)

    def build_check(self) -> Path | str:
        """The last build again, with its VHDL in GHDL's simulator. Or else a warning."""
        try:
            return self._build_simulated()
        except (CannotSimulate, DesignError, OSError) as error:
            cause = self.scratch.with_real_names(str(error))
            return f"warning: GHDL's simulator cannot check this picture, as {cause}"

    def _build_simulated(self) -> Path:
        assert self._last
        reader, wiring = self._last
        used = wiring.names_of(*wiring.roles)
        inside = [e.name for e in wiring.signals if e.direction == "INSIDE" and e.name in used]
        if reader.top_is_vhdl and inside:
            raise CannotSimulate(f"{inside[0]} is no port")
        reader.vhdl.use_simulator()
        return self._maker.make(reader.read(), wiring).path

    def _build_and_try(self, design: Design) -> tuple[Wiring, Library]:
        """The names give a first guess at the video. It mostly works, and then needs no search."""
        ports = [each for each in design.signals if each.direction != "INSIDE"]
        found = Found(self._video[1] if self._video[0] == ports else {})
        wiring = wire(design, self.request, found)
        has_searched = self._lacks_video(wiring)
        if has_searched:
            found = Found(self._find_video(design))
        wiring, library, resets = self._try(design, found)
        if resets is None and not has_searched and (video := self._find_video(design)):
            found = Found(video)
            wiring, library, resets = self._try(design, found)
        self._video = ports, found.video
        if resets:
            wiring = self._checked_wiring(design, replace(found, resets=resets))
            library = self._maker.make(design, wiring)
        return wiring, library

    def _checked_wiring(self, design: Design, found: Found) -> Wiring:
        wiring = wire(design, self.request, found)
        check_wiring(design, wiring)
        return wiring

    def _try(self, design: Design, found: Found) -> tuple[Wiring, Library, tuple[str, ...] | None]:
        """With the resets that it finds, or None if there are syncs and they do not run."""
        wiring = self._checked_wiring(design, found)
        library = self._maker.make(design, wiring)
        with contextlib.suppress(TrialFailed):
            if not wiring.missing:
                report = run_trial(library.path)
                return wiring, library, resets_from(report, wiring) if report else None
        return wiring, library, ()

    @staticmethod
    def _lacks_video(wiring: Wiring) -> bool:
        has_some_colours = 0 < len(wiring.roles.keys() & set(COLOURS)) < len(COLOURS)
        return bool(wiring.missing or (has_some_colours and wiring.free("OUT")))

    def _find_video(self, design: Design) -> dict[str, str]:
        """Empty if there is none, or if the options or the board's pins leave no room for it."""
        wiring = wire(design, self.request, Found())
        is_decided = all(
            wiring.reasons.get(role) in (BY_OPTION, BY_PINS) for role in ("hsync", "vsync")
        )
        if design.pinned and "hsync" in design.pinned.board.outputs:
            return {}
        outputs = unknown_outputs(wiring)
        has_clock = "clock" in wiring.roles or design.makes_its_clock
        if len(outputs) < 3 or not has_clock or (is_decided and not wiring.missing):
            return {}
        with contextlib.suppress(TrialFailed):
            if report := run_trial(self._maker.make(design, wiring, outputs).path):
                return video_from(report, wiring)
        return {}
