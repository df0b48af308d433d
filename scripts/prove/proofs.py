"""The list of proofs: which sources each reads, and how deep it looks."""

from dataclasses import dataclass
from pathlib import Path

from flow.boards import ROOT, core_sources
from flow.tools import FlowError

FORMAL = Path("testbench/formal")


@dataclass(frozen=True)
class Proof:
    name: str  # its folder in testbench/formal/, whose top module is NAME_proof
    depth: int  # the k of k-induction, in clocks
    cover_clocks: int  # how far the random search for covers goes
    cover_runs: int = 64  # and how many runs it makes side by side
    small_grid: tuple[int, int] | None = None  # columns and rows, in place of the small maze's
    preparation: tuple[str, ...] = ()  # Yosys commands

    @property
    def top(self) -> str:
        return f"{self.name}_proof"

    @property
    def out(self) -> Path:
        return Path("build/prove") / self.name

    def sources(self) -> list[Path]:
        """The core, less the files that the proof's folder has a stand-in for, then the proof."""
        own = [
            path.relative_to(ROOT)
            for folder in ("common", self.name)
            for path in sorted((ROOT / FORMAL / folder).glob("*.sv"))
        ]
        own.sort(key=lambda path: not path.stem.endswith("_pkg"))
        core = core_sources()
        replaced = {path.name for path in own}
        return [path for path in core if path.name not in replaced] + own

    def shrunk(self, source: Path) -> Path:
        """The source itself, or a copy of maze_pkg in which the maze is `small_grid`."""
        if source.name != "maze_pkg.sv" or not self.small_grid:
            return source
        text = (ROOT / source).read_text()
        body = "return '{x: last_column(size), y: last_row(size)};"
        if text.count(body) != 1:
            raise FlowError(f"cannot shrink the grid: last_cell in {source} is not `{body}`")
        columns, rows = self.small_grid
        copy = self.out / source.name
        (ROOT / copy).write_text(
            text.replace(body, f"return '{{x: {columns - 1}, y: {rows - 1}}};")
        )
        return copy


PROOFS = (
    Proof("raster", depth=2, cover_clocks=420_000),
    Proof(
        "handshake",
        depth=1,
        cover_clocks=200,
        preparation=(
            "dffunmap",
            "select -set steps w:clk_i %co*:+$buf %co1:+[CLK]",
            "techmap -max_iter 1 -map scripts/prove/free_clock.techmap c:* @steps %d",
            "opt_clean",
        ),
    ),
    Proof("flash", depth=3, cover_clocks=100_000),
    Proof("generator", depth=5, cover_clocks=2_000, small_grid=(3, 3)),
    Proof("game", depth=7, cover_clocks=60_000, cover_runs=512),
    Proof(
        "rest",
        depth=4,
        cover_clocks=4_000,
        preparation=(
            "delete c:*one_user_at_a_time*",  # needs the lemmas of the game's proof
            "dffunmap",
            "rename -wire -suffix _is_unchanged t:$dff",
            "rename -enumerate -pattern ram_%_is_unwritten t:$memwr_v2",
            # Whatever is not known to be on another clock.
            "select -set others w:clk_i %co*:+$buf %co1:+[CLK]",
            "techmap -max_iter 1 -map scripts/prove/rest.techmap c:* @others %d",
            "opt_clean",
        ),
    ),
)
