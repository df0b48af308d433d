"""The makers' single flip-flops, which some courses have their students use for every register."""

from dataclasses import dataclass

from builder.parts.model import Cell, Model, Pin


@dataclass(frozen=True)
class FlipFlop:
    ports: tuple[str, ...]
    clock: str
    enable: str
    # The inputs that override D, each with what it gives. A `!` marks one that is active low.
    overrides: tuple[tuple[str, int], ...]
    is_asynchronous: bool = True
    first_value: int = 0

    def model(self, cell: Cell) -> Model | None:
        """None if it has other ports, and so is a missing module of the user's with that name."""
        if not set(cell.ports) <= set(self.ports):
            return None
        inputs = {port: Pin() for port in self.ports if port != "q"} | {self.enable: Pin(rest=1)}
        events, branches = [f"posedge {self.clock}"], ""
        for level, value in self.overrides:
            port = level.lstrip("!")
            inputs[port] = Pin(rest=int(level != port))
            if port in cell.ports:
                events += [f"{'pos' if level == port else 'neg'}edge {port}"] * self.is_asynchronous
                branches += f"if ({level}) kept <= {value}; else "
        statements = [
            f"reg kept = {cell.number('init', self.first_value)};",
            f"always @({' or '.join(events)}) {branches}if ({self.enable}) kept <= d;",
            "assign q = kept;",
        ]
        return Model(inputs, {"q": Pin()}, statements)


INTEL_OVERRIDES = (("!clrn", 0), ("!prn", 1))
# By the part's name in lower case.
FLIP_FLOPS = {
    "dff": FlipFlop(("d", "clk", "clrn", "prn", "q"), "clk", "ena", INTEL_OVERRIDES),
    "dffe": FlipFlop(("d", "clk", "clrn", "prn", "ena", "q"), "clk", "ena", INTEL_OVERRIDES),
    "fdre": FlipFlop(("q", "c", "ce", "d", "r"), "c", "ce", (("r", 0),), False),
    "fdse": FlipFlop(("q", "c", "ce", "d", "s"), "c", "ce", (("s", 1),), False, first_value=1),
    "fdce": FlipFlop(("q", "c", "ce", "clr", "d"), "c", "ce", (("clr", 0),)),
    "fdpe": FlipFlop(("q", "c", "ce", "d", "pre"), "c", "ce", (("pre", 1),), first_value=1),
}
